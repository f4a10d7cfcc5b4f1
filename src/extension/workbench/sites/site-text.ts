import { namedReading } from '../../../corrections/saved-site.ts'
import type { SavedSite } from '../../../schema/library.ts'
import { locale } from '../../shared/i18n.ts'
import { titleOf } from '../../shared/site-text.ts'

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' })

export const nameOf = (site: SavedSite): string => titleOf(namedReading(site))

export const dayOf = (time: number): string => DAY.format(time)
