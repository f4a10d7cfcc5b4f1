import type { Cue, Phrase } from '../../language/cues/phrase.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import type { Label } from '../labels/target.ts'
import { stemOf } from '../labels/wording.ts'
import { type Field, type Scene, textBeside } from '../layout/scene.ts'
import { firstField, type Group, type GroupMember } from './group.ts'

/** What a control shows of itself: its placeholder, or the prompt in its box or at the top of its list. */
export function promptOf(field: Field, { page }: Scene): Phrase {
  const { control } = field
  const { options } = control
  field.prompt ??= page.phrase(
    control.placeholder || control.prompt || (options && isPromptOption(options, 0, page) && options[0]?.text) || '',
  )
  return field.prompt
}

export type RangeEnd = 'min' | 'max'

/** The end of a range that a text names. */
export function endIn(phrase: Phrase | undefined): RangeEnd | undefined {
  if (!phrase?.hasCues || phrase.length > 6) return undefined
  // "From date (and earlier)" is an upper end.
  if (phrase.endsWith('backwards')) return 'max'
  if (phrase.endsWith('onwards')) return 'min'
  const at = (end: RangeEnd): boolean => phrase.startsWith(end) || phrase.endsWith(end) || phrase.has(end)
  const min = at('min')
  return min === at('max') ? undefined : min ? 'min' : 'max'
}

/** The first of a control's own words that passes a test: its label, the text before it, its prompt or its ARIA name. */
export function ownWord(group: Group, scene: Scene, test: (phrase: Phrase) => unknown): Label | undefined {
  const field = firstField(group)
  const text = textBeside(field, -1, scene)
  const { declaredName, ariaLabel, title } = field.control
  const words: (Label | undefined)[] = [
    group.label,
    // When the control took the caption, its own word still stands there.
    text && text.phrase.without('min', 'max', 'firstName', 'lastName', 'unit').length === 0
      ? { phrase: text.phrase, source: 'left', text }
      : undefined,
    { phrase: promptOf(field, scene), source: 'prompt' },
    { phrase: scene.page.phrase(declaredName || ariaLabel || title), source: 'aria' },
  ]
  return words.find((word) => word && test(word.phrase))
}

/** A label without its word for an end: "Min price" gives "price". */
export function subjectOf(label: Label | undefined): string {
  // On its own, "Type" is no verb.
  if (!label || label.phrase.is('facet')) return label?.phrase.text ?? ''
  return stemOf(label.phrase, 'min', 'max', 'between', 'any', 'choose', 'enter')
}

/** Whether its label, or failing that its prompts, hold a cue. */
export function says(group: Group, cue: Cue, scene: Scene): boolean {
  if (group.label?.phrase.has(cue)) return true
  const { parts } = group
  for (let at = 0; group.shape !== 'set' && at < parts.length; at++) {
    const { field, label } = parts[at] as GroupMember
    if (label?.phrase.has(cue) || promptOf(field, scene).has(cue)) return true
  }
  return false
}

/** Whether the programmer's names hold a cue. */
export const isNamed = (group: Group, cue: Cue): boolean => group.parts.some(({ field }) => field.code.has(cue))

/** The share of its offers that pass a test. */
export function shareOf({ offers }: Pick<Group, 'offers'>, test: (offer: Phrase) => boolean): number {
  let passed = 0
  for (let at = 0; at < offers.length; at++) if (test(offers[at] as Phrase)) passed++
  return passed && passed / offers.length
}
