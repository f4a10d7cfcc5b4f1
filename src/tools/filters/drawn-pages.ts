import { Dice } from '../train/dice.ts'
import type { PageMarkup } from '../train/snapshots.ts'
import type { CustomCondition } from './examples.ts'
import { WORDINGS } from './wording.ts'

/** A caption, and its items as markup. */
type Block = (caption: string, items: string[], name: string) => string

const each = (items: string[], tag: string): string => items.map((item) => `<${tag}>${item}</${tag}>`).join('')

const STACKED: Block[] = [
  (caption, items, name) => `<h3>${caption}</h3><ul class="${name}">${each(items, 'li')}</ul>`,
  (caption, items, name) =>
    `<div class="${name}"><div><h4>${caption}</h4></div><div><ul>${each(items, 'li')}</ul></div></div>`,
  (caption, items, name) =>
    `<details open class="${name}"><summary>${caption}</summary><ol>${each(items, 'li')}</ol></details>`,
  (caption, items, name) =>
    `<section class="${name}"><button aria-expanded="true">${caption} <i>▾</i></button><div>${each(items, 'div')}</div></section>`,
  (caption, items, name) =>
    `<div class="${name}"><div><a href="#"><b>${caption}</b></a></div><div><div><ul>${each(items, 'li')}</ul></div></div></div>`,
  (caption, items, name) => `<dl class="${name}"><dt>${caption}</dt>${each(items, 'dd')}</dl>`,
  (caption, items, name) => `<div class="${name}"><p>${caption}</p><div class="w">${items.join('')}</div></div>`,
  (caption, items, name) => `<ul class="${name}"><li><b>${caption}</b></li>${each(items, 'li')}</ul>`,
  (caption, items, name) =>
    `<div class="${name}"><h3><button>${caption}</button></h3><ul hidden>${each(items, 'li')}</ul></div>`,
]

const IN_A_ROW: Block[] = [
  (caption, items, name) => `<dl class="r ${name}"><dt>${caption}</dt><dd class="w">${items.join('')}</dd></dl>`,
  (caption, items, name) =>
    `<div class="r ${name}"><div>${caption}</div><div><ul class="w">${each(items, 'li')}</ul></div></div>`,
  (caption, items, name) => `<div class="w ${name}"><span>${caption}</span>${items.join('')}</div>`,
  (caption, items, name) =>
    `<table class="${name}"><tr><th width="110">${caption}</th><td>${items.join(' ')}</td></tr></table>`,
  (caption, items, name) =>
    `<ul class="w ${name}"><li class="t"><a href="javascript:;">${caption}</a></li>${each(items, 'li')}</ul>`,
  (caption, items, name) => `<p class="${name}">${caption} ${items.join(' | ')}</p>`,
  (caption, [first, ...rest], name) =>
    `<div class="r ${name}"><b>${caption}</b>${first}<div class="w">${rest.join('')}</div></div>`,
]

/** Chips among a form's fields are labelled as those are. */
const AS_A_FIELD: Block = (caption, items, name) =>
  `<div class="r"><label>${caption}</label><div class="w ${name.replace('widget', 'tag-group')}">${items.join('')}</div></div>`

const STYLE = `body{font:14px sans-serif;margin:0 40px}ul,ol,dd{list-style:none;margin:0;padding:0}h3,h4,p,dl{margin:10px 0}
.w,.r{display:flex;gap:12px;margin:8px 0}.w{flex-wrap:wrap;align-items:center}.r>:first-child{width:110px}.r .w{margin:0}.p{cursor:pointer}
main{display:flex;gap:30px}main>:first-child{flex:1}main>:nth-child(2){width:230px}article{height:130px}`

