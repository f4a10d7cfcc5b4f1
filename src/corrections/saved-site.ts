import type { AttributeCorrection, Corrections, Regrouping, SavedSite } from '../schema/library.ts'
import type { Site } from '../schema/unified-interface.ts'
import { keyOfTarget } from './targets.ts'

/** What can be corrected of one attribute, each on its own. */
export const ASPECTS = ['label', 'type', 'end', 'dropped', 'match'] as const

export const isEmpty = (correction: AttributeCorrection): boolean =>
  ASPECTS.every((aspect) => correction[aspect] === undefined)

export const correctsAttributes = ({ attributes, regroupings }: Corrections): boolean =>
  attributes.length > 0 || regroupings !== undefined

/** A stored list of regroupings is never empty. */
export function withRegroupings(
  { regroupings: _, ...corrections }: Corrections,
  regroupings: Regrouping[],
): Corrections {
  return regroupings.length ? { ...corrections, regroupings } : corrections
}

export const keyOfRegrouping = (regrouping: Regrouping): string =>
  [regrouping.controls, regrouping.action === 'join' ? regrouping.with : []]
    .map((side) => side.map(keyOfTarget))
    .join('|')

export const domainOf = ({ corrections, reading }: Pick<SavedSite, 'corrections' | 'reading'>): string | null =>
  corrections.domain === undefined ? reading.schema.domain : corrections.domain

/** The reading under the name that the user gave it. */
export const namedReading = ({ reading, corrections }: SavedSite): Site => ({
  ...reading,
  title: corrections.name ?? reading.title,
})

/** Both sets of corrections; where they disagree, `ours`. */
export function mergeCorrections(ours: Corrections, theirs: Corrections): Corrections {
  const byTarget = new Map<string, AttributeCorrection>()
  for (const correction of [...theirs.attributes, ...ours.attributes]) {
    const key = keyOfTarget(correction.target)
    const other = byTarget.get(key)
    // A match and its peers go together.
    const { match, peers } = correction.match === undefined ? (other ?? correction) : correction
    byTarget.set(key, withoutUndefined({ ...other, ...withoutUndefined(correction), match, peers }))
  }
  const { regroupings: own = [] } = ours
  const known = new Set(own.map(keyOfRegrouping))
  const others = theirs.regroupings?.filter((regrouping) => !known.has(keyOfRegrouping(regrouping))) ?? []
  return withRegroupings({ ...theirs, ...withoutUndefined(ours), attributes: [...byTarget.values()] }, [
    ...own,
    ...others,
  ])
}

/** The site with its matches pointing at the new ids of other sites. */
export function withPeersAt(site: SavedSite, ids: Map<string, string>): SavedSite {
  const attributes = site.corrections.attributes.map(({ peers, ...correction }) => ({
    ...correction,
    ...(peers && { peers: peers.map((peer) => ({ ...peer, site: ids.get(peer.site) ?? peer.site })) }),
  }))
  return { ...site, corrections: { ...site.corrections, attributes } }
}

export const withoutUndefined = <Value extends object>(value: Value) =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value
