import { type Model, type Row, rowOf, senseOf } from '../model/model.ts'
import { type Candidate, candidatesIn, LEAST_SCORE } from './candidates.ts'
import { type Evidence, gatherEvidence } from './evidence.ts'

/**
 * Gives each attribute of a form its concept in a domain. The surest go first, and the rest avoid what is taken: beside
 * "From" and "To", "Depart" is a date. Equal claims may share a concept, as Genre 1 and Genre 2 do.
 */
export function assignConcepts(model: Model, domain: number, form: readonly Evidence[]): (string | null)[] {
  const concepts: (string | null)[] = []
  const claims: { position: number; candidates: Candidate[]; rank: number }[] = []
  const found = new Map<Evidence, Candidate[]>()
  form.forEach((evidence, position) => {
    const candidates = found.get(evidence) ?? candidatesIn(domain, evidence)
    found.set(evidence, candidates)
    concepts.push(null)
    // Rounded, so that a small lead does not go before an attribute that stands earlier.
    if (candidates[0]) claims.push({ position, candidates, rank: Math.round(candidates[0].score * 10) })
  })
  const taken = new Map<string, number>()
  const worth = ({ id, score, whole }: Candidate) => {
    const rival = taken.get(id)
    if (rival === undefined) return score
    return score * (rival > score + 0.15 && !whole ? 0.4 : 0.8)
  }
  claims.sort((a, b) => b.rank - a.rank)
  claims.forEach(({ position, candidates }) => {
    const best = candidates.reduce((a, b) => (worth(a) >= worth(b) ? a : b))
    const { row, score } = best
    if (score < LEAST_SCORE) return
    const second = (row?.shape === 'date' || row?.shape === 'time') && taken.has(best.id) && followerOf(model, row)
    const id = second && !taken.has(second) ? second : best.id
    if (id === best.id && worth(best) < LEAST_SCORE) return
    concepts[position] = id
    if (!taken.has(id)) taken.set(id, score)
  })
  if (form.some(isBareBox))
    nameBareBoxes(form, concepts, () => candidatesIn(domain, gatherEvidence(model, { label: 'search' }))[0]?.id)
  return concepts
}

const isBareBox = ({ clues }: Evidence): boolean => !clues.label && clues.type === 'text'

/** A box that says nothing at all is for the city when a state follows it, and the main box when it comes first. */
function nameBareBoxes(
  form: readonly Evidence[],
  concepts: (string | null)[],
  mainBox: () => string | undefined,
): void {
  const firstBox = form.findIndex(({ clues }) => clues.type === 'text')
  const taken = new Set(concepts)
  form.forEach((evidence, position) => {
    if (concepts[position] || !isBareBox(evidence)) return
    const id = concepts[position + 1] === 'state' ? 'city' : position === firstBox && position < 2 && mainBox()
    if (!id || taken.has(id)) return
    concepts[position] = id
    taken.add(id)
  })
}

/** Of two dates or times that nothing tells apart, the second ends the trip. */
function followerOf(model: Model, row: Row): string | undefined {
  for (let position = row.position + 1; position < row.position + 5; position++) {
    const next = rowOf(model, senseOf(position, 0))
    if (next.domain === row.domain && next.follows === row.id && next.shape === row.shape) return next.id
  }
  return undefined
}
