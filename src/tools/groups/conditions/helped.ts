import type { MemberDuty } from '../../../schema/vocabulary.ts'
import { type Captions, type ConditionSketcher, item, numbers } from '../sketch.ts'

// A value with the controls that serve it: modes, units, fields, connectors and directions.

export const withMode: ConditionSketcher = (s) => {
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
export const modeForAll: ConditionSketcher = (s) => {
  const boxes = numbers(0, 2 + s.dice.below(2)).map(() => s.word('text'))
  const caption = s.word('modeCaption')
  return [
    ...boxes.map((word) => item(word, s.control('text', [word]))),
    item(caption, ...s.oneOf([caption], s.words('mode'), 'value')),
  ]
}

export const measure: ConditionSketcher = (s) => {
  const caption = s.word(s.dice.chance(0.8) ? 'amount' : 'date')
  const of = [caption]
  const value = s.control(s.dice.pick(['text', 'number'] as const), of, { size: 6 })
  const unit = () => s.list(of, s.words('unit'), { duty: 'unit' })
  const compare = () => s.oneOf(of, s.words('compare'), 'operator', 0.85)
  const ends = () => [
    { ...value, duty: 'min' as MemberDuty },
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

export const withField: ConditionSketcher = (s) => {
  const caption = s.dice.chance(0.6) ? s.word('fieldCaption') : ''
  const text = s.dice.chance(0.3) ? s.word('keywords') : ''
  const of = [caption, text].filter(Boolean).slice(0, 1)
  const [field, value] = [s.oneOf(of, s.words('fields'), 'field'), s.control('text', of, { text })]
  const mode = s.dice.chance(0.25) ? [s.list(of, s.words('mode'), { duty: 'operator' })] : []
  const gap = s.dice.pick(['', '', '<br>', s.word('inField')])
  return [item(caption, ...(s.dice.chance(0.5) ? [...field, gap, ...mode, value] : [value, gap, ...field, ...mode]))]
}

export const booleanRows: ConditionSketcher = (s) => {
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
export const operatorRows: ConditionSketcher = (s) => {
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

export const sorting: ConditionSketcher = (s) => {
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
