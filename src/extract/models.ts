import { PAGE_MODEL } from '../domains/page-model.generated.ts'
import { GROUP_WEIGHTS } from './attributes/weights.generated.ts'
import { CAPTION_WEIGHTS } from './filters/caption-weights.generated.ts'
import { CONTEXT_WEIGHTS } from './filters/context-weights.generated.ts'
import { LIST_WEIGHTS } from './filters/list-weights.generated.ts'
import { KIND_MODEL } from './kind/model.generated.ts'
import { PROMPT_WEIGHTS } from './labels/prompt-weights.generated.ts'
import { LABEL_WEIGHTS } from './labels/weights.generated.ts'
import { MENU_WEIGHTS } from './menus/weights.generated.ts'

/** All that was fitted, by stage. Cross-validation passes the engine models that have not seen the page's site. */
export const MODELS = {
  filters: { captions: CAPTION_WEIGHTS, lists: LIST_WEIGHTS, context: CONTEXT_WEIGHTS },
  menus: MENU_WEIGHTS,
  prompts: PROMPT_WEIGHTS,
  labels: LABEL_WEIGHTS,
  groups: GROUP_WEIGHTS,
  kinds: KIND_MODEL,
  domains: PAGE_MODEL,
}

export type Models = typeof MODELS
