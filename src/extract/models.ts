import { PAGE_MODEL } from '../domains/page-model.generated.ts'
import { KIND_MODEL } from './kind/model.generated.ts'
import { LABEL_WEIGHTS } from './labels/weights.generated.ts'

/** All that was fitted, by stage. Cross-validation passes the engine models that have not seen the page's site. */
export const MODELS = {
  labels: LABEL_WEIGHTS,
  kinds: KIND_MODEL,
  domains: PAGE_MODEL,
}

export type Models = typeof MODELS
