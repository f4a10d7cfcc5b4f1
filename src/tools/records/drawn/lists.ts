import type { Dice } from '../../train/dice.ts'
import type { ResultTexts } from './wording.ts'

/** What one site keeps to on all its pages. */
export interface SiteStyle {
  dice: Dice
  words: ResultTexts
  /** The class attribute for a part: telling, meaningless or absent. */
  named(name: string): string
}

/** One record's parts, as markup. Those that the site does not show are empty. */
interface Item {
  title: string
  link: string
  href: string
  picture: string
  person: string
  state: string
  date: string
  summary: string
  price: string
  action: string
}

const PRICE = /P(?![a-zR:])/

export const phrase = ({ dice, words }: SiteStyle, length: number): string =>
  dice.some(length, words.words).join(words.space)

/** Returns the function that writes a price as the site does, now and then beside an old price or a charge. */
function priceWriter({ dice, words, named }: SiteStyle) {
  const [money, now, old, extra] = [words.money, words.now, words.old, words.extras].map((forms) =>
    dice.pick(forms),
  ) as [string, string, string, string]
  const [hasCents, isRaised, isStruck, isOldFirst] = [!dice.oneIn(3), dice.oneIn(6), !dice.oneIn(3), dice.oneIn(2)]
  const [hasOld, hasExtra, tag] = [dice.oneIn(2), dice.oneIn(3), dice.pick(['span', 'b', 'div'])]
  const written = (whole: number) =>
    money.replace(
      'P',
      hasCents ? `${whole}${isRaised ? '<sup>95</sup>' : money.endsWith('€') ? ',95' : '.95'}` : `${whole}`,
    )
  return () => {
    const whole = 12 + dice.below(400)
    const present = `<${tag}${named('price')}>${now.replace(PRICE, () => written(whole))}</${tag}>`
    const before = isStruck
      ? `<s>${written(whole + 9)}</s>`
      : `<span${named('old-price')}>${old.replace(PRICE, () => written(whole + 9))}</span>`
    const parts = hasOld && dice.oneIn(2) ? (isOldFirst ? [before, present] : [present, before]) : [present]
    if (hasExtra) parts.push(`<small>${extra.replace(PRICE, () => written(2 + dice.below(9)))}</small>`)
    return { html: parts.join(' '), price: `${whole}${hasCents ? '.95' : ''}` }
  }
}

const wrap = (tag: string, attributes: string, inner: string) => (inner ? `<${tag}${attributes}>${inner}</${tag}>` : '')
const joined = (separator: string, ...parts: string[]) => parts.filter(Boolean).join(separator)

interface Layout {
  record(item: Item): string
  /** Puts the records, or what is said in their place, into their holder. */
  holder(records: string[], notice: string): string
}

/** The stretch of the layouts that promotions take too. */
const CARDS = [2, 9]

