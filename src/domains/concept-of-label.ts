import { assignConcepts } from './concepts/assign-concepts.ts'
import type { Clues } from './concepts/clues.ts'
import { gatherEvidence } from './concepts/evidence.ts'
import type { Knowledge } from './shipped.ts'

/** The concept of each attribute of one form. */
export function conceptsOfClues(form: readonly Clues[], { model, domain }: Knowledge): (string | null)[] {
  return assignConcepts(
    model,
    domain,
    form.map((clues) => gatherEvidence(model, clues)),
  )
}
