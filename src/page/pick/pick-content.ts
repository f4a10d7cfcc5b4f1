// The popup injects this beside the content script, only when a label is to be picked.
import { pickLabel } from './pick-label.ts'

globalThis.formlensPickLabel = pickLabel
