import type { MemberDuty } from '../../schema/vocabulary.ts'
import { Dice } from '../train/dice.ts'
import { type Captured, captured, type PageMarkup } from '../train/snapshots.ts'
import { PLAIN, WITH_LISTS, WORDED } from './conditions/all.ts'
import { KITS, type Kit } from './kits.ts'
import { type Captions, Sketch, type SketchedControl, type SketchedField } from './sketch.ts'

/** By the index of each control: its attribute, and its duty where that is known. */
export type MadeAnswers = Map<number | null | undefined, { of: Captions; duty?: MemberDuty }>

export interface MadePage extends PageMarkup {
  answers: Map<number, SketchedControl>
}

type Drawn = [caption: string, content: string]

const FORMS_PER_PAGE = 10

const each = (items: Drawn[], draw: (caption: string, content: string) => string): string =>
  items.map((it) => draw(...it)).join('')
const inTwos = (items: Drawn[]): Drawn[][] => items.flatMap((_, at) => (at % 2 ? [] : [items.slice(at, at + 2)]))
const cells = (caption: string, content: string): string => `<td>${caption}</td><td>${content}</td>`

const LAYOUTS = {
  table: (items) =>
    `<table cellpadding=3>${each(items, (caption, content) => `<tr>${cells(caption, content)}</tr>`)}</table>`,
  twoColumns: (items) =>
    `<table cellpadding=3>${inTwos(items)
      .map((two) => `<tr>${each(two, cells)}</tr>`)
      .join('')}</table>`,
  paragraphs: (items) => each(items, (caption, content) => `<p>${caption} ${content}</p>`),
  lines: (items) => each(items, (caption, content) => `${caption} ${content}<br>`),
  inline: (items) =>
    each(
      items,
      (caption, content) => `<span style="display:inline-block;margin:4px 14px 4px 0">${caption} ${content}</span>`,
    ),
  above: (items) =>
    each(items, (caption, content) => `<div style="margin:12px 0"><div>${caption}</div><div>${content}</div></div>`),
  grid: (items) =>
    `<div style="display:flex;flex-wrap:wrap;gap:14px 20px">${each(items, (caption, content) => `<div><div>${caption}</div>${content}</div>`)}</div>`,
  fieldsets: (items) =>
    each(items, (caption, content) =>
      caption ? `<fieldset><legend>${caption}</legend>${content}</fieldset>` : `<div>${content}</div>`,
    ),
  sidebar: (items) =>
    `<div style="width:290px">${each(items, (caption, content) => `<section style="margin:18px 0">${caption && `<h4>${caption}</h4>`}<div>${content}</div></section>`)}</div>`,
  flatSidebar: (items) =>
    `<div style="width:290px">${each(items, (caption, content) => `<div style="margin-top:14px"><b>${caption}</b></div>${content}`)}</div>`,
} satisfies Record<string, (items: Drawn[]) => string>

/** Each control is drawn between comments that hold its place in `controls`. */
async function drawForm(dice: Dice, kit: Kit, showsOptions: boolean, controls: SketchedControl[]): Promise<string> {
  const language = dice.pick(['en', 'en', 'en', 'en', 'en', 'zh', 'zh', 'zh', 'zh', 'unknown'] as const)
  const sketch = new Sketch(dice, language)
  const layout = dice.pick(Object.keys(LAYOUTS) as (keyof typeof LAYOUTS)[])
  const isSidebar = /sidebar/i.test(layout)
  const conditions =
    language === 'unknown'
      ? PLAIN
      : [...PLAIN, ...WORDED, ...(showsOptions && !isSidebar ? [...WITH_LISTS, ...WITH_LISTS] : [])]
  const items = Array.from({ length: 1 + dice.below(5) }, () => dice.pick(conditions)(sketch)).flat()
  const colon = !isSidebar && dice.chance(0.4) ? (language === 'zh' ? '：' : ':') : ''
  const [stacked, counted, wrapped] = [isSidebar || dice.chance(0.15), isSidebar && dice.chance(0.5), dice.chance(0.3)]

  async function draw(part: SketchedField['content'][number]): Promise<string> {
    if (typeof part === 'string') return part
    const html = `<!--${controls.push(part) - 1}-->${await kit.control(part)}<!--/-->`
    if (!/radio|checkbox|switch/.test(part.kind) || part.duty !== 'value')
      return wrapped ? `<span>${html}</span>` : html
    const count = counted ? ` <small>${dice.pick([`(${dice.below(300)})`, dice.below(300)])}</small>` : ''
    return stacked ? `<div>${html}${count}</div>` : html
  }

  const drawn: Drawn[] = []
  for (const { caption, content } of items) {
    const parts: string[] = []
    for (const part of content) parts.push(await draw(part))
    if (stacked && parts.length > 4 && dice.chance(0.3)) parts.push(`<div><a href="#">${sketch.word('more')}</a></div>`)
    drawn.push([caption && caption + colon, parts.join(' ')])
  }
  const framed =
    kit.item && !isSidebar && dice.chance(0.6) ? await Promise.all(drawn.map((it) => kit.item?.(...it))) : undefined
  return `<form style="margin-bottom:400px">${framed?.join('') ?? LAYOUTS[layout](drawn)}<p><button>${sketch.word('submit')}</button></p></form>`
}

function answersIn(body: string, controls: SketchedControl[]): MadePage['answers'] {
  const answers = new Map<number, SketchedControl>()
  let control: SketchedControl | undefined
  let index = 0
  for (const [, mark] of body.matchAll(/<!--(\d+|\/)-->|<(?:input|select|textarea)\b/g)) {
    if (mark) control = controls[Number(mark)]
    else if (control) answers.set(index++, control)
    else index++
  }
  return answers
}

/** Pages of random forms with known answers, in many layouts, in English, Chinese and unknown words. Always the same. */
async function madePages(): Promise<MadePage[]> {
  const made: MadePage[] = []
  for (const [name, { load, pages, showsOptions }] of Object.entries(KITS)) {
    const kit = await load()
    for (let page = 0; page < pages; page++) {
      const id = `made-${name}-${page}`
      const dice: Dice = new Dice(made.length)
      const controls: SketchedControl[] = []
      let body = ''
      for (let form = 0; form < FORMS_PER_PAGE; form++) body += await drawForm(dice, kit, showsOptions, controls)
      made.push({
        id,
        html: `<!doctype html><meta charset=utf-8>${kit.styles()}<body>${body}`,
        answers: answersIn(body, controls),
      })
    }
  }
  return made
}

let capturing: Promise<Captured<MadePage>[]> | undefined

/** They teach both groups and labels, and are drawn once for the two. */
export const madeForms = (): Promise<Captured<MadePage>[]> =>
  (capturing ??= madePages().then((pages) => captured('groups', pages)))
