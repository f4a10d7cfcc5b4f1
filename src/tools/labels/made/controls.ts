import type { PageBuilder } from './page-builder.ts'

// The class names are Bootstrap's. A page without Bootstrap styles them itself.

export const each = <Item>(items: Item[], draw: (item: Item, at: number) => string): string => items.map(draw).join('')

export const box = (id = '', placeholder = '', width = ''): string =>
  `<input id=${id} class=form-control placeholder="${placeholder}" style="${width && `width:${width};flex:none`}">`

export function select({ dice }: PageBuilder, id = '', options: string[], opensWithPrompt: boolean): string {
  const value = opensWithPrompt ? dice.pick([' value=""', ' value=0', '']) : ''
  return `<select id=${id} class=form-select>${each(options, (text, at) => `<option${at ? '' : value}>${text}`)}</select>`
}

export const button = (sheet: PageBuilder): string =>
  `<button class="btn btn-primary">${sheet.say(sheet.words.buttons)}</button>`

export interface MadeField {
  label: string
  id: string
  control: string
}

/** Boxes and lists. One with a label in sight may prompt in any way; one without is named by its prompt. */
export function items(sheet: PageBuilder, count: number, labelled: boolean, prompting = true): MadeField[] {
  const { dice, words } = sheet
  return dice.some(count, [...words.boxes.map((label) => [label]), ...words.lists]).map(([label = '', ...options]) => {
    const [naming, bare] = options.length ? [words.offers, words.bareOffers] : [words.asks, words.bareAsks]
    const prompt = prompting
      ? sheet.say(labelled ? dice.pick([naming, bare, options.length ? bare : words.searches, ['']]) : naming, label)
      : ''
    const [id = ''] = sheet.attribute(labelled ? [label] : [prompt, label])
    const control = options.length
      ? select(sheet, id, prompt ? [prompt, ...options] : options, prompt !== '')
      : box(id, prompt)
    return { label, id, control }
  })
}

/** Radios or checkboxes, as one site draws them all. */
export function choiceStyle(sheet: PageBuilder): (label: string[], options: string[]) => string {
  const { dice } = sheet
  const count = dice.pick([
    '',
    '',
    ' (#)',
    ' <small>#</small>',
    '<span style="float:right">#</span>',
    '<span style="float:right">(#)</span>',
  ])
  const draw = dice.pick<(input: string, id: string, text: string, count: string) => string>([
    (input, id, text, count) => `<div class=form-check>${input} <label for=${id}>${text}</label>${count}</div>`,
    (input, _, text, count) =>
      `<label style="display:block">${input} <span style="display:inline-block">${text}</span>${count}</label>`,
    (input, _, text, count) => `<div>${input} <a href="/f">${text}</a>${count}</div>`,
    (input, _, text, count) =>
      `<div><span>${input}</span> <span style="display:inline-block">${text}</span>${count}</div>`,
    (input, _, text) => `<div style="display:flex;justify-content:space-between"><span>${text}</span>${input}</div>`,
  ])
  return (label, options) => {
    const ids = sheet.attribute(
      label,
      options.map((option) => [option]),
    )
    const type = options.length > 1 && dice.oneIn(3) ? 'radio' : 'checkbox'
    return each(ids, (id, at) =>
      draw(
        `<input id=${id} type=${type} name=${ids[0]} class=form-check-input>`,
        id,
        options[at] ?? '',
        sheet.say([count]),
      ),
    )
  }
}

/** Two boxes, which the caption names unless they have words of their own. */
export function range(sheet: PageBuilder, label: string): string {
  const ends = sheet.dice.oneIn(2) ? sheet.dice.pick(sheet.words.ends) : ['', '']
  const [low, high] = sheet.attribute(
    [label],
    ends.map((end) => (end ? [end] : [])),
  )
  const dash = sheet.dice.pick(['-', '–', '~'])
  return `<span style="display:inline-flex;gap:6px;align-items:center">${box(low, ends[0], '70px')}<span>${dash}</span>${box(high, ends[1], '70px')}</span>`
}

export const readyRanges = ({ dice }: PageBuilder, unit: string): string[] =>
  Array.from({ length: 3 + dice.below(4) }, (_, at) => `${at * 500}-${at * 500 + 499}${unit}`)

export const row = (html: string, style = ''): string =>
  `<div style="display:flex;gap:12px;align-items:center;margin:10px 0;${style}">${html}</div>`
export const links = (texts: string[]): string =>
  each(texts, (text, at) => `<a href="/list?f=${at}" style="margin-right:14px">${text}</a>`)
export const inForm = ({ dice }: PageBuilder, html: string): string =>
  dice.oneIn(2) ? `<form action="/s">${html}</form>` : `<div>${html}</div>`
