import {
  type Captions,
  type ConditionSketcher,
  item,
  numbers,
  type Sketch,
  type SketchedControl,
  type SketchedField,
} from '../sketch.ts'

// One value in several controls.

/** A way to ask for a date, which both ends of a range or of a trip then share. */
export function dateStyle(s: Sketch): (of: Captions, details?: Partial<SketchedControl>) => SketchedField['content'] {
  const style = s.dice.pick(['box', 'box', 'native', 'lists', 'boxes'] as const)
  const words = s.words('pieces')
  const order =
    s.language === 'zh'
      ? s.dice.pick([
          [2, 1, 0],
          [2, 1],
        ])
      : s.dice.pick([
          [0, 1, 2],
          [1, 0, 2],
          [1, 0],
          [1, 2],
        ])
  const offered = [numbers(1, 31), s.dice.chance(0.6) ? s.words('months') : numbers(1, 12), numbers(2024, 5)]
  const marked =
    s.language === 'zh' ? 'after' : s.dice.pick(style === 'lists' ? ['', '', 'in', 'before'] : ['in', 'before'])
  return (of, details = {}) => {
    if (style === 'box' || style === 'native')
      return [s.control(style === 'box' ? 'text' : 'date', of, { size: 11, ...details })]
    return order.flatMap((piece) => {
      const [word = '', duty] = [words[piece], details.duty ?? 'value']
      const control =
        style === 'lists'
          ? s.list(of, [...(marked === 'in' ? [word] : []), ...(offered[piece] ?? [])], { duty })
          : s.control('text', of, { duty, size: 4, text: marked === 'in' ? word : '' })
      return marked === 'before' ? [word, control] : marked === 'after' ? [control, word] : [control]
    })
  }
}

export const date: ConditionSketcher = (s) => {
  const caption = s.word('date')
  return [item(caption, ...dateStyle(s)([caption]))]
}

export const trip: ConditionSketcher = (s) => {
  const [style, time, word] = [dateStyle(s), s.dice.below(7), s.word('time')]
  const clock = (of: Captions) => s.list(of, ['09:00', '10:00', '11:00'])
  return s.words('trips').flatMap((caption) => {
    const of = [caption]
    if (time === 0) return [item(caption, ...style(of)), item(word, clock(of))]
    const times = [
      [],
      [clock(of)],
      [word, clock(of)],
      [s.list(of, numbers(0, 24)), ':', s.list(of, ['00', '15', '30', '45'])],
    ]
    return [item(caption, ...style(of), ...(times[time] ?? []))]
  })
}

export const name: ConditionSketcher = (s) => {
  const [words, caption, style] = [s.words('names'), s.word('person'), s.dice.below(3)]
  const of =
    style === 0
      ? ['Name', '姓'].filter((shared) => words.every((word) => word.toLowerCase().includes(shared.toLowerCase())))
      : [caption]
  if (style === 0) return words.map((word) => item(word, s.control('text', of)))
  return [
    item(
      caption,
      ...words.flatMap((text) =>
        style === 1 ? [text, s.control('text', of, { size: 8 })] : [s.control('text', of, { text })],
      ),
    ),
  ]
}

export const code: ConditionSketcher = (s) => {
  const caption = s.word('code')
  const of = [caption]
  const suffixes =
    s.language === 'zh' && s.dice.chance(0.6)
      ? ['年', '字', '号']
      : s.dice.pick([
          ['', '', ''],
          ['-', '-', ''],
          ['/', '/', ''],
        ])
  return [item(caption, ...suffixes.flatMap((suffix) => [s.control('text', of, { size: 4 }), suffix]))]
}

export const optionWithValue: ConditionSketcher = (s) => {
  const caption = s.word('text')
  const of = [caption]
  return [item(caption, ...s.oneOf(of, s.words('near'), 'value', 0), s.list(of, ['10', '25', '50']))]
}
