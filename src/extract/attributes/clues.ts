import type { Cue } from '../../language/cues/cue.ts'
import type { Phrase } from '../../language/cues/phrase.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import type { Label } from '../labels/target.ts'
import { type Field, type Scene, textBeside } from '../layout/scene.ts'
import type { Group, Part } from './group.ts'

/** What a control shows of itself: its placeholder, or the prompt in its box or at the top of its list. */
export function promptOf(field: Field, { page }: Scene): Phrase {
  const { control } = field
  const { options } = control
  field.prompt ??= page.phrase(
    control.placeholder || control.prompt || (options && isPromptOption(options, 0, page) && options[0]?.text) || '',
  )
  return field.prompt
}

/** The text just before a control. When the control took the caption, its own word still stands there. */
export function wordBefore(field: Field, scene: Scene): Label | undefined {
  const text = textBeside(field, -1, scene)
  return text?.phrase.hasCues ? { phrase: text.phrase, source: 'left', text } : undefined
}

/** Whether its label, or failing that its prompts, hold a cue. */
export function says(group: Group, cue: Cue, scene: Scene): boolean {
  if (group.label?.phrase.has(cue)) return true
  const { parts } = group
  for (let at = 0; group.shape !== 'set' && at < parts.length; at++) {
    const { field, label } = parts[at] as Part
    if (label?.phrase.has(cue) || promptOf(field, scene).has(cue)) return true
  }
  return false
}

/** Whether the programmer's names hold a cue. */
export const isNamed = (group: Group, cue: Cue): boolean => group.parts.some(({ field }) => field.code.has(cue))

/** The share of its offers that pass a test. */
export function shareOf({ offers }: Group, test: (offer: Phrase) => boolean): number {
  let passed = 0
  for (let at = 0; at < offers.length; at++) if (test(offers[at] as Phrase)) passed++
  return passed && passed / offers.length
}
