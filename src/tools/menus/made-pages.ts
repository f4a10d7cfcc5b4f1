import type { CustomCondition } from '../filters/examples.ts'
import { Dice } from '../train/dice.ts'
import { type Menu, WORDS } from './made-words.ts'

const STYLE = `<style>body{font:14px sans-serif;margin:0 40px}.r{display:flex;gap:14px;align-items:center;margin:14px 0}
.p{cursor:pointer}.b{border:1px solid #999;padding:6px 10px}.x{display:none;position:absolute}.g{display:grid;grid-template-columns:repeat(3,1fr);gap:20px}
.g>div{height:260px}aside{float:left;width:220px;height:900px}aside>*{margin:14px 0}i,svg{display:inline-block;width:10px;height:10px}</style>`

type Build = (face: string, items: string[]) => string

const listed = (items: string[]): string => items.map((item) => `<li>${item}</li>`).join('')

/** Ways to build a menu. The later ones make their options only when they open. */
const BUILDS: Build[] = [
  (face, items) =>
    `<div class="dropdown"><button type="button" class="b" data-bs-toggle="dropdown">${face}</button><ul class="x">${listed(items)}</ul></div>`,
  (face, items) =>
    `<details><summary class="p">${face}</summary><div style="position:absolute">${items.join('')}</div></details>`,
  (face, items) => `<div class="p"><span>${face}</span><i></i><ul class="x">${listed(items)}</ul></div>`,
  (face, items) => `<div><a href="#">${face} ▾</a><div class="x">${items.join('')}</div></div>`,
  (face, items) =>
    `<div class="ui dropdown p b" tabindex="0"><div>${face}</div><i class="dropdown icon"></i><div class="x">${items.join('')}</div></div>`,
  (face) => `<button type="button" class="b p" aria-haspopup="menu" aria-expanded="false">${face}<svg></svg></button>`,
  (face) => `<button type="button" class="b p" aria-expanded="false">${face}<svg></svg></button>`,
  (face) => `<button type="button" class="b p"><span>${face}</span><svg class="chevron-down"></svg></button>`,
  (face) =>
    `<div class="x-select p b" style="min-width:120px"><div tabindex="0">${face}</div><i class="x-arrow"></i></div>`,
]
const WITH_OPTIONS = 5

/** A page of menus, of which some are conditions and most are the site's own. */
class MadePage {
  readonly conditions: CustomCondition[] = []
  private readonly dice: Dice
  private readonly words: (typeof WORDS)['en']

  constructor(seed: number) {
    this.dice = new Dice(seed)
    this.words = seed % 3 ? WORDS.en : WORDS.zh
  }

  get html(): string {
    const { dice } = this
    const parts = [
      this.header(),
      dice.oneIn(3) && this.booking(),
      dice.oneIn(3) && this.form(),
      dice.oneIn(3) ? this.sidebar() : dice.oneIn(2) && this.sideMenu(),
      !dice.oneIn(4) && this.toolbar(),
      this.records(),
      dice.oneIn(2) && this.folds(),
      dice.oneIn(5) && this.contact(),
    ]
    return `<!doctype html><meta charset="utf-8">${STYLE}${parts.filter(Boolean).join('')}`
  }

  private wanted(label: string): void {
    this.conditions.push({ label: [label], values: [] })
  }

  private links([, ...options]: Menu, address: (at: number) => string): string[] {
    return options.map((text, at) => `<a href="${address(at)}">${text}</a>`)
  }

  private header(): string {
    const { dice, words } = this
    const [build, other] = [dice.pick(BUILDS), dice.pick(BUILDS)]
    const address = dice.oneIn(3) ? () => '#' : (at: number) => `/${'abc'[at]}page/`
    const sections = dice.some(4, words.sections).map((menu) => build(menu[0], this.links(menu, address)))
    const personal = dice
      .some(2, words.personal)
      .map((menu) => other(menu[0], this.links(menu, dice.oneIn(3) ? (at) => `?set=${at}` : address)))
    const [outer, inner] = dice.pick([
      ['header', 'nav'],
      ['div', 'nav'],
      ['div', 'div'],
    ])
    const box = dice.oneIn(2) ? `<form><input name="q"><button>${words.search}</button></form>` : ''
    const height = dice.pick([20, 60, 110])
    return `<${outer}><div class="r" style="height:${height}px"><b>Marlow</b>${box}${personal.join('')}</div><${inner} class="r">${sections.join('')}</${inner}></${outer}><h1 style="margin:${dice.pick([20, 70])}px 0">${words.record}</h1>`
  }

  /** A menu that shows its name, its name and its value, or its value after a caption. */
  private filter(menu: Menu, build: Build, naming: number, sorts = false): string {
    const [caption, value = ''] = menu
    const scripted = this.conditions.length % 3 === 0
    const items = this.links(menu, (at) => (scripted ? '#' : `?${sorts ? 'sort' : 'f'}=${at}`))
    if (!sorts && this.dice.oneIn(2)) items.unshift(`<a href="${scripted ? '#' : '?'}">${this.words.any}</a>`)
    this.wanted(caption)
    const shown = sorts ? value : this.words.any
    if (naming === 0) return build(caption, items)
    return naming === 1
      ? build(`${caption}: ${shown}`, items)
      : `<span>${caption}${naming === 2 ? ':' : ''}</span>${build(shown, items)}`
  }

