import { type Captions, type ConditionSketcher, item, numbers, type Sketch, type SketchedControl } from '../sketch.ts'
import { box, list } from './singles.ts'

// Radios and checkboxes: as the values of one thing, and as questions of their own.

export function options(s: Sketch, of: Captions, texts: string[]): SketchedControl[] {
  const kind = s.dice.pick(['checkbox', 'checkbox', 'checkbox', 'radio'] as const)
  const stem = s.stem()
  const nameOf = s.dice.pick(
    [() => stem, () => `${stem}[]`, (at: number) => `${stem}_${at}`, () => s.stem(), () => 'filter[]'].slice(
      0,
      kind === 'radio' ? 3 : 5,
    ),
  )
  return texts.map((text, at) => s.control(kind, of, { text, name: nameOf(at) }))
}

export const set: ConditionSketcher = (s) => {
  const [caption = '', ...texts] = s.words('facet')
  // Stars and swatches have no text.
  const drawn = s.dice.chance(0.08) ? texts.map(() => '') : texts
  return [item(caption, ...options(s, [caption], s.dice.some(2 + s.dice.below(7), drawn)))]
}

export const toggles: ConditionSketcher = (s) => {
  const kind = s.dice.chance(0.3) ? 'switch' : 'checkbox'
  const texts = new Set(numbers(0, s.dice.pick([1, 1, 2, 2, 3, 5])).map(() => s.word('toggle')))
  const controls = [...texts].map((text) => s.control(kind, [text], { text }))
  return s.dice.chance(0.5) ? [item('', ...controls)] : controls.map((control) => item('', control))
}

/** A switch that has no text of its own, under a caption like any field. */
export const captionedToggle: ConditionSketcher = (s) => {
  const caption = s.word('toggle')
  return [item(caption, s.control(s.dice.pick(['switch', 'checkbox'] as const), [caption]))]
}

export const setThenToggle: ConditionSketcher = (s) => [...set(s), ...toggles(s)]

/** A box or a list, and a checkbox that has nothing to do with it. */
export const fieldThenToggle: ConditionSketcher = (s) => {
  const [first] = s.dice.pick([box, list])(s)
  return [item(first?.caption ?? '', ...(first?.content ?? []), ...(toggles(s)[0]?.content ?? []))]
}
