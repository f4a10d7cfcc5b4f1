import type { Attribute } from '../schema/attribute.ts'
import type { AttributeCorrection, Corrections, SavedSite } from '../schema/library.ts'
import type { Form } from '../schema/page-schema.ts'
import type { Site } from '../schema/unified-interface.ts'

type Target = AttributeCorrection['target']
export type Amendment = Omit<AttributeCorrection, 'target'>

export const domainOf = ({ corrections, reading }: SavedSite): string | null =>
  corrections.domain === undefined ? reading.schema.domain : corrections.domain

export const keyOfTarget = ({ names, label, nth }: Target): string => JSON.stringify([names, label, nth])

const sameNames = (a: Target, b: Target) => a.names.join('\n') === b.names.join('\n')
const sameLabel = (a: Target, b: Target) => a.label === b.label

/** How each attribute can be found again after the page has changed. */
export function targetsOf({ attributes, controls }: Form): Target[] {
  const nameOf = new Map(controls.map(({ id, name }) => [id, name]))
  const seen = new Map<string, number>()
  return attributes.map(({ label, controls: ids }) => {
    const names = [...new Set(ids.flatMap((id) => nameOf.get(id) || []))].sort()
    const key = JSON.stringify([names, label])
    const nth = seen.get(key) ?? 0
    seen.set(key, nth + 1)
    return { names, label, nth }
  })
}

/** Surest first. */
const CLUES: ((a: Target, b: Target) => boolean)[] = [
  (a, b) => sameNames(a, b) && sameLabel(a, b) && a.nth === b.nth,
  (a, b) => a.nth === b.nth && a.names.some((name) => b.names.includes(name)),
  (a, b) => a.nth === b.nth && a.label !== null && sameLabel(a, b),
]

/** By attribute position. One that fits no attribute, or several, is left out. */
export function placeIn<Item extends { target: Target }>(form: Form, items: Item[]): Map<number, Item> {
  const placed = new Map<number, Item>()
  if (items.length === 0) return placed
  const targets = targetsOf(form)
  const waiting = new Set(items)
  for (const fits of CLUES) {
    for (const item of waiting) {
      const [position, rival] = targets.flatMap((target, at) =>
        !placed.has(at) && fits(target, item.target) ? at : [],
      )
      if (position === undefined || rival !== undefined) continue
      placed.set(position, item)
      waiting.delete(item)
    }
  }
  return placed
}

/** A correction that finds no attribute is not applied; it stays stored for when its attribute comes back. */
export const correctionsByAttribute = ({ reading, corrections }: SavedSite): Map<number, AttributeCorrection> =>
  placeIn(reading.schema, corrections.attributes)

/** The form with the user's labels and domain in place of the extracted ones. */
export function correctedForm(site: SavedSite): Form {
  const placed = correctionsByAttribute(site)
  const relabel = (attribute: Attribute, position: number): Attribute => {
    const label = placed.get(position)?.label
    // The concept was read from the wrong label.
    return label ? { ...attribute, label, concept: null } : attribute
  }
  return { ...site.reading.schema, domain: domainOf(site), attributes: site.reading.schema.attributes.map(relabel) }
}

/** The reading under the name that the user gave it. */
export const namedReading = ({ reading, corrections }: SavedSite): Site => ({
  ...reading,
  title: corrections.name ?? reading.title,
})

/** Amends one attribute of the reading that the user `saw`, which may since have been replaced. `undefined` takes a correction back. */
export function withAmendment(site: SavedSite, saw: Form, position: number, amendment: Amendment): Corrections {
  const target = targetsOf(saw)[position]
  if (!target) return site.corrections
  const old = correctionsByAttribute({ ...site, reading: { ...site.reading, schema: saw } }).get(position)
  const amended = { ...old, ...amendment, target }
  const others = site.corrections.attributes.filter((correction) => correction !== old)
  const isEmpty = amended.label === undefined && amended.match === undefined
  return { ...site.corrections, attributes: isEmpty ? others : [...others, amended] }
}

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
  return { ...theirs, ...withoutUndefined(ours), attributes: [...byTarget.values()] }
}

/** The site with its matches pointing at the new ids of other sites. */
export function withPeersAt(site: SavedSite, ids: Map<string, string>): SavedSite {
  const attributes = site.corrections.attributes.map(({ peers, ...correction }) => ({
    ...correction,
    ...(peers && { peers: peers.map((peer) => ({ ...peer, site: ids.get(peer.site) ?? peer.site })) }),
  }))
  return { ...site, corrections: { ...site.corrections, attributes } }
}

const withoutUndefined = <Value extends object>(value: Value) =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value
