import type { Site } from '../../../schema/unified-interface.ts'
import { siteName } from '../../shared/download.ts'
import { locale } from '../../shared/i18n.ts'

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' })

export const titleOf = ({ title, url }: Pick<Site, 'title' | 'url'>): string => title || siteName(url)

export const shortAddress = (url: string): string => url.replace(/^https?:\/\/(www\.)?|\/$/g, '')

export const dayOf = (time: number): string => DAY.format(time)
