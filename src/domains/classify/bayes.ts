import { type Candidate, candidatesIn, LEAST_SCORE } from '../concepts/candidates.ts'
import type { Evidence } from '../concepts/evidence.ts'
import type { Row } from '../model/model.ts'

/** The concepts of a domain that a form has, each with how firmly. These are the Bayesian network's features. */
export type Presence = Map<Row, number>

export function bestCandidate(domain: number, evidence: Evidence): Candidate | undefined {
  const best = candidatesIn(domain, evidence)[0]
  return best && best.score >= LEAST_SCORE ? best : undefined
}

export const bestCandidates = (domain: number, form: readonly Evidence[]): (Candidate | undefined)[] =>
  form.map((evidence) => bestCandidate(domain, evidence))

export function presenceOf(domain: number, best: readonly (Candidate | undefined)[]): Presence {
  const presence: Presence = new Map()
  best.forEach((candidate) => {
    if (candidate?.row?.domain !== domain || candidate.firmness < 0.3) return
    presence.set(candidate.row, Math.max(candidate.firmness, presence.get(candidate.row) ?? 0))
  })
  return presence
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