/** A made-up page of results, of a form or of an article, with its filters. The same seed draws the same page. */
export function drawnPage(seed: number): PageMarkup & { conditions: CustomCondition[] } {
  const dice = new Dice(seed)
  const maybe = (chance: number): boolean => dice.below(997) < 997 * chance
  const pick = <Thing>(things: readonly Thing[]): Thing => dice.pick(things)
  const some = (things: string[], count: number): string[] => dice.some(count, things)
  const words = WORDINGS[pick(['en', 'en', 'en', 'en', 'zh', 'zh', 'zh', 'fi'] as const)]
  const id = `lists-${seed}`
  const conditions: CustomCondition[] = []

  const layout = pick(['side', 'side', 'side', 'rows', 'rows', 'form', 'article'])
  const addresses = pick(['query', 'query', 'query', 'step', 'peg', 'peg'])
  const kind = layout === 'form' ? pick(['button', 'plain']) : pick(['link', 'link', 'link', 'link', 'button', 'plain'])
  const named = maybe(0.55)
  const name = (...names: string[]): string => (named ? pick(names) : 'x')
  const colon = layout !== 'side' && maybe(0.6) ? ':' : ''
  const [hasAll, hasCounts, hasMarks, hasQuery] = [
    maybe(layout === 'rows' ? 0.7 : 0.25),
    layout === 'side' && maybe(0.5),
    maybe(0.6),
    maybe(0.5),
  ]
  const promptsName = layout === 'rows' && seed % 5 === 0 && words !== WORDINGS.fi
  const stacked = pick(STACKED)
  const inRow = pick(IN_A_ROW)

  function item(text: string, href: string, marked = false, as = 'link'): string {
    if (as === 'button') return `<button type="button"${hasMarks ? ` aria-pressed="${marked}"` : ''}>${text}</button>`
    if (as === 'plain') return `<span class="${seed % 4 ? 'p' : ''}${marked ? ' active' : ''}">${text}</span>`
    return marked && seed % 3 === 0
      ? `<strong>${text}</strong>`
      : `<a href="${addresses === 'peg' ? '#' : href}"${marked ? ' class="active"' : ''}>${text}</a>`
  }
  const choices = (texts: string[], parameter: string, marked: boolean, counts = false): string[] =>
    texts.map((text, at) => {
      const count =
        counts && !words.all.includes(text) ? [` (${3 + 7 * at})`, ` <small>${90 - at}</small>`][seed % 2] : ''
      const href = addresses === 'step' ? `/list/${parameter}${at}/` : `?${hasQuery ? 'q=tent&' : ''}${parameter}=${at}`
      return item(text + count, href, marked && at === 0, kind)
    })
  const links = (texts: string, folder = pick(['', '', '/c', '/index.php?page=']), marked = false): string[] =>
    texts
      .split('|')
      .map((text, at) => item(text, `${folder}/${'abcdefg'[at]}${seed}`.replace('=/', '='), marked && at === 0))
  const split = (entry: string) => entry.split(/:(.*)/) as [string, string]

  function facet(block: Block, blockName: string) {
    return (entry: string, at: number): string => {
      const [caption, texts] = split(entry)
      const values = texts.split('|').slice(0, hasCounts && !hasAll && at === 3 ? 1 : undefined)
      if (promptsName) {
        conditions.push({ label: [], values })
        return `<div class="w ${blockName}">${choices([`${words.all[0]} ${caption}`, ...values], `f${at}`, true).join('')}</div>`
      }
      conditions.push({ label: [caption], values })
      const items = choices(
        hasAll ? [pick(words.all), ...values] : values,
        `f${'abcdefg'[at]}`,
        hasAll && hasMarks,
        hasCounts,
      )
      return block(
        caption + colon,
        values.length > 5 && maybe(0.4) ? [...items, item(words.more, '#')] : items,
        blockName,
      )
    }
  }
  function other(block: Block) {
    return (entry: string): string => {
      const [caption, texts] = split(entry)
      return block(
        caption + colon,
        links(texts, /search|搜索|Trending/.test(caption) ? '/find?q=' : undefined),
        name('widget', 'links', 'box'),
      )
    }
  }
  function sortBar(): string {
    if (words.sorts.length === 0 || maybe(0.35)) return ''
    const values = pick(words.sorts).split('|')
    const caption = maybe(words === WORDINGS.zh ? 0.3 : 0.7) ? pick(words.sortCaptions) : ''
    conditions.push({ label: caption ? [caption] : [], values })
    const items = choices(values, pick(['sort', 's', 'tab']), maybe(0.8))
    const bar = name('sort', 'toolbar', 'tabs', 'nav', 'order')
    return caption ? pick(IN_A_ROW)(`${caption}:`, items, bar) : `<div class="w ${bar}">${items.join('')}</div>`
  }
  const menu = (...names: string[]): string =>
    `<ul class="w ${name(...names)}">${each(links(pick(words.menus), undefined, maybe(0.4)), 'li')}</ul>`
  const acts = (): string =>
    `<div class="w">${pick(words.acts)
      .split('|')
      .map((text) => item(text, '#', false, pick([kind, kind, 'link'])))
      .join('')}</div>`

  const facets = (block: Block): string =>
    `<div class="${name('filters', 'facets', 'refine', 'sidebar', 'search-box', 'layered-nav')}">${maybe(0.4) ? `<h2>${pick(words.panel)}</h2>` : ''}${some(
      words.facets,
      1 + dice.below(5),
    )
      .map(facet(block, name('group', 'item', 'filter-group', 'widget', 'card')))
      .join('')}</div>`
  const perRecord = pick(['', acts(), `<p>${links(split(pick(words.others))[1]).join(' ')}</p>`])
  const results = (): string =>
    `<div>${each(
      Array.from(
        { length: 6 },
        (_, at) =>
          `<h3><a href="/item/${at}">${words.record.slice(0, 20 + at)}</a></h3><p>${words.record}</p>${perRecord}`,
      ),
      'article',
    )}</div>
    <div class="w ${name('pagination', 'pages')}">${choices(['1', '2', '3', '4'], 'page', true).join('')}</div>${maybe(0.4) ? other(inRow)(pick(words.others)) : ''}`
  function pageSize(): string {
    if (!words.pageSize || maybe(0.85)) return ''
    return facet(pick(IN_A_ROW), name('limiter'))(words.pageSize, 6)
  }

  const asides = (count: number): string => some(words.others, count).map(other(stacked)).join('')
  const ticks = maybe(0.4) ? `<p><label><input type="checkbox">${words.all[0]}</label></p>` : ''
  const box = '<input name="q" aria-label="Search"> <button>Search</button>'
  const [content, side] = {
    side: () => [sortBar() + pageSize() + results(), facets(stacked) + ticks + asides(pick([0, 0, 1, 2]))],
    rows: () => [facets(inRow) + sortBar() + results(), asides(pick([0, 0, 2]))],
    form: () => [
      `${maybe(0.5) ? menu('tabs') : ''}<form>${box}${facets(pick([inRow, STACKED[6] as Block, AS_A_FIELD]))}${acts()}</form>`,
      '',
    ],
    article: () => [menu('tabs') + acts() + results(), asides(4)],
  }[layout as 'side']()
  const crumbs = maybe(0.5)
    ? `<p class="${name('breadcrumb', 'path')}">${links(pick(words.menus)).slice(0, 3).join(' &gt; ')}</p>`
    : ''
  const top = `<div class="${name('header', 'top')}">${menu('links')}<h1>Trailhead</h1><form>${box}</form>${maybe(0.4) ? other(inRow)(pick(words.others)) : ''}${menu('nav', 'menu')}</div>`
  const bottom = `<div class="r ${name('footer', 'bottom')}">${each(some(words.others, 3).map(other(pick(STACKED))), 'div')}</div>`
  const main = `<main style="flex-direction:${maybe(0.75) && side ? 'row-reverse' : 'row'}"><div>${content}</div><div>${side}</div></main>`
  return {
    id,
    conditions,
    html: `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${maybe(0.85) ? top + crumbs : ''}${main}${bottom}`,
  }
}
