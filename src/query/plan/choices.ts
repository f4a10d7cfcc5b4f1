import { findValue } from '../../domains/value-meaning.ts'
import type { Control } from '../../schema/control.ts'
import { optionNames } from '../../schema/option-names.ts'
import type { Operator } from '../../schema/vocabulary.ts'
import { optionKey } from '../option-key.ts'
import type { Placement } from './placement.ts'
import { isBox, isCheckbox, isToggle, type ValueControls } from './target.ts'

/** An option of a select, a radio or a checkbox. */
export interface Choice {
  control: Control
  text: string
  /** An option's text in the page, which `text` may add its group to. */
  drawn?: string
  value: string
  prompt: boolean
  preset: boolean
  operator: Operator | null
}

export function choicesOf(slot: ValueControls): Choice[] {
  return slot.flatMap(({ control, operators }): Choice[] => {
    if (isBox(control)) return []
    if (isToggle(control)) {
      const { label, value = 'on', checked = false } = control
      return [
        { control, text: label ?? value, value, prompt: false, preset: checked, operator: operators?.[0] ?? null },
      ]
    }
    const options = control.options ?? []
    const names = optionNames(options)
    return options.flatMap((option, at) => {
      const { value, prompt = false, selected: preset = false, disabled } = option
      const [text, operator] = [names[at] as string, operators?.[at] ?? null]
      return disabled ? [] : [{ control, text, drawn: option.text, value, prompt, preset, operator }]
    })
  })
}

export const takesSeveral = (slot: ValueControls): boolean =>
  slot.some(({ control }) => control.multiple || isCheckbox(control))

/** Chooses these and no others: checkboxes that the page starts with are cleared. */
export function choose(slot: ValueControls, chosen: Choice[]): Placement {
  const settings = slot.flatMap(({ control }): Placement['settings'] => {
    const own = chosen.filter((choice) => choice.control === control)
    if (own.length && isToggle(control)) return [[control, { checked: true }]]
    if (own.length)
      return [[control, { options: own.map(({ text, drawn = text, value }) => ({ text: drawn, value })) }]]
    return isCheckbox(control) && control.checked && !control.disabled ? [[control, { checked: false }]] : []
  })
  return { settings, sent: chosen.map(({ text }) => text), reasons: [] }
}

export function findByText(choices: Choice[], spellings: string[]): Choice | undefined {
  const keys = new Set(spellings.map(optionKey))
  return choices.find(({ text }) => text === spellings[0]) ?? choices.find(({ text }) => keys.has(optionKey(text)))
}

// Every site is planned anew at each keystroke in the unified form, while most lists are asked what they were before.
const lastSearches = new WeakMap<Control, { question: string; position: number }>()

/** By text, else by meaning: Coach is 经济舱. */
export function findChoice(choices: Choice[], spellings: string[], concept: string | null): Choice | undefined {
  const control = choices[0]?.control
  if (!control) return undefined
  const question = JSON.stringify([spellings, concept, choices.length])
  const last = lastSearches.get(control)
  if (last?.question === question) return choices[last.position]
  const spelled = findByText(choices, spellings)
  // Two options of this very text differ by their groups, and nothing says which is meant.
  if (!spelled && choices.some(({ drawn = '' }) => optionKey(drawn) === optionKey(spellings[0] ?? ' ')))
    return undefined
  const position = spelled
    ? choices.indexOf(spelled)
    : findValue(
        spellings[0] ?? '',
        choices.map(({ text }) => text),
        concept,
      )
  lastSearches.set(control, { question, position })
  return choices[position]
}
