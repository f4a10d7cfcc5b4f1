import { type ConditionSketcher, item, numbers } from '../sketch.ts'

// Controls that stand alone, and the neighbours that only look like a group.

export const box: ConditionSketcher = (s) => {
  const caption = s.word(s.dice.pick(['text', 'text', 'text', 'amount', 'date', 'limit'] as const))
  const size = s.dice.pick([6, 12, 20, 30])
  return [item(caption, s.control('text', [caption], { size, text: s.dice.chance(0.2) ? s.word('enter') : '' }))]
}

/** A limit after a box reads like the upper end of a range. */
export const boxThenLimit: ConditionSketcher = (s) => {
  const caption = s.word('limit')
  return [...box(s), item(caption, s.control('text', [caption], { size: s.dice.pick([6, 20]) }))]
}

export const list: ConditionSketcher = (s) => {
  const [caption = '', ...options] = s.dice.chance(0.75)
    ? s.words('facet')
    : [s.word(s.dice.pick(['amount', 'limit'] as const)), '1', '2', '3', '4']
  return [item(caption, s.list([caption], s.dice.chance(0.6) ? [s.word('any'), ...options] : options))]
}

/** Neighbours that are alike, and yet conditions of their own. */
export const pair: ConditionSketcher = (s) => {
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
export const bar: ConditionSketcher = (s) => {
  const prompted = s.dice.chance(0.75)
  const controls = numbers(0, 2 + s.dice.below(4)).map(() => {
    const [caption = '', ...texts] = s.words('facet')
    const text = s.word(s.dice.pick(['text', 'text', 'limit', 'date', 'amount'] as const))
    if (s.dice.chance(0.3)) return s.control('text', [text], { text, size: s.dice.pick([6, 12, 24]) })
    if (prompted && s.dice.chance(0.3)) return s.list([text], [text, ...numbers(1, 4, 10)])
    const prompt = s.dice.chance(0.6) ? caption : s.phrase(s.word('any'), caption)
    return prompted ? s.list([prompt], [prompt, ...texts]) : s.list([], texts)
  })
  const caption = s.dice.chance(0.4) ? s.word('barCaption') : ''
  return s.dice.chance(0.7) ? [item(caption, ...controls)] : controls.map((control) => item('', control))
}

export const party: ConditionSketcher = (s) => {
  const captions = s.words('party')
  const kind = s.dice.pick(['list', 'list', 'text', 'number'] as const)
  const count = (caption: string) => s.control(kind, [caption], { size: 4, options: numbers(1, 6).map(String) })
  if (s.dice.chance(0.5)) return captions.map((caption) => item(caption, count(caption)))
  const follows = s.dice.chance(0.3)
  return [
    item(s.word('partyCaption'), ...captions.flatMap((word) => (follows ? [count(word), word] : [word, count(word)]))),
  ]
}

/** Each box holds a whole span, as a slider's or a calendar's does, and the programmer has numbered them. */
export const spans: ConditionSketcher = (s) => {
  const [stem, topic, size] = [s.stem(), s.dice.pick(['amount', 'amount', 'date'] as const), 8 + s.dice.below(24)]
  const captions = new Set(numbers(0, 2 + s.dice.below(2)).map(() => s.word(topic)))
  return [...captions].map((caption, at) =>
    item(caption, s.control('text', [caption], { size, name: at ? `${stem}${at + 1}` : stem })),
  )
}

/** A shop's box with its departments, which are no fields. */
export const withCategory: ConditionSketcher = (s) => {
  const [caption = '', ...texts] = s.words('facet')
  const prompt = s.dice.chance(0.5) ? s.phrase(s.word('any'), caption) : s.word('any')
  const both = [
    s.control('text', [], { text: s.dice.chance(0.6) ? s.word('text') : '' }),
    s.list([], [prompt, ...texts]),
  ]
  return [item(s.dice.chance(0.4) ? s.word('fieldCaption') : '', ...(s.dice.chance(0.5) ? both : both.reverse()))]
}
