import type { Duty } from '../../schema/vocabulary.ts'
import type { Captions, Control, Item, Sketch } from './sketch.ts'

// The conditions that made-up forms are drawn from: every template in its usual variants, and their look-alikes.

type Condition = (sketch: Sketch) => Item[]

const numbers = (from: number, count: number, step = 1): number[] =>
  Array.from({ length: count }, (_, at) => from + at * step)
const item = (caption: string, ...content: Item['content']): Item => ({ caption, content })
const NAMED_ENDS = [
  ['_min', '_max'],
  ['From', 'To'],
  ['_start', '_end'],
  ['1', '2'],
  ['[]', '[]'],
  ['_gte', '_lte'],
] as const

const box: Condition = (s) => {
  const caption = s.word(s.dice.pick(['text', 'text', 'text', 'amount', 'date', 'limit'] as const))
  const size = s.dice.pick([6, 12, 20, 30])
  return [item(caption, s.control('text', [caption], { size, text: s.dice.chance(0.2) ? s.word('enter') : '' }))]
}

/** A limit after a box reads like the upper end of a range. */
const boxThenLimit: Condition = (s) => {
  const caption = s.word('limit')
  return [...box(s), item(caption, s.control('text', [caption], { size: s.dice.pick([6, 20]) }))]
}

const list: Condition = (s) => {
  const [caption = '', ...options] = s.dice.chance(0.75)
    ? s.words('facet')
    : [s.word(s.dice.pick(['amount', 'limit'] as const)), '1', '2', '3', '4']
  return [item(caption, s.list([caption], s.dice.chance(0.6) ? [s.word('any'), ...options] : options))]
}

