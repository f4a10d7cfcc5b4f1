import { withoutResultCount } from '../../language/values/result-count.ts'
import { height, overlaps, type Rect, width } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Snapshot } from '../snapshot.ts'
import { scoreOf, type Weights } from '../weights.ts'
import { chooseCaption } from './caption-features.ts'
import { contextFeatures, type Rated } from './context-features.ts'
import { listFeatures } from './list-features.ts'
import type { SnapshotList } from './lists.ts'
import { isIndex, type ListView, shareOf, viewOf } from './view.ts'

export interface FilterModel {
  captions: Weights
  lists: Weights
  context: Weights
}

/** A list that narrows or sorts the results. Its box is `list.box`. */
export interface Filter extends ListView {
  confidence: number
}

/** Below this score no company can make a filter of a list. */
const HOPELESS = -6

const ROOM = { inRow: 600, beside: 60, under: 70 }

const area = (rect: Rect): number => width(rect) * height(rect)

/** The largest block of records that holds no other large one, as a page's columns hold its results. */
export function resultsRect({ snapshot: { records = [] } }: PageIndex): Rect | undefined {
  const holds = (a: Rect, b: Rect): boolean =>
    a !== b && a.top <= b.top && a.bottom >= b.bottom && area(a) > area(b) && 3 * area(b) > area(a)
  const largest = records.toSorted((a, b) => area(b) - area(a)).slice(0, 8)
  return largest.find((rect) => !largest.some((other) => holds(rect, other)))
}

/** Whether it leaves a choice, and something of it is drawn. */
function isWorthRating(view: ListView, page: PageIndex): boolean {
  const { options, caption, list } = view
  const isCaptioned = caption !== undefined && caption.tag !== 'aria'
  return (
    (options.length > 1 || (isCaptioned && list.items.length === 1 && options.length === 1)) &&
    (isCaptioned || !list.folded) &&
    !isIndex(view, page)
  )
}

/** Each list with its best caption. */
export const captionedLists = (page: PageIndex, weights: Weights): ListView[] =>
  (page.snapshot.lists ?? [])
    .flatMap((list, position) => (list.menu ? [] : viewOf(list, position, chooseCaption(list, page, weights), page)))
    .filter((view) => isWorthRating(view, page))

export function rateLists(page: PageIndex, { captions, lists }: Omit<FilterModel, 'context'>): Rated[] {
  const results = resultsRect(page)
  return captionedLists(page, captions).map((view) => ({
    ...view,
    alone: scoreOf(listFeatures(view, page, results), lists),
  }))
}

export const shareCaption = ({ caption: a }: ListView, { caption: b }: ListView): boolean =>
  !!a && !!b && a.text === b.text && overlaps(a.rect, b.rect)

const isBranchOf = ({ caption }: Filter, outer: Filter): boolean =>
  !!outer.caption &&
  outer.caption.tag === 'heading' &&
  caption?.tag === 'link' &&
  overlaps(caption.rect, outer.list.rect) &&
  outer.options.some(({ text, branches }) => branches && text === withoutResultCount(caption.text)) &&
  shareOf(outer.sample, (phrase) => phrase.is('facet')) === 0

const worthOf = ({ confidence, options, list }: Filter): number =>
  confidence * (list.folded ? 0.5 : 1) + Math.min(options.length, 10) / 50

/** The lists that are conditions, from the top of the page down. */
export function findFilters(page: PageIndex, model: FilterModel): Filter[] {
  const rated = rateLists(page, model)
  const likely = rated.flatMap((view) => {
    const score = view.alone > HOPELESS ? scoreOf(contextFeatures(view, rated), model.context) : HOPELESS
    return score > 0 ? { ...view, confidence: 1 / (1 + Math.exp(-score)) } : []
  })
  // A caption names one filter, and an option names none.
  const filters: Filter[] = []
  for (const filter of likely.sort((a, b) => worthOf(b) - worthOf(a)))
    if (!filters.some((other) => shareCaption(filter, other)) && !likely.some((other) => isBranchOf(filter, other)))
      filters.push(filter)
  return filters.sort((a, b) => a.list.rect.top - b.list.rect.top || a.list.rect.left - b.list.rect.left)
}

/** Boxes for a minimum and a maximum may end a row of links, or stand under a column of them. */
const withRoomAfter = ({ rect, row }: SnapshotList): Rect => ({
  ...rect,
  right: rect.right + (row ? ROOM.inRow : ROOM.beside),
  bottom: rect.bottom + (row ? 0 : ROOM.under),
})

/**
 * The snapshot without the texts of the filters' options and of the menus' faces, which name no other control, and
 * with their captions marked.
 */
export function withoutOptions(snapshot: Snapshot, filters: Filter[]): Snapshot {
  const offered = filters.map(({ list, options }) => ({
    rect: list.rect,
    isFace: list.menu !== undefined,
    texts: new Set(options.map(({ text }) => text)),
  }))
  const texts = snapshot.texts.map((run) => {
    const isOption = offered.some(
      ({ rect, isFace, texts }) => overlaps(rect, run.rect) && (isFace || texts.has(withoutResultCount(run.text))),
    )
    if (isOption && run.names.length === 0) return { ...run, text: '' }
    const headed = filters.find(
      ({ caption }) => caption && overlaps(caption.rect, run.rect) && run.text.includes(caption.text),
    )
    return headed ? { ...run, heads: withRoomAfter(headed.list) } : run
  })
  return { ...snapshot, texts }
}
