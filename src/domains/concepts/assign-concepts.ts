import { scoreOf } from '../../language/weights.ts'
import type { DomainModel } from '../model/model.ts'
import { type ConceptCandidate, candidatesIn } from './candidates.ts'
import type { AttributeTerms } from './evidence.ts'

/** Beyond these, positions say little, and looking through the form for each attribute would take too long. */
const MOST_NEIGHBOURS = 80

/** No concept scores zero. */
export function bestOf(candidates: readonly ConceptCandidate[]): ConceptCandidate | undefined {
  let best: ConceptCandidate | undefined
  for (const candidate of candidates) if (candidate.score > (best?.score ?? 0)) best = candidate
  return best
}

/**
 * The scored candidates of each attribute: first by itself, then by what the others seem to be. Beside "From" and "To",
 * "Depart" is a date, and an unlabelled list after the make is the model.
 */
export function scoreConcepts(
  model: DomainModel,
  domain: number,
  form: readonly AttributeTerms[],
): ConceptCandidate[][] {
  const all = form.map((evidence, at) => {
    const candidates = candidatesIn(model, domain, evidence, !at)
    for (const candidate of candidates) candidate.score = scoreOf(candidate.features, model.conceptWeights)
    return candidates
  })
  const near = all.slice(0, MOST_NEIGHBOURS)
  const chosen = near.map(bestOf)
  near.forEach((candidates, at) => {
    for (const candidate of candidates) {
      const { row, features, score } = candidate
      const holder = chosen.findIndex(
        (other, place) => place !== at && other?.row.id === row.id && (place < at || other.score >= score),
      )
      if (holder >= 0) features.push([form[holder]?.clues.label === form[at]?.clues.label ? 'repeated' : 'taken', 1])
      if (row.follows) {
        const leader = chosen.findIndex((other, place) => place < at && other?.row.id === row.follows)
        const leads = leader < 0 ? 'none' : leader === at - 1 ? 'previous' : 'earlier'
        // Its place does not make an author of a box whose label says something else.
        const isOther = row.shape === 'text' && features.some(([name]) => name === 'not in label')
        if (!isOther) features.push([`follows ${leads}`, 1])
        if (leader >= 0 && form[leader]?.clues.type !== form[at]?.clues.type) features.push(['unlike leader', 1])
      }
      const next = chosen[at + 1]?.row
      if (next?.follows === row.id) features.push(['leads next', 1])
      if (row.shape === 'place' && next?.shape === 'place') features.push([`${row.id} before ${next.id}`, 1])
      if (row.shape === 'place' && chosen[at - 1]?.row.shape === 'place' && !form[at]?.clues.label)
        features.push([`${row.id} after a place`, 1])
      candidate.score = scoreOf(features, model.conceptWeights)
    }
    chosen[at] = bestOf(candidates)
  })
  return all
}

/** Each attribute's concept in a domain. */
export const assignConcepts = (
  model: DomainModel,
  domain: number,
  form: readonly AttributeTerms[],
): (string | null)[] => scoreConcepts(model, domain, form).map((candidates) => bestOf(candidates)?.row.id ?? null)
