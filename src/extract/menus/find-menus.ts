import { type Filter, resultsRect, shareCaption } from '../filters/find-filters.ts'
import type { ListCaption } from '../filters/lists.ts'
import { type ListView, viewOf } from '../filters/view.ts'
import { distance, overlaps } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import { type Features, scoreOf, type Weights } from '../weights.ts'
import { menuFeatures, nameFeatures } from './menu-features.ts'

/** One way to take a menu for a condition. Its rival, that it is none, scores zero. */
export interface Proposal {
  view: ListView
  features: Features
}

/** For each menu of a page, the condition that it would be with each of its captions, and with none. */
export function proposeMenus(page: PageIndex, filters: ListView[]): Proposal[][] {
  const lists = page.snapshot.lists ?? []
  const company = {
    menus: lists.filter(({ menu }) => menu),
    filters: filters.map(({ list }) => list),
    results: resultsRect(page),
  }
  return lists.flatMap((list, position) => {
    // A folded list and the face that unfolds it are one condition.
    if (!list.menu || company.filters.some(({ folded, rect }) => folded && overlaps(rect, list.rect))) return []
    const unnamed = viewOf(list, position, undefined, page)
    const shared = menuFeatures(unnamed, page, company)
    const tellsAnything = unnamed.options.length > 0 || list.menu.signs.includes('shows a sort key')
    // A list's caption names no menu that stands farther from it.
    const isFree = (caption: ListCaption): boolean =>
      caption.text !== '' && !filters.some((filter) => takesCaption(filter, { ...unnamed, caption }))
    const captions = [...list.captions.filter(isFree), ...(tellsAnything ? [undefined] : [])]
    return [
      captions.map((caption) => ({
        view: { ...unnamed, caption },
        features: shared.concat(nameFeatures(caption, list, page)),
      })),
    ]
  })
}

/** The closed menus, pickers and sliders that are conditions, each with its likeliest name. */
export function chooseMenus(menus: Proposal[][], weights: Weights): Filter[] {
  return menus.flatMap((proposals) => {
    const odds = proposals.map(({ features }) => Math.exp(scoreOf(features, weights)))
    const total = odds.reduce((sum, each) => sum + each, 0)
    const best = proposals[odds.indexOf(Math.max(...odds))]
    return best && total > 1 ? { ...best.view, confidence: total / (1 + total) } : []
  })
}

const wayFromCaption = ({ caption, list }: ListView): number => distance(caption?.rect ?? list.rect, list.rect)

/** A caption names one condition, the nearest, though a second menu may refine it. */
const takesCaption = (one: ListView, other: ListView): boolean =>
  shareCaption(one, other) && wayFromCaption(one) < wayFromCaption(other)

/** A page's filters with its menus among them, from the top of the page down. */
export function withMenus(filters: Filter[], page: PageIndex, weights: Weights): Filter[] {
  const menus = chooseMenus(proposeMenus(page, filters), weights)
  const within = ({ list }: Filter): Filter[] => menus.filter((menu) => overlaps(list.rect, menu.list.rect))
  // A row of menus is no list of options. Where nothing shows that they open, the surer reading stands.
  const isBeaten = ({ list, confidence }: Filter, filter: Filter): boolean =>
    confidence < filter.confidence && list.menu?.signs.includes('nothing shows that it opens') === true
  const lists = filters.filter((it) => 2 * within(it).filter((menu) => !isBeaten(menu, it)).length < it.options.length)
  const items = lists.flatMap((filter) => within(filter).filter((menu) => isBeaten(menu, filter)))
  const all = [...lists, ...menus.filter((menu) => !items.includes(menu))]
  const kept = all.filter((one) => !all.some((other) => (one.list.menu ?? other.list.menu) && takesCaption(other, one)))
  return kept.sort(({ list: { rect: a } }, { list: { rect: b } }) => a.top - b.top || a.left - b.left)
}
