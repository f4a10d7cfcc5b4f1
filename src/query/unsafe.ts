import { saysAct } from '../language/cues/acts.ts'
import { Phrase } from '../language/cues/phrase.ts'
import type { Form } from '../schema/page-schema.ts'

/** Whether sending a saved form might do more than search. A stored schema may name a button that acts as its submitter. */
export function isUnsafe({ controls, submission: { blocked, submitter } }: Form): boolean {
  return blocked === true || saysAct(new Phrase(controls.find(({ id }) => id === submitter)?.label ?? ''))
}