  private toolbar(): string {
    const { dice, words } = this
    const [build, naming] = [dice.pick(BUILDS), dice.pick([0, 0, 0, 1, 2])]
    const filters = dice.some(dice.below(5), words.facets).map((menu) => this.filter(menu, build, naming))
    const sort = this.filter(dice.pick(words.sorts), build, dice.below(4), true)
    const acts = dice.some(dice.below(3), words.acts).map((menu) =>
      build(
        menu[0],
        this.links(menu, () => '#'),
      ),
    )
    return `<div class="r ${dice.pick(['', '', 'filters', 'toolbar'])}">${filters.join('')}${sort}${acts.join('')}</div>`
  }

  private booking(): string {
    const { dice, words } = this
    const build = dice.pick([
      (caption: string, value: string) =>
        `<button type="button" class="b p" aria-haspopup="dialog"><small style="display:block">${caption}</small><span>${value}</span></button>`,
      (caption: string, value: string) =>
        `<div class="b p" role="button" tabindex="0"><div>${caption}</div><div>${value}</div></div>`,
      (caption: string, value: string) =>
        `<div><p>${caption}</p><div class="b p picker"><span>${value}</span><i></i></div></div>`,
    ])
    const pickers = dice.some(3, words.pickers).map(([caption, value = '']) => {
      this.wanted(caption)
      return build(caption, value)
    })
    const box = dice.oneIn(3) ? '' : `<input placeholder="${words.keywords}">`
    return `<div class="r">${box}${pickers.join('')}<button><i></i>${words.search}</button></div>`
  }

  private select(caption: string, shown = this.words.choose): string {
    const wrappers = this.dice.below(4)
    const select = '<div>'.repeat(wrappers) + (BUILDS.at(-1) as Build)(shown, []) + '</div>'.repeat(wrappers)
    return `<div class="r"><label>${caption}</label>${select}</div>`
  }

  private form(): string {
    const { dice, words } = this
    const selects = dice.some(3, words.facets).map(([caption, value]) => {
      this.wanted(caption)
      return this.select(caption, dice.oneIn(2) ? value : undefined)
    })
    const fields = `<label>${words.keywords} <input></label>${selects.join('')}<button type="button"><span>${words.search}</span></button>`
    return `<form class="${dice.pick(['r', ''])}">${fields}</form>`
  }

  private sidebar(): string {
    const { dice, words } = this
    const folds = dice.some(dice.pick([0, 4]), words.facets).map(([caption]) => {
      this.wanted(caption)
      return `<h3><button type="button" aria-expanded="false">${caption}<svg></svg></button></h3>`
    })
    const name = dice.pick(words.sliders)
    const hasBoxes = dice.oneIn(3)
    if (!hasBoxes) this.wanted(name)
    const track = `<div class="${dice.pick(['ui-slider', 'noUi-target', 'range-bar'])}" style="height:8px;width:200px"><i></i><i></i></div>`
    const slider = `<div><h4>${name}</h4>${track}${hasBoxes ? '<input size="4"> - <input size="4">' : ''}</div>`
    return `<aside class="${dice.pick(['', 'facets'])}">${slider}${folds.join('')}</aside>`
  }

  private sideMenu(): string {
    const { dice, words } = this
    const build = dice.pick(BUILDS.slice(1))
    const sections = dice.some(5, words.sections).map(
      (menu) =>
        `<div>${build(
          menu[0],
          this.links(menu, (at) => `/${'abc'[at]}page/`),
        )}</div>`,
    )
    return `<aside class="${dice.pick(['', 'sidebar', 'side-menu'])}">${sections.join('')}</aside>`
  }

  private records(): string {
    const { dice, words } = this
    const menu = dice.pick(words.acts)
    const own = dice.pick([
      '',
      dice.pick(BUILDS.slice(0, WITH_OPTIONS))(
        menu[0],
        this.links(menu, () => '#'),
      ),
      '<span class="date p">12/03/2031</span>',
    ])
    const record = (at: number) =>
      `<div><h3><a href="/item/${at}">${words.record} ${at}</a></h3><p>${words.record}</p>${own}</div>`
    return `<div class="g">${Array.from({ length: 6 }, (_, at) => record(at)).join('')}</div>`
  }

  private folds(): string {
    const fold = (text: string) => `<h3><button type="button" aria-expanded="false">${text}<svg></svg></button></h3>`
    return `<section>${this.dice.some(3, this.words.folds).map(fold).join('')}</section>`
  }

  private contact(): string {
    const [name, email, place = ''] = this.words.fields
    return `<form><p><label>${name} <input></label></p><p><label>${email} <input type="email"></label></p>${this.select(place)}<textarea></textarea></form>`
  }
}

export function madePage(seed: number): { id: string; html: string; conditions: CustomCondition[] } {
  const page = new MadePage(seed)
  return { id: `menus-${seed}`, html: page.html, conditions: page.conditions }
}
