import { median } from '../measures.ts'
import { mixed, type Outline, type Span } from '../outline.ts'

/** A record has at most so many siblings. */
const LONGEST = 40
/** A kind of sibling belongs to the records if it follows this share of them. */
const USUAL = 0.3

/** A hash of the kinds of a node and of its first child. */
export const buildOf = (outline: Outline, at: number): number =>
  mixed(
    outline.kinds[at] as number,
    outline.lengthOf(at) && outline.node(at).tag ? (outline.kinds[at + 1] as number) : 0,
  )

function previousSibling(outline: Outline, at: number): number {
  const { parent } = outline.node(at)
  let before = at - 1
  while (before > parent && outline.node(before).parent !== parent) before = outline.node(before).parent
  return before > parent ? before : -1
}

/** Where the line starts that an inline node lies on: `12. <a>Title</a>` starts at the number. */
function lineStart(outline: Outline, at: number, limit: number): number {
  let start = at
  while (!outline.startsLine(start)) {
    const before = previousSibling(outline, start)
    if (before < limit) break
    start = before
  }
  return start
}

/** Each lead with the siblings that follow it, as far as they are of the kinds that usually do. */
export function withFollowers(outline: Outline, leads: Span[], usualKinds?: number[]): Span[] {
  const starts = leads.map(({ start }, at) => lineStart(outline, start, leads[at - 1]?.end ?? 0))
  const followers = leads.map(({ start, end }, at) => {
    const limit = Math.min(starts[at + 1] ?? Infinity, outline.node(outline.node(start).parent).end)
    const siblings: number[] = []
    for (let next = end; next < limit && siblings.length < LONGEST; next = outline.node(next).end) siblings.push(next)
    return siblings
  })
  const counts = new Map<number, number>()
  for (const siblings of followers.slice(0, -1))
    for (const kind of new Set(siblings.map((at) => outline.kinds[at] as number)))
      counts.set(kind, (counts.get(kind) ?? 0) + 1)
  const isUsual = (at: number) => {
    const kind = outline.kinds[at] as number
    return (
      outline.node(at).isInline ||
      usualKinds?.includes(kind) ||
      (counts.get(kind) ?? 0) >= USUAL * (leads.length - 1) + 0.01
    )
  }
  // Nothing marks the end of the last record, so it gets as many blocks or lines as the others have.
  const isLine = (at: number) => outline.lengthOf(at) > 0 && outline.startsLine(at)
  const usualLines =
    usualKinds?.length ?? median(followers.slice(0, -1).map((siblings) => siblings.filter(isLine).length))
  return leads.map((lead, at) => {
    let { end } = lead
    let lines = 0
    for (const sibling of followers[at] ?? []) {
      lines += Number(isLine(sibling))
      if (!isUsual(sibling) || (at === leads.length - 1 && lines > usualLines)) break
      end = outline.node(sibling).end
    }
    return { start: starts[at] as number, end }
  })
}

/** The siblings before the leads, if all have one of the same kind that is no lead itself. */
function stepBack(outline: Outline, leads: Span[]): Span[] | undefined {
  const before = leads.map(({ start }) => previousSibling(outline, start))
  const isAlike = (at: number, position: number) =>
    at >= (leads[position - 1]?.end ?? 0) && buildOf(outline, at) === buildOf(outline, before[0] as number)
  return before.every(isAlike) ? before.map((at) => outline.spanOf(at)) : undefined
}

/** Ways to read records that have no element of their own, such as a `dt` with its `dd`, or two rows of a table. */
export function overSiblings(outline: Outline, leads: Span[]): Span[][] {
  const isFollowed = ({ start, end }: Span, at: number) => {
    const next = leads[at + 1]?.start ?? end
    return outline.offsetOf(next) > outline.offsetOf(end) && outline.node(next).parent === outline.node(start).parent
  }
  if (leads.filter(isFollowed).length < 0.6 * (leads.length - 1)) return []
  const earlier = stepBack(outline, leads)
  return (earlier ? [leads, earlier] : [leads]).map((starts) => withFollowers(outline, starts))
}
