import { assignConcepts } from './concepts/assign-concepts.ts'
import type { Clues } from './concepts/clues.ts'
import { gatherEvidence } from './concepts/evidence.ts'
import { type Knowledge, knowledgeOf } from './shipped.ts'

/** The concept of each attribute of one form. */
export function conceptsOfClues(form: readonly Clues[], { model, domain }: Knowledge): (string | null)[] {
  return assignConcepts(
    model,
    domain,
    form.map((clues) => gatherEvidence(model, clues)),
  )
}

/** The concept that a label names by itself: 作者 gives author. */
export const conceptOfLabel = (label: string, domain: string | null): string | null =>
  conceptsOfClues([{ label }], knowledgeOf(domain))[0] ?? null
