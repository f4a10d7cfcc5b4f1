import { withoutResultCount } from '../../language/values/result-count.ts'
import { height, overlaps, width } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Box, Snapshot } from '../snapshot.ts'
import { scoreOf, type Weights } from '../weights.ts'
import { chooseCaption } from './caption-features.ts'
import { contextFeatures, type Rated } from './context-features.ts'
import { listFeatures } from './list-features.ts'
import { type ListView, setsNothing, viewOf } from './view.ts'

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

const area = (box: Box): number => width(box) * height(box)

/** The largest block of records that holds no other large one, as a page's columns hold its results. */
export function resultsBox({ snapshot: { records = [] } }: PageIndex): Box | undefined {
  const holds = (a: Box, b: Box): boolean =>
    a !== b && a.top <= b.top && a.bottom >= b.bottom && area(a) > area(b) && 3 * area(b) > area(a)
  const largest = records.toSorted((a, b) => area(b) - area(a)).slice(0, 8)
  return largest.find((box) => !largest.some((other) => holds(box, other)))
}

/** Each list with its best caption, if that leaves something to choose. */
export const captionedLists = (page: PageIndex, weights: Weights): ListView[] =>
  (page.snapshot.lists ?? [])
    .map((list, position) => viewOf(list, position, chooseCaption(list, page, weights), page))
    .filter(({ sample }) => sample.some((phrase) => !setsNothing(phrase)))

export function rateLists(page: PageIndex, { captions, lists }: Omit<FilterModel, 'context'>): Rated[] {
  const results = resultsBox(page)
  return captionedLists(page, captions).map((view) => ({
    ...view,
    alone: scoreOf(listFeatures(view, page, results), lists),
  }))
}

/** The lists that are conditions, from the top of the page down. */
export function findFilters(page: PageIndex, model: FilterModel): Filter[] {
  const rated = rateLists(page, model)
  return rated
    .flatMap((view) => {
      const score = view.alone > HOPELESS ? scoreOf(contextFeatures(view, rated), model.context) : HOPELESS
      return score > 0 ? { ...view, confidence: 1 / (1 + Math.exp(-score)) } : []
    })
    .sort((a, b) => a.list.box.top - b.list.box.top || a.list.box.left - b.list.box.left)
}

/** The snapshot without the texts of the filters' options, which name no other control. */
export function withoutOptions(snapshot: Snapshot, filters: Filter[]): Snapshot {
  const offered = filters.map(({ list, options }) => ({
    box: list.box,
    texts: new Set(options.map(({ text }) => text)),
  }))
  const texts = snapshot.texts.map((run) => {
    const isOption = offered.some(({ box, texts }) => overlaps(box, run.box) && texts.has(withoutResultCount(run.text)))
    return isOption && run.names.length === 0 ? { ...run, text: '' } : run
  })
  return { ...snapshot, texts }
}
