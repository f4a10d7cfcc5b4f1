import type { Weights } from '../../extract/weights.ts'
import { weigh } from '../evidence.ts'
import { once } from '../hints.ts'
import { best } from '../measures.ts'
import type { Outline, Span } from '../outline.ts'
import type { Landmarks } from '../paging/landmarks.ts'
import { listDescriber } from './list-evidence.ts'
import { loneRecords } from './lone-records.ts'
import { membersOf } from './members.ts'
import { type List, proposeLists } from './propose-lists.ts'
import { templateOf } from './template.ts'

const MOST_RIVALS = 5
/** The bulkiest lists are weighed first. If one of them scores so high, no smaller one is looked at. */
const [FIRST_ROUND, SURE] = [24, 4]

export function possibleLists(outline: Outline, landmarks: Landmarks) {
  const describe = listDescriber(outline, landmarks)
  return [...proposeLists(outline), ...loneRecords(outline)].map((list) => ({ ...list, evidence: describe(list) }))
}

/** `leader` is the likeliest list, and `all` gives them all, the best first. One that scores below zero is no results. */
export function rankLists(outline: Outline, landmarks: Landmarks, weights: Weights) {
  const describe = listDescriber(outline, landmarks)
  const scored = (lists: List[]) => lists.map((list) => ({ list, score: weigh(describe(list), weights) }))
  const proposed = proposeLists(outline)
  const bulkiest = scored(proposed.slice(0, FIRST_ROUND))
  const ranked = once(() =>
    [...bulkiest, ...scored([...proposed.slice(FIRST_ROUND), ...loneRecords(outline)])].sort(
      (a, b) => b.score - a.score,
    ),
  )
  const leader = best(bulkiest, ({ score }) => score, SURE) ?? ranked()[0]
  return { leader, all: () => ranked().map(({ list }) => list) }
}

/** The list with its members settled. */
export function settled(outline: Outline, landmarks: Landmarks, list: List, weights: Weights): List {
  if (list.records.length === 1) return list
  const records = membersOf(outline, landmarks, list, templateOf(outline, list.records), weights)
  return records.length ? { ...list, records } : list
}

/** After the first list, the best few that lie in other parts of the page. */
export function rivalLists(
  outline: Outline,
  landmarks: Landmarks,
  first: List,
  lists: List[],
  weights: Weights,
): List[] {
  const rivals = [first]
  for (const list of lists)
    if (rivals.length < MOST_RIVALS && list.records.length > 1 && !rivals.some((rival) => overlap(rival, list)))
      rivals.push(settled(outline, landmarks, list, weights))
  return rivals
}

export const stretchOf = (records: Span[]): Span => ({ start: records[0]?.start ?? 0, end: records.at(-1)?.end ?? 0 })

/** Whether two lists take up much the same stretch. One section of a long list is still worth offering. */
function overlap(first: List, second: List): boolean {
  const [a, b] = [stretchOf(first.records), stretchOf(second.records)]
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start)
  return 2 * shared > Math.max(a.end - a.start, b.end - b.start)
}
