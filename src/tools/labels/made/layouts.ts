import type { FormsAnswer, LabelledPage } from '../../train/corpus.ts'
import { Dice } from '../../train/dice.ts'
import { each } from './controls.ts'

// Forms in made-up words, drawn in layouts that the corpus shows seldom or never. They teach layout alone.

interface Item {
  label: string
  control: string
  hint: string
}

type Layout = (items: Item[]) => string

const row = (items: Item[], cell: (item: Item) => string): string =>
  `<tr>${each(items, (item) => `<td>${cell(item)}</td>`)}</tr>`
const inTwos = (items: Item[]): Item[][] => items.flatMap((_, at) => (at % 2 ? [] : [items.slice(at, at + 2)]))
const small = (hint: string): string => (hint ? `<small style="color:#777">${hint}</small>` : '')

export const LAYOUTS: Record<string, Layout> = {
  left: (items) =>
    `<table>${each(items, (i) => `<tr><td>${i.label}</td><td>${i.control} ${small(i.hint)}</td></tr>`)}</table>`,
  farLeft: (items) =>
    each(
      items,
      (i) =>
        `<div style="display:flex;margin:8px 0"><div style="width:340px">${i.label}</div><div>${i.control}<br>${small(i.hint)}</div></div>`,
    ),
  twoColumns: (items) =>
    `<table cellpadding=4>${inTwos(items)
      .map((pair) => `<tr>${each(pair, (i) => `<td style="text-align:end">${i.label}</td><td>${i.control}</td>`)}</tr>`)
      .join('')}</table>`,
  inline: (items) => each(items, (i) => `${i.label} <span>${i.control}</span> `),
  above: (items) =>
    each(
      items,
      (i) => `<div style="margin-bottom:12px"><div>${i.label}</div>${i.control}<div>${small(i.hint)}</div></div>`,
    ),
  aboveWithHint: (items) =>
    each(
      items,
      (i) => `<div style="margin-bottom:14px"><b>${i.label}</b><div>${small(i.hint)}</div>${i.control}</div>`,
    ),
  lines: (items) => each(items, (i) => `${i.label}<br>${i.control}<br>`),
  headings: (items) => `<table>${row(items, (i) => i.label)}${row(items, (i) => i.control)}</table>`,
  centredHeadings: (items) =>
    `<table style="text-align:center">${inTwos(items)
      .map((pair) => row(pair, (i) => `<b>${i.label}</b>`) + row(pair, (i) => i.control))
      .join('')}</table>`,
  below: (items) =>
    `<div style="display:flex;gap:16px">${each(items, (i) => `<div>${i.control}<div>${i.label}</div></div>`)}</div>`,
  belowStacked: (items) =>
    each(items, (i) => `<div style="margin-bottom:18px">${i.control}<div>${i.label}</div></div>`),
  footings: (items) => `<table>${row(items, (i) => i.control)}${row(items, (i) => i.label)}</table>`,
  right: (items) => each(items, (i) => `<div style="margin:8px 0">${i.control} <span>${i.label}</span></div>`),
  inlineRight: (items) => each(items, (i) => `${i.control} ${i.label} `),
  captioned: (items) =>
    `<div>Vaklu:<br>${each(items.slice(0, 2), (i) => `${i.label} ${i.control} `)}</div><div><b>Gorka</b>${each(items.slice(2), (i) => `<div>${i.label} ${i.control}</div>`)}</div>`,
  floating: (items) =>
    `<style>input,select{height:44px;width:240px}</style>${each(items, (i) => `<div style="position:relative;margin:6px 0">${i.control}<span style="position:absolute;inset-inline-start:10px;top:4px">${i.label}</span></div>`)}`,
  reversed: (items) =>
    each(
      items,
      (i) =>
        `<div style="display:flex;flex-direction:column-reverse;width:400px;margin:8px 0"><div>${i.control}</div><span>${i.label}</span></div>`,
    ),
  gridOrder: (items) => {
    const place = (html: string, at: number, column: number) =>
      `<div style="grid-area:${at + 1}/${column}">${html}</div>`
    const labels = items.map((i, at) => place(i.label, at, 1)).reverse()
    return `<div style="display:grid;grid-template-columns:150px 420px;gap:8px">${each(items, (i, at) => place(i.control, at, 2))}${labels.join('')}</div>`
  },
  twoStacks: (items) => {
    const stack = (part: (item: Item) => string) =>
      `<div>${each(items, (i) => `<div style="height:32px">${part(i)}</div>`)}</div>`
    return `<div style="display:flex;gap:20px">${stack((i) => i.label)}${stack((i) => i.control)}</div>`
  },
  staleFor: (items) => each(items, (i) => `<p><label for="c0">${i.label}</label> ${i.control}</p>`),
  shiftedFor: (items) =>
    each(items, (i, at) => `<p><label for="c${(at + 1) % items.length}">${i.label}</label> ${i.control}</p>`),
}

const BOXES_ONLY = /^(floating|right|inlineRight|below|belowStacked|footings|staleFor|shiftedFor)$/
const SYLLABLES = {
  ltr: ['ka', 'lu', 'mer', 'dov', 'shi', 'pra', 'ne', 'zol', 'vak', 'ubi', 'gor', 'ty'],
  rtl: ['כא', 'לו', 'מר', 'דב', 'שי', 'פר', 'נה', 'זל', 'וק', 'אב', 'גר', 'טי'],
}

/** A form in one of the layouts, with its right answer. The same seed draws the same form. */
export function drawnForm(layout: string, seed: number): LabelledPage<FormsAnswer> {
  const dice = new Dice(seed)
  const below = (limit: number): number => dice.below(limit)
  const direction = below(4) ? 'ltr' : 'rtl'
  const syllables = SYLLABLES[direction]
  let words = 0
  const word = (): string =>
    `${syllables[below(12)]}${syllables[words++ % 12]}${syllables[Math.floor(words / 12) % 12]}`
  const text = (count: number): string => Array.from({ length: count }, word).join(' ')
  const colon = below(3) === 0 ? ':' : ''
  const leadingOptions = below(5) === 0
  const attributes: FormsAnswer['forms'][number]['attributes'] = []
  let index = 0
  const items = Array.from({ length: 2 + below(3) }, (_, at): Item => {
    const label = text(1 + below(2))
    const controls: Record<number, string[]> = {}
    attributes.push({ label: [label], controls })
    const kind = below(BOXES_ONLY.test(layout) ? 3 : 4)
    if (kind < 3) controls[index++] = []
    const choice = (): string => {
      const option = word()
      controls[index++] = [option]
      const radio = `<input type=radio name=r${at}>`
      return leadingOptions && layout !== 'inline' ? `${option} ${radio} ` : `${radio}${option} `
    }
    const list = `<select id=c${at} name=f${at}><option>${word()}<option>${word()}</select>`
    const control =
      kind < 2 ? `<input id=c${at} name=f${at} size=${8 + below(14)}>` : kind === 2 ? list : choice() + choice()
    return { label: label + colon, control, hint: below(3) === 0 ? text(2 + below(5)) : '' }
  })
  const opening = ['', `<h2>${text(2)}</h2>`, `<p>${text(9)}.</p>`][below(3)]
  const body = `${opening}${LAYOUTS[layout]?.(items)}<p><button>${word()}</button></p>`
  const html = `<!doctype html><meta charset=utf-8><body dir=${direction}><form>${body}</form>`
  return { id: `${layout}-${seed}`, html, answer: { forms: [{ attributes }] } }
}
