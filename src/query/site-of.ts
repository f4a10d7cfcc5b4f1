import { InputError } from '../schema/input-error.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import type { Site, UnifiedInterface } from '../schema/unified-interface.ts'

/** What can be asked: one site's form, or many at once. */
export type Source = Site | UnifiedInterface

/** A form with the page that it is on: the form at a position, else the first search form. */
export function siteOf(page: PageSchema, position?: number): Site {
  if (page.error) throw new InputError(`${page.url} could not be read: ${page.error}`)
  const form = position ?? page.forms.findIndex(({ kind }) => kind === 'search')
  const schema = page.forms[form]
  if (schema) return { url: page.url, title: page.title, language: page.language, form, schema }
  const forms = page.forms.map(({ kind }, at) => `${at} (${kind})`).join(', ') || 'none'
  const wanted = position === undefined ? 'search form' : `form ${position}`
  throw new InputError(`${page.url} has no ${wanted}. Its forms: ${forms}.`)
}

export const sitesOf = (source: Source): Site[] => ('sites' in source ? source.sites : [source])

export const isWebAddress = (url: string | null): boolean =>
  url !== null && /^https?:\/\//i.test(url) && URL.canParse(url)