function layouts(site: SiteStyle, shown: Item): Layout[] {
  const { dice, words, named } = site
  const [heading, block, separator] = [
    dice.pick(['h2', 'h3', 'h4', 'div']),
    dice.pick(['div', 'article', 'div']),
    dice.pick([' · ', ', ', ' — ', ' ']),
  ]
  const [record, list] = [
    named(dice.pick(['result', 'card', 'item', 'product', 'row', 'book'])),
    named(dice.pick(['results', 'list', 'grid', 'shelf'])),
  ]
  const details = (item: Item) =>
    joined(
      separator,
      wrap('span', named('author'), item.person),
      wrap('span', named('status'), item.state),
      wrap('span', named('date'), item.date),
    )
  const body = (item: Item, title = item.link) =>
    wrap(heading, named('title'), title) +
    wrap('div', named('meta'), details(item)) +
    wrap('p', '', item.summary) +
    wrap('div', '', item.price)
  const within =
    (tag: string, style = '') =>
    (records: string[], notice: string) =>
      `<${tag}${list} style="${style}">${records.join('')}</${tag}>${notice}`
  const grid = 'display:grid;grid-template-columns:repeat(4,1fr);gap:16px'
  const columns = (['link', 'person', 'state', 'date', 'price', 'action'] as const).flatMap((key, at) =>
    shown[key] ? [{ key, name: at ? (words.headings[at] ?? '') : dice.pick(words.otherTitles) }] : [],
  )
  const [isTicked, isNumbered, headCell] = [dice.oneIn(4), dice.oneIn(4), dice.pick(['th', 'th', 'th', 'td'])]
  const cells = (tag: string, style: string, texts: string[]) =>
    texts.map((text) => `<${tag} style="${style}">${text}</${tag}>`).join('')
  const names = [...(isTicked ? [''] : []), ...(isNumbered ? ['#'] : []), ...columns.map(({ name }) => name)]
  const values = (item: Item) => [
    ...(isTicked ? ['<input type="checkbox">'] : []),
    ...(isNumbered ? [`${dice.below(900)}`] : []),
    ...columns.map(({ key }) => item[key]),
  ]
  const table: Layout = {
    record: (item) => `<tr>${cells('td', 'padding:6px', values(item))}</tr>`,
    holder: (records, notice) =>
      `<table${list} width="${dice.pick(['100%', ''])}">${wrap(dice.pick(['thead', 'tbody']), '', `<tr>${cells(headCell, 'font-weight:bold', names)}</tr>`)}${records.join('')}${notice && `<tr><td colspan="9">${notice}</td></tr>`}</table>`,
  }
  return [
    table,
    table,
    {
      record: (item) => `<li${record}>${joined(separator, item.link, details(item), item.price)}</li>`,
      holder: within(dice.pick(['ul', 'ol'])),
    },
    { record: (item) => `<li${record}>${item.picture}${body(item)}${item.action}</li>`, holder: within('ul') },
    {
      record: (item) =>
        `<${block}${record} style="display:flex;gap:12px">${item.picture}<div>${body(item)}</div>${item.action}</${block}>`,
      holder: within('div'),
    },
    {
      record: (item) => `<${block}${record}>${item.picture}${body(item)}${item.action}</${block}>`,
      holder: within('div', grid),
    },
    {
      record: (item) => `<${block}${record}>${body(item)}</${block}>`,
      holder: (records, notice) => records.join('') + notice,
    },
    {
      record: (item) => `<a${record} href="${item.href}">${item.picture}${body(item, item.title)}</a>`,
      holder: within('div', grid),
    },
    {
      record: (item) => `<div${record} style="width:30%">${item.picture}${body(item)}</div>`,
      holder: (records, notice) =>
        within('div')(
          records.flatMap((_, at) =>
            at % 3 ? [] : `<div${named('row')} style="display:flex">${records.slice(at, at + 3).join('')}</div>`,
          ),
          notice,
        ),
    },
    {
      record: (item) =>
        `<dt>${item.link}</dt><dd>${joined(' ', details(item), item.summary, item.price) || phrase(site, 5)}</dd>`,
      holder: within('dl'),
    },
    {
      record: (item) =>
        `<tr><td>${item.link}</td><td>${item.price}</td></tr><tr><td colspan="2"><small>${details(item)} ${phrase(site, 6)}</small></td></tr>`,
      holder: within('table'),
    },
    {
      record: (item) => `<h3>${item.link}</h3><p>${details(item)} ${phrase(site, 8)}</p>${wrap('p', '', item.price)}`,
      holder: within('div'),
    },
    {
      record: (item) => `<div${record} style="display:flex">${cells('div', 'flex:1', values(item))}</div>`,
      holder: (records, notice) =>
        within('div')(
          [
            `<div${named('row head')} style="display:flex;font-weight:bold">${cells('div', 'flex:1', names)}</div>`,
            ...records,
          ],
          notice,
        ),
    },
  ]
}

/** A list of so many records in one of many layouts, with its right answers. */
export function drawList(site: SiteStyle, count: number, notice = '', isPromotion = false) {
  const { dice, words, named } = site
  const has = {
    link: !dice.oneIn(5),
    picture: dice.oneIn(2),
    person: !dice.oneIn(4),
    state: dice.oneIn(2),
    date: dice.oneIn(2),
    summary: dice.oneIn(3),
    price: !dice.oneIn(3),
    action: dice.oneIn(3),
  }
  const [writePrice, action] = [priceWriter(site), dice.pick(words.actions)]
  const draw = (at: number) => {
    const [title, href, { html, price }] = [
      phrase(site, 1 + dice.below(4)),
      `/item/${at}${dice.below(99)}`,
      writePrice(),
    ]
    const item: Item = {
      title,
      href,
      link: has.link ? `<a href="${href}">${title}</a>` : `<strong>${title}</strong>`,
      picture: has.picture ? `<img src="${href}.jpg" width="90" height="110">` : '',
      person: has.person || !has.price ? dice.pick(words.people) : '',
      state: has.state ? dice.pick(words.states) : '',
      date: has.date ? `202${dice.below(7)}-0${1 + dice.below(9)}-1${dice.below(9)}` : '',
      summary: has.summary ? phrase(site, 8 + dice.below(10)) : '',
      price: has.price ? html : '',
      action: has.action ? `<button${named('btn')}>${action}</button>` : '',
    }
    return { item, title, price: has.price ? price : null }
  }
  const layout = dice.pick(layouts(site, draw(0).item).slice(...(isPromotion ? CARDS : [])))
  const records = Array.from({ length: count }, (_, at) => draw(at)).map(({ item, ...answer }) => ({
    ...answer,
    html: layout.record(item),
  }))
  return {
    html: layout.holder(
      records.map(({ html }) => html),
      notice,
    ),
    records: records.map(({ html, ...answer }) => ({ ...answer, text: html.replace(/<[^>]*>/g, '') })),
  }
}
