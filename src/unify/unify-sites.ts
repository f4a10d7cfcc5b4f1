import { correctedOf, correctionsByAttribute, positionOf } from '../corrections/apply.ts'
import { namedReading } from '../corrections/saved-site.ts'
import type { Lexicon } from '../language/lexicon.ts'
import type { Peer, SavedSite } from '../schema/library.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import type { UnifiedInterface } from '../schema/unified-interface.ts'
import { FORMAT_VERSION } from '../schema/vocabulary.ts'
import type { Correction } from './correct.ts'
import { unify } from './unify.ts'

/** `unify` tells forms apart by address, and two saved forms may share theirs. */
const addressOf = ({ id, reading }: SavedSite) => `${reading.url}#${id}`

/** A page that holds only the site's form, as corrected. */
export const pageOf = (site: SavedSite): PageSchema => ({
  formatVersion: FORMAT_VERSION,
  url: addressOf(site),
  title: namedReading(site).title,
  language: site.reading.language,
  forms: [correctedOf(site).form],
  warnings: [],
})

function matchesOf(saved: SavedSite[]): Correction[] {
  const byId = new Map(saved.map((site) => [site.id, site]))
  const placeOf = (site: SavedSite, attribute: number) => ({ url: addressOf(site), form: 0, attribute })
  function placesOf(peer: Peer) {
    const site = byId.get(peer.site)
    const attribute = site ? positionOf(correctedOf(site), peer.target) : -1
    return site && attribute >= 0 ? placeOf(site, attribute) : []
  }
  return saved.flatMap((site) =>
    correctionsByAttribute(correctedOf(site)).flatMap(([attribute, { match, peers }]) =>
      match === undefined ? [] : { ...placeOf(site, attribute), key: match, peers: peers?.flatMap(placesOf) },
    ),
  )
}

/** The interface over saved sites, with the user's corrections. Its `sites` are in the order given. */
export function unifySites(saved: SavedSite[], domain: string | null, lexicon?: Lexicon): UnifiedInterface {
  const corrections = matchesOf(saved)
  const unified = unify(saved.map(pageOf), { domain: domain ?? undefined, lexicon, corrections, forms: () => true })

  const places = new Map(saved.map((site) => [addressOf(site), { url: site.reading.url, form: site.reading.form }]))
  const atOwnAddress = <Item extends { url: string }>(item: Item): Item => ({ ...item, ...places.get(item.url) })
  return {
    ...unified,
    sites: unified.sites.map(atOwnAddress),
    attributes: unified.attributes.map((attribute) => ({
      ...attribute,
      members: attribute.members.map(atOwnAddress),
      parts: attribute.parts.map(atOwnAddress),
    })),
  }
}