function options(s: Sketch, of: Captions, texts: string[]): Control[] {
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

const set: Condition = (s) => {
  const [caption = '', ...texts] = s.words('facet')
  // Stars and swatches have no text.
  const drawn = s.dice.chance(0.08) ? texts.map(() => '') : texts
  return [item(caption, ...options(s, [caption], s.dice.some(drawn, 2, 8)))]
}

const toggles: Condition = (s) => {
  const kind = s.dice.chance(0.3) ? 'switch' : 'checkbox'
  const texts = new Set(numbers(0, s.dice.pick([1, 1, 2, 2, 3, 5])).map(() => s.word('toggle')))
  const controls = [...texts].map((text) => s.control(kind, [text], { text }))
  return s.dice.chance(0.5) ? [item('', ...controls)] : controls.map((control) => item('', control))
}

const setThenToggle: Condition = (s) => [...set(s), ...toggles(s)]

/** Two ends: with a dash or a word between, with a word before or in each, with a label each, or bare. */
function rangeOf(
  s: Sketch,
  caption: string,
  ends: string[],
  end: (of: Captions, details: Partial<Control>) => Item['content'],
): Item[] {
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

const range: Condition = (s) => {
  const kind = s.dice.pick(['text', 'text', 'number', 'list'] as const)
  const [size, sign, steps] = [4 + s.dice.below(10), s.dice.chance(0.3) ? [s.word('sign')] : [], numbers(100, 6, 100)]
  return rangeOf(s, s.word('amount'), s.words('ends'), (of, details) => {
    if (kind === 'list') return [s.list(of, [details.text || s.word('any'), ...steps], details)]
    const control = s.control(kind, of, { size, ...details })
    return /[$€£￥]/.test(sign.join()) ? [...sign, control] : [control, ...sign]
  })
}

const twoRanges: Condition = (s) => [...range(s), ...range(s)]

const rangeWithBuckets: Condition = (s) => {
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

/** A way to ask for a date, which both ends of a range or of a trip then share. */
function dateStyle(s: Sketch): (of: Captions, details?: Partial<Control>) => Item['content'] {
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

const date: Condition = (s) => {
  const caption = s.word('date')
  return [item(caption, ...dateStyle(s)([caption]))]
}

const dateRange: Condition = (s) => rangeOf(s, s.word('date'), s.words('dateEnds'), dateStyle(s))

const trip: Condition = (s) => {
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

/** Neighbours that are alike, and yet conditions of their own. */
const pair: Condition = (s) => {
  const [topic, style, stem] = [s.dice.pick(['pairs', 'pairs', 'trips'] as const), s.dice.below(4), s.stem()]
  const names =
    topic === 'pairs'
      ? s.dice.pick([
          ['from', 'to'],
          [s.stem(), s.stem()],
          [s.stem(), s.stem()],
        ])
      : [`${stem}_start`, `${stem}_end`]
  const size = 16 + s.dice.below(10)
  const cities = ['Paris', 'Oslo', 'Lima']
  const items = s.words(topic).map((caption, at) => {
    const details = { name: names[at], size, text: style === 0 ? caption : '' }
    return item(
      style === 0 ? '' : caption,
      style === 1 && topic === 'pairs' ? s.list([caption], cities, details) : s.control('text', [caption], details),
    )
  })
  return style === 0 ? [item('', ...items.flatMap(({ content }) => content))] : items
}

/** A bar of lists and boxes that only their prompts name, or nothing. */
const bar: Condition = (s) => {
  const prompted = s.dice.chance(0.6)
  const controls = numbers(0, 2 + s.dice.below(3)).map(() => {
    const [caption = '', ...texts] = s.words('facet')
    const text = s.word(s.dice.pick(['text', 'text', 'limit', 'date', 'amount'] as const))
    if (s.dice.chance(0.3)) return s.control('text', [], { text, size: s.dice.pick([6, 12, 24]) })
    if (prompted && s.dice.chance(0.3)) return s.list([], [text, ...numbers(1, 4, 10)])
    return s.list([], prompted ? [s.dice.chance(0.5) ? caption : s.phrase(s.word('any'), caption), ...texts] : texts)
  })
  const caption = s.dice.chance(0.3) ? s.word('fieldCaption') : ''
  return s.dice.chance(0.6) ? [item(caption, ...controls)] : controls.map((control) => item('', control))
}

/** A box or a list, and a checkbox that has nothing to do with it. */
const fieldThenToggle: Condition = (s) => {
  const [first] = s.dice.pick([box, list])(s)
  return [item(first?.caption ?? '', ...(first?.content ?? []), ...(toggles(s)[0]?.content ?? []))]
}

const party: Condition = (s) => {
  const captions = s.words('party')
  const kind = s.dice.pick(['list', 'list', 'text', 'number'] as const)
  const count = (caption: string) => s.control(kind, [caption], { size: 4, options: numbers(1, 6).map(String) })
  if (s.dice.chance(0.5)) return captions.map((caption) => item(caption, count(caption)))
  const follows = s.dice.chance(0.3)
  return [
    item(s.word('partyCaption'), ...captions.flatMap((word) => (follows ? [count(word), word] : [word, count(word)]))),
  ]
}

const name: Condition = (s) => {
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

const code: Condition = (s) => {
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

const optionWithValue: Condition = (s) => {
  const caption = s.word('text')
  const of = [caption]
  return [item(caption, ...s.oneOf(of, s.words('near'), 'value', 0), s.list(of, ['10', '25', '50']))]
}

const withMode: Condition = (s) => {
  const [style, modes] = [s.dice.below(6), s.words('mode')]
  const captions = new Set(numbers(0, 1 + s.dice.below(2)).map(() => s.word('text')))
  return [...captions].flatMap((caption) => {
    const of = [caption]
    const value = s.control('text', of)
    const mode =
      style === 5
        ? [s.control('checkbox', of, { duty: 'operator', text: s.word('modeToggle') })]
        : s.oneOf(of, modes, 'operator', style ? 0.4 : 1)
    if (style === 0) return [item(caption, ...mode, value)]
    if (style === 1) return [item(caption, value), item('', ...mode)]
    return [item(caption, value, ...(s.dice.chance(0.4) ? ['<br>'] : []), ...mode)]
  })
}

/** Under several boxes a match mode serves them all, and is an attribute of its own. */
const modeForAll: Condition = (s) => {
  const boxes = numbers(0, 2 + s.dice.below(2)).map(() => s.word('text'))
  const caption = s.word('modeCaption')
  return [
    ...boxes.map((word) => item(word, s.control('text', [word]))),
    item(caption, ...s.oneOf([caption], s.words('mode'), 'value')),
  ]
}

const measure: Condition = (s) => {
  const caption = s.word(s.dice.chance(0.8) ? 'amount' : 'date')
  const of = [caption]
  const value = s.control(s.dice.pick(['text', 'number'] as const), of, { size: 6 })
  const unit = () => s.list(of, s.words('unit'), { duty: 'unit' })
  const compare = () => s.oneOf(of, s.words('compare'), 'operator', 0.85)
  const ends = () => [
    { ...value, duty: 'min' as Duty },
    s.word('between'),
    s.control(value.kind, of, { size: 6, duty: 'max' }),
  ]
  return [
    item(
      caption,
      ...s.dice.pick([
        () => [value, unit()],
        () => [...compare(), value],
        () => [...compare(), value, unit()],
        () => [...ends(), unit()],
      ])(),
    ),
  ]
}

const withField: Condition = (s) => {
  const caption = s.dice.chance(0.6) ? s.word('fieldCaption') : ''
  const text = s.dice.chance(0.3) ? s.word('keywords') : ''
  const of = [caption, text].filter(Boolean).slice(0, 1)
  const [field, value] = [s.oneOf(of, s.words('fields'), 'field'), s.control('text', of, { text })]
  const mode = s.dice.chance(0.25) ? [s.list(of, s.words('mode'), { duty: 'operator' })] : []
  const gap = s.dice.pick(['', '', '<br>', s.word('inField')])
  return [item(caption, ...(s.dice.chance(0.5) ? [...field, gap, ...mode, value] : [value, gap, ...field, ...mode]))]
}

/** A shop's box with its departments, which are no fields. */
const withCategory: Condition = (s) => {
  const [caption = '', ...texts] = s.words('facet')
  const prompt = s.dice.chance(0.5) ? s.phrase(s.word('any'), caption) : s.word('any')
  const both = [
    s.control('text', [], { text: s.dice.chance(0.6) ? s.word('text') : '' }),
    s.list([], [prompt, ...texts]),
  ]
  return [item(s.dice.chance(0.4) ? s.word('fieldCaption') : '', ...(s.dice.chance(0.5) ? both : both.reverse()))]
}

const booleanRows: Condition = (s) => {
  const [fields, connectors, place, fieldFirst] = [
    s.words('fields'),
    s.words('connector'),
    s.dice.below(3),
    s.dice.chance(0.6),
  ]
  const modes = s.dice.chance(0.3) ? s.words('mode') : undefined
  const rows = 2 + s.dice.below(2)
  return numbers(0, rows).flatMap((row) => {
    const of: Captions = []
    const term = [s.list(of, fields, { duty: 'field' }), s.control('text', of)]
    if (!fieldFirst) term.reverse()
    if (modes) term.push(s.list(of, modes, { duty: 'operator' }))
    const connector = s.oneOf(of, connectors, 'connector', place === 2 ? 0.3 : 1)
    if (place === 0) return [item('', ...term, ...(row < rows - 1 ? connector : []))]
    if (row === 0) return [item('', ...term)]
    return place === 1 ? [item('', ...connector, ...term)] : [item('', ...connector), item('', ...term)]
  })
}

/** Rows of field, operator and value, whose field is a list, a text or a checkbox. */
const operatorRows: Condition = (s) => {
  const [style, columns] = [s.dice.below(3), s.words('columns')]
  return numbers(0, 1 + s.dice.below(3)).map(() => {
    const kind = style === 0 ? 'text' : s.dice.pick(['text', 'facet', 'date'] as const)
    const [caption = '', ...texts] = s.words(kind)
    const of = style === 0 ? [] : [caption]
    const operator = s.list(of, s.words(kind === 'date' ? 'spanMode' : 'rowMode'), { duty: 'operator' })
    const ends = () => (['min', 'max'] as const).map((duty) => s.control('date', of, { duty }))
    const value = kind === 'date' ? ends() : [kind === 'facet' ? s.list(of, texts) : s.control('text', of)]
    if (style === 1) return item(caption, operator, ...value)
    const field =
      style === 0
        ? s.list(of, columns, { duty: 'field' })
        : s.control('checkbox', of, { duty: 'switch', text: caption, name: 'f[]' })
    return item('', field, operator, ...value)
  })
}

const sorting: Condition = (s) => {
  const [caption, perPage] = [s.word('sort'), s.word('pageSize')]
  const of = [caption]
  const key = s.list(of, s.words('sortKeys'))
  const direction = s.oneOf(of, s.words('direction'), 'direction')
  const sort = s.dice.pick([
    [item(caption, key)],
    [item(caption, key, ...direction)],
    [item(caption, key, ...direction)],
    [item(caption, key), item(s.word('directionCaption'), ...direction)],
  ])
  return s.dice.chance(0.5) ? [...sort, item(perPage, s.list([perPage], [10, 20, 50]))] : sort
}

/** Those that their build shows, without known words and without the options of a list. */
export const PLAIN: Condition[] = [
  bar,
  bar,
  fieldThenToggle,
  toggles,
  box,
  box,
  box,
  list,
  list,
  set,
  set,
  set,
  toggles,
  setThenToggle,
  range,
  range,
  range,
  twoRanges,
  rangeWithBuckets,
  party,
]
export const WORDED: Condition[] = [boxThenLimit, dateRange, dateRange, pair, pair, pair, name, code]
export const WITH_LISTS: Condition[] = [
  date,
  trip,
  optionWithValue,
  withMode,
  withMode,
  modeForAll,
  measure,
  withField,
  withCategory,
  booleanRows,
  operatorRows,
  sorting,
]
