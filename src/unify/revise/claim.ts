import { type Candidate, candidatesIn } from '../../domains/concepts/candidates.ts'
import type { Evidence } from '../../domains/concepts/evidence.ts'
import { isTextBox } from '../../schema/control-types.ts'
import type { Concept } from '../../schema/ontology.ts'
import type { Item } from '../item.ts'
import type { Matcher } from '../matcher.ts'

/** An attribute with the concept that its terms gave it, in its form. */
export interface Claim {
  item: Item
  evidence: Evidence
  concept: Concept | undefined
  form: readonly Item[]
  position: number
  matcher: Matcher
}

/** A better concept for an attribute, null for none, or undefined to leave it as it is. */
export type Revision = (claim: Claim) => string | null | undefined

export const candidatesOf = ({ evidence, matcher }: Claim): Candidate[] =>
  candidatesIn(matcher.knowledge.domain, evidence)

export const isFree = ({ form }: Claim, id: string): boolean => !form.some(({ concept }) => concept === id)

/** The domain's commonest concept that passes a test and that the form lacks. */
export const usualFree = (claim: Claim, test: (concept: Concept) => boolean): string | undefined =>
  [...claim.matcher.concepts.values()]
    .filter((concept) => concept.share > 0 && test(concept) && isFree(claim, concept.id))
    .sort((a, b) => b.share - a.share)[0]?.id

export function hasBox({ site, attribute }: Item): boolean {
  return site.schema.controls.some(({ id, type }) => isTextBox(type) && attribute.controls.includes(id))
}
