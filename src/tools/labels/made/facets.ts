import { box, choiceStyle, each, inForm, items, links, range, readyRanges, row, select } from './controls.ts'
import type { PageBuilder } from './page-builder.ts'

function captionStyle({ dice }: PageBuilder): (text: string) => string {
  return dice.pick<(text: string) => string>([
    (text) => `<h6>${text}</h6>`,
    (text) => `<h4>${text}</h4>`,
    (text) => `<div><b>${text}</b></div>`,
    (text) => `<p style="margin:6px 0">${text}</p>`,
    (text) => `<div><a href="#f">${text}</a></div>`,
    (text) => `<div><button type=button aria-expanded=true class=btn>${text}</button></div>`,
    (text) => `<button type=button style="width:100%;text-align:left">${text}</button>`,
  ])
}

/** A slider, with the figures that it shows over, beside or under it. */
function slider(sheet: PageBuilder, label: string, unit: string): string {
  const input = `<input id=${sheet.attribute([label])[0]} type=range style="width:100%">`
  const shown = sheet.dice.pick([
    `<div>20${unit} – 300${unit}</div>`,
    '<div>$ 20 - $ 300+</div>',
    row('<span>0</span><span>500</span>', 'justify-content:space-between'),
  ])
  return sheet.dice.oneIn(2) ? shown + input : input + shown
}

/** Options that are drawn as stars or swatches. */
function pictures(sheet: PageBuilder, label: string): string {
  const ids = sheet.attribute([label], [[], [], []])
  const display = sheet.dice.pick(['block', 'inline-block'])
  return each(
    ids,
    (id) =>
      `<label style="display:${display}"><input id=${id} type=checkbox> <i style="display:inline-block;width:50px;height:12px;background:gold"></i></label>`,
  )
}

/** A switch with its name before it, and perhaps a line that explains it. */
function toggle(sheet: PageBuilder): string {
  const label = sheet.say(sheet.words.switches)
  const input = `<input id=${sheet.attribute([label])[0]} type=checkbox style="width:36px;flex:none">`
  const help = sheet.dice.oneIn(2) ? `<div class=form-text>${sheet.say(sheet.words.helps)}</div>` : ''
  const name = `<div><b>${label}</b></div>`
  return sheet.dice.oneIn(3)
    ? `${name}<div>${input}</div>${help}`
    : row(`<div>${name}${help}</div>${input}`, 'justify-content:space-between')
}

export function sidebar(sheet: PageBuilder): string {
  const { dice, words } = sheet
  const [caption, choices] = [captionStyle(sheet), choiceStyle(sheet)]
  const aside = dice.pick([
    '',
    '',
    `<a href="/all">${sheet.say(words.asides)}</a>`,
    `<small>${sheet.say(words.asides)}</small>`,
  ])
  const head = (label: string) =>
    aside ? row(caption(label) + aside, 'justify-content:space-between') : caption(label)
  const facets = dice.some(2 + dice.below(2), words.lists).map(([label = '', ...options]) => {
    if (dice.oneIn(5))
      return head(label) + select(sheet, sheet.attribute([label])[0], [sheet.say(words.bareOffers), ...options], true)
    return head(label) + choices([label], options) + (dice.oneIn(3) ? links([sheet.say(words.asides)]) : '')
  })
  const [measure, unit] = dice.pick(words.ranges)
  const ready = dice.oneIn(3) ? each(readyRanges(sheet, unit).slice(0, 4), (text) => `<div>${links([text])}</div>`) : ''
  const option = sheet.say(words.switches)
  facets.push(head(measure) + (dice.oneIn(3) ? slider(sheet, measure, unit) : ready + range(sheet, measure)))
  facets.push(dice.oneIn(2) ? choices([option], [option]) : toggle(sheet) + (dice.oneIn(2) ? toggle(sheet) : ''))
  const asked = sheet.say(words.boxes)
  if (dice.oneIn(2)) facets.push(head(asked) + box(sheet.attribute([asked])[0], sheet.say(words.searches)))
  const [pictured = '', ...linked] = dice.pick(words.lists)
  facets.push(
    head(pictured) +
      (dice.oneIn(2)
        ? pictures(sheet, pictured)
        : each(linked, (text, at) => `<div><a href="/list?g=${at}">${text}</a> (${at + 7})</div>`)),
  )
  const wrap = dice.pick([
    (html: string) => `<div style="margin:18px 0">${html}</div>`,
    (html: string) => `${html}<hr>`,
  ])
  const title = dice.oneIn(3) ? '' : `<h3>${sheet.say(words.filters)}</h3>`
  return inForm(sheet, title + each(dice.some(facets.length, facets), wrap))
}

/** Rows of a caption and its links, as Chinese shops have them. Boxes or checkboxes may stand among them. */
export function filterRows(sheet: PageBuilder): string {
  const { dice, words } = sheet
  const all = sheet.say(words.bareOffers.slice(0, 2))
  const colon = dice.pick(['', '：'])
  const [outer, head, rest] = dice.pick([
    ['dl', 'dt', 'dd'],
    ['div', 'div', 'div'],
    ['div', 'b', 'span'],
  ])
  const line = (label: string, html: string) =>
    `<${outer} style="display:flex;align-items:center;margin:8px 0"><${head} style="width:100px">${label}${colon}</${head}><${rest} style="margin:0">${html}</${rest}></${outer}>`
  const offer = dice.pick([
    links,
    (texts: string[]) => each(texts, (text) => `<div style="display:inline-block;margin-right:14px">${text}</div>`),
  ])
  const lists = dice.some(2, words.lists).map(([label = '', ...options]) => {
    if (dice.oneIn(2)) return line(label, offer(options))
    const ids = sheet.attribute(
      [label],
      options.map((option) => [option]),
    )
    return line(
      label,
      offer([all]) + each(ids, (id, at) => `<input id=${id} type=checkbox> ${offer([options[at] ?? ''])}`),
    )
  })
  const ranges = dice
    .some(1 + dice.below(2), words.ranges)
    .map(([label, unit]) => line(label, offer([all, ...readyRanges(sheet, unit)]) + range(sheet, label)))
  // Nothing in the last row goes by the captions over it.
  const ends = sheet.attribute([], [[], []]).map((id) => box(id, '', '50px'))
  const ticks = each(
    dice.some(3, words.switches),
    (text) => `<input id=${sheet.attribute([text])[0]} type=checkbox><span>${text}</span>`,
  )
  const menus = each(items(sheet, 3, false), ({ control }) => `<div style="width:150px">${control}</div>`)
  const last = dice.pick([
    '',
    row(links(dice.some(3, words.orders)) + ends.join('-') + ticks),
    row(ticks),
    row(menus),
    line(sheet.say(words.filters), row(menus)),
  ])
  return `<div>${dice.some(4, [...lists, ...ranges]).join('')}${last}</div>`
}
