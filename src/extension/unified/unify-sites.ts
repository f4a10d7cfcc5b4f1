import type { Lexicon } from '../../language/lexicon.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import type { MatchCorrection, UnifiedInterface } from '../../schema/unified-interface.ts'
import { FORMAT_VERSION } from '../../schema/vocabulary.ts'
import { unify } from '../../unify/unify.ts'
import { correctedForm, correctionsByAttribute } from '../library/corrections.ts'

/** `unify` tells forms apart by address, and two saved forms may share theirs. */
const addressOf = ({ id, reading }: SavedSite) => `${reading.url}#${id}`

/** A page that holds only the site's form, as corrected. */
export const pageOf = (site: SavedSite): PageSchema => ({
  formatVersion: FORMAT_VERSION,
  url: addressOf(site),
  title: site.reading.title,
  language: site.reading.language,
  forms: [correctedForm(site)],
  warnings: [],
})

const matchesOf = (site: SavedSite): MatchCorrection[] =>
  [...correctionsByAttribute(site)].flatMap(([attribute, { match }]) =>
    match === undefined ? [] : { url: addressOf(site), form: 0, attribute, key: match },
  )

/** The interface over saved sites, with the user's corrections. Its `sites` are in the order given. */
export function unifySites(saved: SavedSite[], domain: string | null, lexicon?: Lexicon): UnifiedInterface {
  const corrections = saved.flatMap(matchesOf)
  const unified = unify(saved.map(pageOf), { domain: domain ?? undefined, lexicon, corrections, forms: () => true })

  const places = new Map(saved.map((site) => [addressOf(site), { url: site.reading.url, form: site.reading.form }]))
  const atOwnAddress = <Item extends { url: string }>(item: Item): Item => ({ ...item, ...places.get(item.url) })
  return {
    ...unified,
    domain,
    sites: unified.sites.map(atOwnAddress),
    attributes: unified.attributes.map((attribute) => ({
      ...attribute,
      members: attribute.members.map(atOwnAddress),
      parts: attribute.parts.map(atOwnAddress),
    })),
  }
}
