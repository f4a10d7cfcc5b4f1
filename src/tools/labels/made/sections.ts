import { box, button, each, inForm, items, links, type MadeField, range, row, select } from './controls.ts'
import type { PageBuilder } from './page-builder.ts'

/** A box that its placeholder names, whatever stands beside it. */
function searchBox(sheet: PageBuilder, width: string): string {
  const prompt = sheet.say(sheet.words.searches)
  return box(sheet.attribute([prompt])[0], prompt, width)
}

export function header(sheet: PageBuilder): string {
  const { dice, words } = sheet
  const site = sheet.say(words.sites)
  const logo = dice.pick([
    `<b style="font-size:26px">${site}</b>`,
    `<span>${site}</span>`,
    `<h1>${site}</h1>`,
    links([site]),
  ])
  const menu = dice.some(2 + dice.below(3), words.menus)
  const tabs = each(menu, (text) => `<div>${text}</div>`)
  const search = searchBox(sheet, dice.pick(['240px', '480px'])) + (dice.oneIn(3) ? '' : button(sheet))
  const layouts = [
    () => row(logo + inForm(sheet, row(search)) + links(menu)),
    () => row(logo + search + links(menu)),
    () =>
      row(
        `${logo}<div>${row(search)}<div>${sheet.say(words.popular)} ${links(dice.some(3, words.titles))}</div></div>`,
      ),
    () => row(logo + tabs + inForm(sheet, row(search))),
    () => row(logo + inForm(sheet, row(tabs) + row(search) + links(dice.some(3, words.titles)))),
    () => row(logo + inForm(sheet, row(`<div>${menu[0]}</div>${search}`))),
  ]
  return dice.oneIn(2) ? `<header>${dice.pick(layouts)()}</header>` : dice.pick(layouts)()
}

/** The fields of a home page's or an admin table's form. */
export function fields(sheet: PageBuilder): string {
  const { dice, words } = sheet
  const declared = dice.oneIn(3)
  const tag = dice.pick(['div', 'div', 'p', 'h6', 'label', 'strong'])
  const name = ({ id, label }: MadeField, style = '') =>
    `<${declared ? `label for=${id}` : tag} style="display:block;margin:0;${style}">${label}</${declared ? 'label' : tag}>`
  const help = () => (dice.oneIn(2) ? `<div class=form-text>${sheet.say(words.helps)}</div>` : '')
  const cells = (list: MadeField[], draw: (item: MadeField) => string) =>
    row(
      each(
        list,
        (item) => `<div style="width:${list.length > 3 ? 300 : 250}px;position:relative">${draw(item)}</div>`,
      ) + button(sheet),
      'flex-wrap:wrap;align-items:start',
    )
  const count = 2 + dice.below(4)
  const remark = dice.pick(['', `<div><i>(${sheet.say(words.asides)})</i></div>`])
  const sort = `<div><small>${sheet.say(words.boxes)}</small></div>`
  const body = dice.pick([
    () => cells(items(sheet, count, true), (item) => name(item) + item.control + help()),
    () => cells(items(sheet, count, true), (item) => name(item, 'font-weight:bold') + help() + item.control),
    () =>
      cells(items(sheet, count, true), (item) =>
        row(name(item, 'flex:none;width:90px;text-align:right') + item.control),
      ),
    () =>
      cells(
        items(sheet, count, true, false),
        (item) => item.control + name(item, 'position:absolute;left:10px;top:-9px;font-size:12px'),
      ),
    () =>
      cells(
        items(sheet, count, true),
        (item) =>
          `${name(item, 'position:absolute;left:12px;top:2px;font-size:12px')}<div class=tall>${item.control}</div>`,
      ),
    () => cells(items(sheet, count, false), (item) => item.control),
    () => cells(items(sheet, count, false), (item) => item.control + help()),
    () =>
      `<div style="width:280px">${each(items(sheet, count, false), (item) => row(item.control))}${button(sheet)}</div>`,
    () =>
      `<table>${each(items(sheet, count, true), (item) => `<tr><td>${name(item)}${sort}${remark}<td><div>${sheet.say(words.helps)}</div>${item.control}`)}</table>${button(sheet)}`,
    () =>
      each(items(sheet, count, true), (item) =>
        row(`<div style="width:280px">${name(item)}${help()}</div><div>${item.control}</div>`),
      ) + button(sheet),
  ])()
  const [measure] = dice.pick(words.ranges)
  const bounds = dice.oneIn(3)
    ? `<div>${name({ id: 'none', label: measure, control: '' })}${range(sheet, measure)}</div>`
    : ''
  const title = sheet.say(dice.pick([words.titles, words.titles, words.filters]))
  const opening = dice.pick([
    '',
    `<h2>${title}</h2>`,
    `<h5>${title}</h5>`,
    `<div><b>${title}</b></div>`,
    `<h2>${title}</h2><p>${sheet.say(words.helps)}</p>`,
  ])
  return dice.oneIn(2) ? opening + inForm(sheet, body + bounds) : inForm(sheet, opening + body + bounds)
}

/** An admin screen's menu, which stands level with the fields beside it. */
export function sideMenu({ dice, words }: PageBuilder): string {
  const draw = dice.pick([links, ([text]: string[]) => `<span>${text}</span>`])
  return each(dice.some(8, words.menus), (text) => `<div style="padding:8px 0">${draw([text])}</div>`)
}

/** The bar over a list of results, with a heading, a count or a path that names nothing in it. */
export function toolbar(sheet: PageBuilder): string {
  const { dice, words } = sheet
  const [count, title, label] = [sheet.say(words.counts), sheet.say(words.titles), sheet.say(words.sorts)]
  const opening = dice.pick([
    `<div>${count}</div>`,
    `<h5>${count}</h5>`,
    `<h4>${title} <small>${count}</small></h4>`,
    `<h4>${title}</h4>`,
    `<div>${each(dice.some(3, words.menus), (text) => `<div style="display:inline-block">${text}</div> &gt; `)}</div>`,
  ])
  const orders = dice.some(4, words.orders)
  const tag = dice.pick(['span', 'label', 'h6'])
  const closing = dice.pick([
    () =>
      row(`<${tag} style="flex:none">${label}</${tag}>${select(sheet, sheet.attribute([label])[0], orders, false)}`),
    () => `<div>${select(sheet, sheet.attribute([label])[0], [label, ...orders], true)}</div>`,
    () => `<div>${select(sheet, sheet.attribute([])[0], orders, false)}</div>`,
    () =>
      `<div>${select(
        sheet,
        sheet.attribute([label])[0],
        orders.map((order) => `${label} ${order}`),
        false,
      )}</div>`,
    () =>
      row(
        `<span>${label}</span><select id=${sheet.attribute([label])[0]} data-placeholder="${orders[0]}" title="${orders[0]}">${each(orders, (order) => `<option>${order}`)}</select>`,
      ),
    () => row(each([orders, ['12', '24', '48']], (options) => select(sheet, sheet.attribute([])[0], options, false))),
    () => searchBox(sheet, '220px'),
    () => each(orders, (text) => `<div>${text}</div>`) + searchBox(sheet, '220px'),
  ])()
  const results = each(
    dice.some(3, words.titles),
    (text) => `<div style="width:240px"><h5>${text}</h5><p>${sheet.say(words.helps)}</p></div>`,
  )
  const table = `<table width=100%><tr>${each(dice.some(5, words.boxes), (text) => `<th>${text}`)}</table>`
  return (
    row(opening + closing, dice.pick(['', 'justify-content:space-between'])) + (dice.oneIn(3) ? table : row(results))
  )
}
