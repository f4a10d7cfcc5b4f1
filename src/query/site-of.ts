import type { Attribute } from '../schema/attribute.ts'
import { InputError } from '../schema/input-error.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import { searchAt, searchesOf } from '../schema/searches.ts'
import type { Site, UnifiedAttribute, UnifiedInterface } from '../schema/unified-interface.ts'

/** What can be asked: one site's form, or many at once. */
export type Source = Site | UnifiedInterface

/** A search with the page that it is on: that of the form at a position, else the main one. */
export function siteOf(page: PageSchema, position?: number): Site {
  if (page.error) throw new InputError(`${page.url} could not be read: ${page.error}`)
  const form = position ?? searchesOf(page.forms)[0]?.position ?? -1
  const schema = page.forms[form] && searchAt(page.forms, form)
  if (schema) return { url: page.url, title: page.title, language: page.language, form, schema }
  const forms = page.forms.map(({ kind }, at) => `${at} (${kind})`).join(', ') || 'none'
  const wanted = position === undefined ? 'search form' : `form ${position}`
  throw new InputError(`${page.url} has no ${wanted}. Its forms: ${forms}.`)
}

export const sitesOf = (source: Source): Site[] => ('sites' in source ? source.sites : [source])

export const isWebAddress = (url: string | null): boolean =>
  url !== null && /^https?:\/\//i.test(url) && URL.canParse(url)

type Reference = Pick<UnifiedAttribute['members'][number], 'site' | 'attribute' | 'siteAttribute'>

/** The position of a member or a part among its site's attributes. */
export const positionInSite = ({ attribute, siteAttribute }: Reference): number => siteAttribute ?? attribute

export const attributeOf = (sites: Site[], reference: Reference): Attribute | undefined =>
  sites[reference.site]?.schema.attributes[positionInSite(reference)]
