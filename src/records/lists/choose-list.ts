import type { Weights } from '../../extract/weights.ts'
import { weigh } from '../evidence.ts'
import type { Outline, Span } from '../outline.ts'
import type { Landmarks } from '../paging/landmarks.ts'
import { listDescriber } from './list-evidence.ts'
import { loneRecords } from './lone-records.ts'
import { membersOf } from './members.ts'
import { type List, proposeLists } from './propose-lists.ts'
import { templateOf } from './template.ts'

const MOST_RIVALS = 5

export function possibleLists(outline: Outline, landmarks: Landmarks) {
  const describe = listDescriber(outline, landmarks)
  return [...proposeLists(outline), ...loneRecords(outline)].map((list) => ({ ...list, evidence: describe(list) }))
}

/** The best first. A list that scores below zero is no results. */
export const ranked = (lists: ReturnType<typeof possibleLists>, weights: Weights) =>
  lists.map((list) => ({ ...list, score: weigh(list.evidence, weights) })).sort((a, b) => b.score - a.score)

/** The first few lists that lie in different parts of the page, with their records settled. */
export function rivalLists(
  outline: Outline,
  landmarks: Landmarks,
  lists: List[],
  weights: Weights,
  first?: List,
): List[] {
  const rivals = first ? [first] : []
  for (const list of lists) {
    if (rivals.length === MOST_RIVALS) break
    const isLone = list.records.length === 1
    if (rivals.length && (isLone || rivals.some((rival) => overlap(rival, list)))) continue
    const records = isLone ? [] : membersOf(outline, landmarks, list, templateOf(outline, list.records), weights)
    rivals.push(records.length ? { ...list, records } : list)
  }
  return rivals
}

export const stretchOf = (records: Span[]): Span => ({ start: records[0]?.start ?? 0, end: records.at(-1)?.end ?? 0 })

/** Whether two lists take up much the same stretch. One section of a long list is still worth offering. */
function overlap(first: List, second: List): boolean {
  const [a, b] = [stretchOf(first.records), stretchOf(second.records)]
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start)
  return 2 * shared > Math.max(a.end - a.start, b.end - b.start)
}
