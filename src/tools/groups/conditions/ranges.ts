import {
  type Captions,
  type ConditionSketcher,
  item,
  numbers,
  type Sketch,
  type SketchedControl,
  type SketchedField,
} from '../sketch.ts'
import { dateStyle } from './pieces.ts'
import { options } from './sets.ts'

const NAMED_ENDS = [
  ['_min', '_max'],
  ['From', 'To'],
  ['_start', '_end'],
  ['1', '2'],
  ['[]', '[]'],
  ['_gte', '_lte'],
] as const

/** Two ends: with a dash or a word between, with a word before or in each, with a label each, or bare. */
function rangeOf(
  s: Sketch,
  caption: string,
  ends: string[],
  end: (of: Captions, details: Partial<SketchedControl>) => SketchedField['content'],
): SketchedField[] {
  const of = [caption]
  const [stem, names] = [s.stem(), s.dice.pick(NAMED_ENDS)]
  const [low = '', high = ''] = ends
  const min = (text = '') => end(of, { duty: 'min', name: stem + names[0], text })
  const max = (text = '') => end(of, { duty: 'max', name: stem + names[1], text })
  const named = (word: string) =>
    /^(from|to)$/i.test(word) && s.dice.chance(0.5) ? s.phrase(caption, word) : s.phrase(word, caption)
  const prompt = s.dice.chance(0.3) ? s.word('enter') : ''
  const variants = [
    () => [item(caption, ...min(prompt), s.word('between'), ...max(prompt))],
    () => [item(caption, ...min(), s.word('between'), ...max())],
    () => [item(caption, ...min(low), s.word('between'), ...max(high))],
    () => [item(caption, ...min(low), ...max(high))],
    () => [item(caption, low, ...min(), high, ...max())],
    () => [item(caption, low, ...min(), '<br>', high, ...max())],
    () => [item(caption, low, ...min()), item('', high, ...max())],
    () => [item(named(low), ...min()), item(named(high), ...max())],
    () => [item('', ...min(named(low)), ...max(named(high)))],
    () => [item(s.phrase(caption, low), ...min()), item(high, ...max())],
    // Only two single controls read as a range with nothing between them.
    () => [item(caption, ...min(prompt), min().length > 1 ? s.word('between') : '', ...max(prompt))],
  ]
  return s.dice.pick(variants)()
}

export const range: ConditionSketcher = (s) => {
  const kind = s.dice.pick(['text', 'text', 'number', 'list'] as const)
  const [size, sign, steps] = [4 + s.dice.below(10), s.dice.chance(0.3) ? [s.word('sign')] : [], numbers(100, 6, 100)]
  return rangeOf(s, s.word('amount'), s.words('ends'), (of, details) => {
    if (kind === 'list') return [s.list(of, [details.text || s.word('any'), ...steps], details)]
    const control = s.control(kind, of, { size, ...details })
    return /[$€£￥]/.test(sign.join()) ? [...sign, control] : [control, ...sign]
  })
}

export const twoRanges: ConditionSketcher = (s) => [...range(s), ...range(s)]

export const dateRange: ConditionSketcher = (s) => rangeOf(s, s.word('date'), s.words('dateEnds'), dateStyle(s))

/** Options with figures look like the ready-made ranges of the next condition. */
export const figuresThenRange: ConditionSketcher = (s) => {
  const caption = s.word('amount')
  return [item(caption, ...options(s, [caption], s.words('figures'))), ...s.dice.pick([range, dateRange])(s)]
}

export const rangeWithBuckets: ConditionSketcher = (s) => {
  const caption = s.word('amount')
  const of = [caption]
  const [low, high] = s.dice.chance(0.6) ? s.words('ends') : ['', '']
  const ends = [
    s.control('text', of, { duty: 'min', size: 5, text: low }),
    s.word('between'),
    s.control('text', of, { duty: 'max', size: 5, text: high }),
  ]
  const buckets = options(s, of, s.words('buckets'))
  return [item(caption, ...(s.dice.chance(0.7) ? [...buckets, ...ends] : [...ends, '<br>', ...buckets]))]
}
