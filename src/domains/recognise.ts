import type { Form } from '../schema/page-schema.ts'
import { classifyCombined } from './classify/combined.ts'
import { contextOf, type PageClues } from './classify/context.ts'
import { assignConcepts } from './concepts/assign-concepts.ts'
import { cluesOf } from './concepts/clues.ts'
import { gatherEvidence } from './concepts/evidence.ts'
import { domainAt } from './model/model.ts'
import { PAGE_MODEL } from './page-model.generated.ts'

export interface Recognition {
  /** Null for a form of no known domain. */
  domain: string | null
  /** One for each attribute. A form of no domain still has the general ones, such as keyword and price. */
  concepts: (string | null)[]
}

export function recognise(
  form: Pick<Form, 'attributes' | 'controls' | 'heading' | 'action'>,
  page: PageClues,
  model = PAGE_MODEL,
): Recognition {
  const evidence = cluesOf(form).map((clues) => gatherEvidence(model, clues))
  const domain = classifyCombined(model, evidence, contextOf(form, page))
  return {
    domain: domainAt(model, domain),
    concepts: assignConcepts(model, domain, evidence),
  }
}
