import { hashOf } from '../../../language/hash.ts'
import { Dice } from '../../train/dice.ts'
import type { ResultsAnswer } from '../answers.ts'
import { drawList, phrase, type SiteStyle } from './lists.ts'
import { WORDING } from './wording.ts'

const PAGES = 460
/** The last so many have nothing around their list. */
const BARE = 60
const COUNTS = [0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8, 10, 20]

const links = (texts: string[], item = 'li') =>
  texts.map((text, at) => `<${item}><a href="/to/${at}">${text}</a></${item}> `).join('')

/** Numbers, arrows or a button, on this one of so many pages. */
function drawPager(
  { dice, words, named }: SiteStyle,
  page: number,
  pages: number,
): { html: string; next: string[] | null } {
  const isScripted = dice.oneIn(4)
  const next = page === pages ? null : isScripted ? [] : [`?page=${page + 1}`]
  if (dice.oneIn(5)) return { html: next ? `<p><button>${dice.pick(words.more)}</button></p>` : '', next: next && [] }
  const to = (target: number, text: string | number) => {
    const isOff = target < 1 || target > pages
    if (target === page) return isScripted ? `<button aria-current="page">${text}</button>` : `<b>${text}</b>`
    if (isScripted) return `<button${isOff ? ' disabled' : ''}>${text}</button>`
    return isOff ? dice.pick(['', `<span>${text}</span>`]) : `<a href="?page=${target}">${text}</a>`
  }
  const style = dice.pick(['numbers', 'arrows', 'both', 'both'])
  const numbers =
    style === 'arrows'
      ? [`${words.page} ${page} / ${pages}`]
      : Array.from({ length: pages }, (_, at) => to(at + 1, at + 1))
  const parts =
    style === 'numbers'
      ? numbers
      : [to(page - 1, dice.pick(words.previous)), ...numbers, to(page + 1, dice.pick(words.next))]
  const tag = dice.pick(['nav', 'div', 'p'])
  return { html: `<${tag}${named('pagination')}>${parts.join(' ')}</${tag}>`, next }
}

/** What stands around results and is none: menus, a form, facets, a site's promises, other products. */
function drawSurroundings(site: SiteStyle) {
  const { dice, words, named } = site
  const sometimes = (times: number, html: string) => (dice.oneIn(times) ? html : '')
  const landmark = (tag: string, style: string, inner: string) =>
    dice.oneIn(3) ? `<div${named(tag)} style="${style}">${inner}</div>` : `<${tag} style="${style}">${inner}</${tag}>`
  const fields = dice.some(1 + dice.below(4), words.headings)
  const form = dice.pick([
    fields.map((name) => `<label>${name} <input></label> `).join(''),
    fields.map((name) => `<div${named('field')}><label>${name}</label><input></div>`).join(''),
    `<ul>${fields.map((name) => `<li${named('item')}><b>${name}:</b> ${links(dice.some(4 + dice.below(6), words.words), 'span')}</li>`).join('')}</ul>`,
    `<table>${fields.map((name) => `<tr><td>${name}</td><td><input></td></tr>`).join('')}</table>`,
  ])
  const facet = (name: string) =>
    `<div><h4>${name}</h4><ul>${links(dice.some(4, words.words).map((word) => `${word} (${1 + dice.below(30)})`))}</ul></div>`
  const column = () => `<div><h4>${phrase(site, 1)}</h4><ul>${links(dice.some(4, words.menu))}</ul></div>`
  const section = (name: string) =>
    `<li${named('item')}><a href="/to/${name}">${name}</a>${sometimes(3, `<ul>${links(dice.some(3, words.menu))}</ul>`)}</li>`
  const service = (name: string) => `<div><b>${name}</b><p>${phrase(site, 6)}</p></div>`
  return {
    header: landmark(
      'header',
      '',
      `<a href="/">${phrase(site, 2)}</a>${sometimes(1 + dice.below(2), landmark('nav', '', `<ul style="display:flex;gap:30px">${links(dice.some(3 + dice.below(5), words.menu))}</ul>`))}`,
    ),
    form: sometimes(1 + dice.below(2), `<form>${form}<button>${words.search}</button></form>`),
    side:
      sometimes(3, landmark('aside', 'width:220px', fields.map(facet).join(''))) ||
      sometimes(5, landmark('nav', 'width:220px', `<ul>${words.menu.map(section).join('')}</ul>`)),
    below:
      sometimes(
        5,
        `<section${named('related')}><h2>${dice.pick(words.promotions)}</h2>${drawList(site, 3 + dice.below(3), '', true).html}</section>`,
      ) + sometimes(8, `<div style="display:flex;gap:40px">${words.services.map(service).join('')}</div>`),
    footer: sometimes(
      1 + dice.below(2),
      landmark(
        'footer',
        'display:flex;gap:40px',
        dice.oneIn(2)
          ? column() + column() + column()
          : `<p>${sometimes(2, dice.pick(words.smallPrint)) || `© 2026 ${phrase(site, 2)}`}</p>${links(dice.some(3, words.menu), 'span')}`,
      ),
    ),
  }
}

