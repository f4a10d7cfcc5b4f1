import { HINT } from '../../records/hints.ts'
import type { Outline, Span } from '../../records/outline.ts'
import type { ResultNode, ResultSnapshot } from '../../records/snapshot.ts'
import type { Dice } from '../train/dice.ts'

const NONE = ['No results found.', 'Sorry, your search did not match any documents.', '没有找到相关结果']
/** In pixels. */
const LINE = 20

/** What a shorter list changes around it: the node that states the total, and the control for the next page. */
export interface PagingNodes {
  total?: number
  next?: number
}

function pagerAround(outline: Outline, next: number): number {
  let at = next
  while (at > 0 && outline.lengthOf(outline.node(at).parent) < 80) at = outline.node(at).parent
  return at
}

/** The page as it would be with only the first few of its records. With none, it mostly says so in their place. */
export function cutDown(
  outline: Outline,
  records: Span[],
  kept: number,
  { total, next }: PagingNodes,
  dice: Dice,
): ResultSnapshot {
  const { nodes } = outline
  const [first, last] = [records[0] as Span, records.at(-1) as Span]
  const [from, to] = [kept ? (records[kept - 1] as Span).end : first.start, last.end]
  const pagers = [...nodes.keys()].filter((at) => outline.hintsOf(at) & HINT.pager && outline.lengthOf(at) < 200)
  if (next !== undefined) pagers.push(pagerAround(outline, next))
  const holdsTotal = (at: number) => total !== undefined && total >= at && total < outline.node(at).end
  const isGone = new Uint8Array(nodes.length)
  for (let at = from; at < to; at++) isGone[at] = Number(outline.node(at).end <= to)
  for (const at of pagers)
    if (!holdsTotal(at) && (at >= to || outline.node(at).end <= first.start)) isGone.fill(1, at, outline.node(at).end)

  const bottomOf = ({ start, end }: Span) =>
    Math.max(...outline.rootsOf({ start, end }).map((at) => outline.node(at).bottom))
  const floor = kept ? bottomOf(records[kept - 1] as Span) : outline.node(first.start).top + LINE
  const lost = Math.max(0, bottomOf(last) - floor)
  const raised = (y: number) => (y > floor ? Math.max(floor, y - lost) : y)
  const saysNone = !kept && !dice.oneIn(3)

  const positions: number[] = []
  const left: ResultNode[] = []
  nodes.forEach((node, at) => {
    positions.push(left.length)
    if (saysNone && at === from) {
      const text = `\n${dice.pick(NONE)}`
      left.push({ ...node, tag: '', classes: '', names: '', href: '', image: '', text, end: at + 1, bottom: floor })
    }
    if (isGone[at]) return
    const moved = {
      ...node,
      top: at >= to ? raised(node.top) : node.top,
      bottom: node.end >= to ? raised(node.bottom) : node.bottom,
    }
    const isStatement = total !== undefined && Math.abs(outline.offsetOf(at) - outline.offsetOf(total)) < 30
    left.push(
      isStatement
        ? { ...moved, text: node.text.replace(/\d[\d,.]*/g, (number) => (number === '1' && kept ? '1' : `${kept}`)) }
        : moved,
    )
  })
  positions.push(left.length)
  return {
    ...outline.snapshot,
    next: '',
    nodes: left.map((node) => ({ ...node, parent: positions[node.parent] ?? -1, end: positions[node.end] as number })),
  }
}
