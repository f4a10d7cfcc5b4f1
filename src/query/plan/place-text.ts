import { hasHan } from '../../language/words.ts'
import type { Operator } from '../../schema/vocabulary.ts'
import { isRangeText } from '../values.ts'
import type { Ask } from './ask.ts'
import { choicesOf, choose } from './choices.ts'
import { leftOut } from './place-options.ts'
import { accompanied, because, joined, NOTHING, type Placement, typed } from './placement.ts'
import { boxOf, isCheckbox, isFreeBox, type ResolvedAttribute, slotOf, type ValueControls } from './target.ts'

/** What to fall back on, nearest first. Each finds at least what the asked operator would. */
const WIDER_OPERATORS: Partial<Record<Operator, Operator[]>> = {
  equals: ['phrase', 'starts-with', 'contains', 'all-words', 'any-word'],
  'starts-with': ['phrase', 'contains', 'all-words', 'any-word'],
  phrase: ['contains', 'all-words', 'any-word'],
  contains: ['all-words', 'phrase', 'any-word'],
  'all-words': ['contains', 'any-word'],
}
// A plain box says nothing of how it joins words, and most demand them all.
const ALIKE: Operator[] = ['contains', 'all-words']
const ALIKE_FOR_ONE_WORD: Operator[] = ['contains', 'all-words', 'any-word', 'phrase']

/** Sets the attribute's match mode. Undefined if it cannot match that way. */
export function placeOperator(target: ResolvedAttribute, operator: Operator): Placement | undefined {
  const slot = slotOf(target, 'operator')
  const modes = choicesOf(slot).filter((choice) => choice.operator)
  const offered = modes.filter((choice) => choice.operator === operator)
  const mode = offered.find(({ preset }) => preset) ?? offered[0]
  // A checkbox without an operator, such as "Match case", is not ours to clear.
  const modeSlot = slot.filter((part) => part.operators?.some(Boolean))
  if (mode) return choose(modeSlot, [mode])
  if (!target.attribute.operators.includes(operator)) return undefined
  if (modes.every(({ control }) => isCheckbox(control))) return choose(modeSlot, [])
  const plain = choicesOf(modeSlot).find((choice) => !choice.operator && choice.preset)
  return plain && NOTHING
}

function placeMatchMode(target: ResolvedAttribute, operator: Operator | undefined, text: string): Placement {
  if (!operator || operator === 'one-of') return NOTHING
  const alike = /\s/.test(text.trim()) ? ALIKE : ALIKE_FOR_ONE_WORD
  const same = alike.includes(operator) ? [operator, ...alike] : [operator]
  for (const candidate of [...same, ...(WIDER_OPERATORS[operator] ?? [])]) {
    const mode = placeOperator(target, candidate)
    if (mode) return same.includes(candidate) ? mode : joined(mode, because('other-operator'))
  }
  return because('other-operator')
}

/** "Jane Austen", "Austen, Jane", "鲁迅". A lone word is taken for the last name. */
function splitName(name: string): { first: string; last: string; sure: boolean } {
  const [before = '', after] = name.split(/[,，]/, 2).map((part) => part.trim())
  if (after !== undefined) return { first: after, last: before, sure: name.split(/[,，]/).length === 2 }
  const parts = before.split(/\s+/)
  if (parts.length === 1 && hasHan(before)) return { first: before.slice(1), last: before.charAt(0), sure: false }
  return { first: parts.slice(0, -1).join(' '), last: parts.at(-1) ?? '', sure: parts.length === 2 }
}

function placeName(slot: ValueControls, name: string): Placement | undefined {
  const [firstBox, lastBox] = ['first-name', 'last-name'].map((piece) => boxOf(slot.filter((it) => it.piece === piece)))
  if (!firstBox && !lastBox) return undefined
  const { first, last, sure } = splitName(name)
  const boxes = joined(firstBox && first ? typed(firstBox, first) : NOTHING, lastBox ? typed(lastBox, last) : NOTHING)
  return sure && firstBox && lastBox ? boxes : joined(boxes, because('name-split'))
}

/** Types the text into the slot's box, and sets how it is matched. */
export function placeText(target: ResolvedAttribute, slot: ValueControls, ask: Ask): Placement {
  const box = boxOf(slot)
  const [first = '', ...others] = ask.values
  if (!box || !isFreeBox(box)) return because('unreadable', first)
  const anyWord = others.length && !ask.values.some((value) => /\s/.test(value)) && placeOperator(target, 'any-word')
  if (anyWord) return joined(typed(box, ask.values.join(' ')), anyWord)
  const text = placeName(slot, first) ?? typed(box, first)
  const doubt = isRangeText(first) ? because('range-as-text', first) : NOTHING
  return accompanied(text, placeMatchMode(target, ask.operator, first), leftOut(others), doubt)
}
