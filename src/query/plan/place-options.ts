import { ANSWER_WORDS } from '../../language/lexicon.generated.ts'
import { optionKey } from '../option-key.ts'
import type { Ask } from './ask.ts'
import { type Choice, choicesOf, choose, findByText, findChoice, takesSeveral } from './choices.ts'
import { awaitsOptions } from './pickers.ts'
import { accompanied, because, joined, NOTHING, type Placement } from './placement.ts'
import { isCheckbox, type ValueControls } from './target.ts'

export const leftOut = (values: string[]): Placement =>
  values.length ? because('one-value-only', values.join(', ')) : NOTHING

/** A closed list seldom says that it takes several values. Whoever asks this very form for several is believed. */
export function awaitOptions(slot: ValueControls, ask: Ask, awaits = awaitsOptions): Placement | undefined {
  const control = slot.find((part) => awaits(part.control))?.control
  if (!control) return undefined
  const values = control.multiple || ask.direct ? ask.values : ask.values.slice(0, 1)
  return joined(
    { settings: [[control, { awaited: values.map(ask.spellingsOf) }]], sent: values, reasons: [] },
    because('option-awaited', values.join(', ')),
    leftOut(ask.values.slice(values.length)),
  )
}

/** Chooses the options that mean the asked values, and names each value that has none. */
export function placeOptions(slot: ValueControls, ask: Ask): Placement {
  const choices = choicesOf(slot)
  const matches = ask.values.map((value) => ({
    value,
    choice:
      findChoice(choices, ask.spellingsOf(value), ask.concept) ??
      (ask.direct ? choices.find((choice) => choice.value === value) : undefined),
  }))
  const unknown = matches.filter(({ choice }) => !choice).map(({ value }) => because('no-option', value))
  const found = [...new Set(matches.flatMap(({ choice }): Choice[] => (choice ? [choice] : [])))]
  if (!found.length) return awaitOptions(slot, ask) ?? joined(...unknown)
  const chosen = takesSeveral(slot) ? found : found.slice(0, 1)
  const rest = found.slice(chosen.length).map(({ text }) => text)
  return accompanied(choose(slot, chosen), leftOut(rest), ...unknown)
}

export function readYesOrNo(text: string): boolean | null {
  if (ANSWER_WORDS.yes.includes(optionKey(text))) return true
  return ANSWER_WORDS.no.includes(optionKey(text)) ? false : null
}

/** A lone checkbox, a yes/no choice, or the option that bears the question's own name. */
export function placeYesOrNo(slot: ValueControls, answer: boolean, names: string[]): Placement {
  const [only, other] = slot
  if (only && !other && isCheckbox(only.control)) {
    return { settings: [[only.control, { checked: answer }]], sent: [answer ? '☑' : '☐'], reasons: [] }
  }
  const choices = choicesOf(slot)
  const choice =
    findByText(choices, answer ? ANSWER_WORDS.yes : ANSWER_WORDS.no) ??
    (answer ? findChoice(choices, names, null) : undefined)
  return choice ? choose(slot, [choice]) : because('no-option', String(answer))
}
