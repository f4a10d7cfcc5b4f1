import type { AttributeTerms } from '../concepts/evidence.ts'
import type { Mention } from '../concepts/read-label.ts'
import type { ConceptRow } from '../model/model.ts'

/** The concepts of a domain that a form has, each with how firmly. These are the Bayesian network's features. */
export type Presence = Map<ConceptRow, number>

const LEAST_VALUE_SHARE = 0.2
/** A term of the label counts for more than one of the control's name or its group. */
const HINT_FIRMNESS = 0.5

/** By domain. An attribute shows one concept of each: that which a proper term or its values name most firmly. */
export function presencesIn(form: readonly AttributeTerms[]): Presence[] {
  const presences: Presence[] = []
  for (const { label, hints, values } of form) {
    const best = new Map<number, [ConceptRow, number]>()
    const add = (row: ConceptRow, firmness: number): void => {
      // Beside an origin, "Depart" is the date.
      const worth = presences[row.domain]?.has(row) ? 0.9 * firmness : firmness
      if (worth > (best.get(row.domain)?.[1] ?? 0)) best.set(row.domain, [row, worth])
    }
    const addAll = (mentions: Mention[], trust: number): void => {
      for (const { senses, within, coverage } of mentions)
        for (const { row, weak } of senses)
          if (!weak && !within.includes(row.domain)) add(row, (trust * (1 + 2 * coverage)) / (within.length ? 6 : 3))
    }
    addAll(label.mentions, 1)
    for (const { mentions } of hints) addAll(mentions, HINT_FIRMNESS)
    values.shares.forEach((share, row) => {
      if (share >= LEAST_VALUE_SHARE) add(row, Math.min(1, 1.5 * share))
    })
    best.forEach(([row, firmness], domain) => {
      presences[domain] ??= new Map()
      presences[domain].set(row, Math.max(firmness, presences[domain].get(row) ?? 0))
    })
  }
  return presences
}

/**
 * The log odds that the present concepts give their domain against all other forms. Each concept depends on the domain
 * and on the concept that it follows, so that check-out is no second proof beside check-in.
 */
export function oddsOfPresent(presence: Presence): number {
  const present = [...presence.keys()]
  let odds = 0
  presence.forEach((firmness, { follows, paired, alone }) => {
    odds += firmness * (follows && present.some(({ id }) => id === follows) ? paired : alone)
  })
  return odds
}

/** The log odds that the absent concepts give: a form for books is expected to ask for an author. */
export function oddsOfMissing(presence: Presence, baseline: number): number {
  let odds = baseline
  presence.forEach((_, row) => {
    odds += row.expected
  })
  return odds
}
