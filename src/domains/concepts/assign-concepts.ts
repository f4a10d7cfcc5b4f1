import { type Model, type Row, rowOf, senseOf } from '../model/model.ts'
import { type Candidate, candidatesIn, LEAST_SCORE } from './candidates.ts'
import { type Evidence, gatherEvidence } from './evidence.ts'

/**
 * Gives each attribute of a form its concept in a domain. The surest go first, and the rest avoid what is taken: beside
 * "From" and "To", "Depart" is a date. Equal claims may share a concept, as Genre 1 and Genre 2 do.
 */
export function assignConcepts(model: Model, domain: number, form: readonly Evidence[]): (string | null)[] {
  const claims = form.map((evidence, position) => ({ position, candidates: candidatesIn(domain, evidence) }))
  const concepts: (string | null)[] = form.map(() => null)
  const taken = new Map<string, number>()
  const worth = ({ id, score, whole }: Candidate) => {
    const rival = taken.get(id)
    if (rival === undefined) return score
    return score * (rival > score + 0.15 && !whole ? 0.4 : 0.8)
  }
  // Rounded, so that a small lead does not go before an attribute that stands earlier.
  const rank = (candidates: Candidate[]) => Math.round((candidates[0]?.score ?? 0) * 10)

  for (const { position, candidates } of claims.sort((a, b) => rank(b.candidates) - rank(a.candidates))) {
    const best = candidates.reduce<Candidate | undefined>((a, b) => (a && worth(a) >= worth(b) ? a : b), undefined)
    if (!best || best.score < LEAST_SCORE) continue
    const isMoment = best.row?.shape === 'date' || best.row?.shape === 'time'
    const second = isMoment && best.row && taken.has(best.id) && followerOf(model, best.row)
    const id = second && !taken.has(second) ? second : best.id
    if (id === best.id && worth(best) < LEAST_SCORE) continue
    concepts[position] = id
    if (!taken.has(id)) taken.set(id, best.score)
  }
  nameBareBoxes(form, concepts, () => candidatesIn(domain, gatherEvidence(model, { label: 'search' }))[0]?.id)
  return concepts
}

/** A box that says nothing at all is for the city when a state follows it, and the main box when it comes first. */
function nameBareBoxes(
  form: readonly Evidence[],
  concepts: (string | null)[],
  mainBox: () => string | undefined,
): void {
  const taken = new Set(concepts)
  const firstBox = form.findIndex(({ clues }) => clues.type === 'text')
  for (const [position, { clues }] of form.entries()) {
    if (concepts[position] || clues.label || clues.type !== 'text') continue
    const id = concepts[position + 1] === 'state' ? 'city' : position === firstBox && position < 2 && mainBox()
    if (!id || taken.has(id)) continue
    concepts[position] = id
    taken.add(id)
  }
}

/** Of two dates or times that nothing tells apart, the second ends the trip. */
function followerOf(model: Model, row: Row): string | undefined {
  for (let position = row.position + 1; position < row.position + 5; position++) {
    const next = rowOf(model, senseOf(position, 0))
    if (next.domain === row.domain && next.follows === row.id && next.shape === row.shape) return next.id
  }
  return undefined
}