function drawPage(seed: number): { id: string; html: string; answer: ResultsAnswer } {
  const dice = new Dice(seed)
  const language = dice.oneIn(3) ? 'zh' : 'en'
  const words = WORDING[language]
  const naming = dice.pick([
    (name: string) => name,
    (name: string) => name,
    (name: string) => `x${hashOf(name + seed).toString(36)}`,
    () => '',
  ])
  const site: SiteStyle = { dice, words, named: (name) => (naming(name) ? ` class="${naming(name)}"` : '') }
  const count = dice.pick(COUNTS)
  const pages = count && dice.oneIn(count > 2 ? 2 : 5) ? 2 + dice.below(5) : 1
  const page = count < 3 ? pages : 1 + dice.below(pages)
  const size = count < 3 ? 10 : count
  const total = (pages - 1) * size + count

  // Without records it is an empty answer, or the form's own page before any search.
  const isAnswer = count > 0 || !dice.oneIn(4)
  const notice = count || !isAnswer ? '' : `<p${site.named('empty')}>${dice.pick(words.none)}</p>`
  const list = drawList(site, count, notice)
  const tips = !count && dice.oneIn(3) ? `<ul>${words.tips.map((tip) => `<li>${tip}</li>`).join('')}</ul>` : ''
  const isCounted = count > 0 && !dice.oneIn(3)
  const numbers = { N: total, A: (page - 1) * size + 1, B: (page - 1) * size + count }
  const counted = dice
    .pick(words.counts)
    .replace(/(?<![A-Za-z])[NAB](?![a-z])/g, (letter) => `${numbers[letter as 'N']}`)
  const isTabbed = dice.oneIn(7)
  const tab = (texts: string[], count: number, state: string) =>
    `<a href="?tab=${count}" class="${state}">${dice.pick(texts).replace('N', `${count}`)}</a> `
  const tabs = `<div${site.named(dice.pick(['tabs', 'filter', 'switch']))}>${tab(words.tabs, total, 'active')}${tab(words.otherTabs, dice.below(40), '')}</div>`
  const statement = isCounted ? (isTabbed ? tabs : `<p${site.named('count')}>${counted}</p>`) : ''
  const pager = pages > 1 ? drawPager(site, page, pages) : { html: '', next: null }
  const results = (count || dice.oneIn(2) ? list.html : notice) + tips
  const {
    header = '',
    form = '',
    side = '',
    below = '',
    footer = '',
  } = seed < PAGES - BARE ? drawSurroundings(site) : {}
  const headline = dice.oneIn(4) ? '' : `<h1>${dice.pick(words.headlines)}</h1>`
  const main = dice.pick(['main', 'div'])
  const content = `${headline}${form}${!isTabbed && dice.oneIn(4) ? results + statement : statement + results}${pager.html}${below}`
  const html = `<!doctype html><html lang="${language}"><meta charset="utf-8"><body style="font:15px sans-serif;max-width:${dice.pick([800, 1100, 1280])}px;margin:auto">${header}<div style="display:flex">${side}<${main} style="flex:1">${content}</${main}></div>${footer}`
  return {
    id: `drawn-${seed}`,
    html,
    answer: { records: list.records, ...(count > 0 && { total: isCounted ? total : null, next: pager.next }) },
  }
}

/** Small, plain pages, of which the corpus has few: applications and little shops, with many records, one or none. */
export const drawnPages = () => Array.from({ length: PAGES }, (_, seed) => ({ ...drawPage(seed), site: null }))
