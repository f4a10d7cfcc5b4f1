import type { PageSchema } from '../schema/page-schema.ts'
import { placesAt } from '../schema/searches.ts'
import type { Site, UnifiedAttribute } from '../schema/unified-interface.ts'
import { type Correction, placeOf } from './correct.ts'
import type { Reference } from './site-attribute.ts'

/** Matching counts a site's attributes right through its forms. What goes in and out names each by its own form. */
export function placesOfSites(pages: readonly PageSchema[], sites: Site[]) {
  const formsAt = new Map(pages.flatMap(({ url, forms }) => (forms.length ? [[url, forms] as const] : [])))
  const places = sites.map(({ url, form, schema }) => (schema.subforms ? placesAt(formsAt.get(url) ?? [], form) : []))
  const bySite = new Map(
    sites.flatMap(({ url, form }, site) =>
      (places[site] ?? []).map((place, attribute) => [placeOf({ url, ...place }), { form, attribute }] as const),
    ),
  )

  function inPage<Match extends Reference>(match: Match): Match {
    const place = places[match.site]?.[match.attribute]
    return place && place.form !== match.form ? { ...match, ...place, siteAttribute: match.attribute } : match
  }

  return {
    inSite: (correction: Correction): Correction => ({ ...correction, ...bySite.get(placeOf(correction)) }),
    inPages: (attribute: UnifiedAttribute): UnifiedAttribute => ({
      ...attribute,
      members: attribute.members.map(inPage),
      parts: attribute.parts.map(inPage),
    }),
  }
}
