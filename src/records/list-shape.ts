import type { Weights } from '../extract/weights.ts'
import { hashOf } from '../language/hash.ts'
import { membersOf } from './lists/members.ts'
import { withFollowers } from './lists/over-siblings.ts'
import type { List } from './lists/propose-lists.ts'
import { type RecordPattern, templateOf } from './lists/template.ts'
import { mixed, type Outline, type Span } from './outline.ts'
import type { Landmarks } from './paging/landmarks.ts'

/** Where a list lay and how it was read, so that the next page is read alike. It holds hashes, and the fields' names. */
export interface ListShape {
  holder: number
  /** The paths of tags at which its records start. */
  paths: number[]
  /** Of a record over several siblings, the kinds of the blocks after the first. */
  followers: number[] | null
  template: RecordPattern
  /** The key of the titles' column, and the names of the others by their keys. */
  title: number | null
  names: Record<number, string>
}

const placeOf = (outline: Outline, at: number): number =>
  hashOf(outline.node(at).names.replace(/\d/g, ''), mixed(outline.paths[at] as number, outline.kinds[at] as number))

export function placeOfList(outline: Outline, { holder, records, spansSiblings }: List) {
  const blocks = outline
    .rootsOf(records[0] as Span)
    .slice(1)
    .filter((at) => outline.lengthOf(at) && outline.startsLine(at))
  return {
    holder: placeOf(outline, holder),
    paths: [...new Set(records.map(({ start }) => outline.paths[start] as number))],
    followers: spansSiblings ? blocks.map((at) => outline.kinds[at] as number) : null,
    template: templateOf(outline, records),
  }
}

/** The records that lie where those of the page before did, and look like them. `ranked` gives the page's own lists. */
export function listLike(
  outline: Outline,
  landmarks: Landmarks,
  shape: ListShape,
  ranked: () => List[],
  weights: Weights,
): List | undefined {
  const isPlaced = (at: number) => shape.paths.includes(outline.paths[at] as number)
  const holders: number[] = []
  const leads: Span[] = []
  for (let at = 0, end = 0; at < outline.nodes.length; at++) {
    if (at >= end && outline.node(at).tag && placeOf(outline, at) === shape.holder) {
      holders.push(at)
      end = outline.node(at).end
    } else if (at < end && at >= (leads.at(-1)?.end ?? 0) && isPlaced(at) && outline.lengthOf(at))
      leads.push(outline.spanOf(at))
  }
  if (!leads.length) return undefined
  const holder = outline.commonAncestor(holders[0] as number, holders.at(-1) as number)
  const { followers, template } = shape
  const fitting = (records: Span[]): List => {
    const list = { records, holder, spansSiblings: followers !== null }
    return { ...list, records: membersOf(outline, landmarks, { ...list, isGuessed: true }, template, weights) }
  }
  // Where records span siblings, not all that lies at their path starts one.
  const starts = new Set(leads.map(({ start }) => start))
  const tries = followers
    ? [
        ...ranked()
          .filter(({ spansSiblings, records }) => spansSiblings && starts.has((records[0] as Span).start))
          .map(({ records }) => records),
        ...leads.slice(0, 3).map((lead) => withFollowers(outline, [lead], followers)),
      ]
    : [leads]
  return tries.map(fitting).find(({ records }) => records.length)
}
