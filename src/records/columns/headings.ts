import { gapX, width } from '../../extract/geometry.ts'
import { HINT } from '../hints.ts'
import { best, mean } from '../measures.ts'
import { type Outline, type Span, sumOver } from '../outline.ts'

/** How far before the first record its headings are looked for, in nodes. */
const REACH = 400
/** In pixels. */
const ALIGNED = 12
const LONGEST = 60
const ORNAMENTS = /^[\s▲▼△▽↑↓↕⇅]+|[\s▲▼△▽↑↓↕⇅:：]+$/g

/** The children of a row, past any wrapper. */
export function cellsOf(outline: Outline, row: number): number[] {
  const cells = outline.childrenOf(row).filter((at) => outline.node(at).tag)
  return cells.length === 1 ? cellsOf(outline, cells[0] as number) : cells
}

/** What stands above each cell of a record, where a row of headings lines up with them. It may be in a table of its own. */
export function headingsOver(outline: Outline, { start }: Span): string[] {
  const cells = cellsOf(outline, start).map((at) => outline.node(at))
  const isTable = cells.some(({ tag }) => tag === 'td')
  const isRow = cells.every((cell, at) => at === 0 || gapX(cell, cells[at - 1] ?? cell) > -ALIGNED)
  if (!isRow || cells.length < (isTable ? 2 : 3)) return []
  const rows: { headings: string[]; score: number }[] = []
  for (let row = start - 1; row > 0 && row > start - REACH; row--) {
    if (outline.node(row).end > start || outline.node(row).end - row < 2 * cells.length - 2) continue
    const heads = outline.childrenOf(row).filter((at) => outline.node(at).tag)
    const above = cells.map((cell) =>
      heads.find((at) => {
        const head = outline.node(at)
        return Math.abs(head.left - cell.left) <= ALIGNED && -gapX(head, cell) >= width(cell) / 2
      }),
    )
    if (new Set(above).size < 2 || mean(above, (at) => at !== undefined) < 0.7) continue
    const headings = above.map((at) => (at === undefined ? '' : headingOf(outline, at)))
    const isMarked = heads.some((at) => outline.hintsAround(at, 2) & (HINT.columnHeading | HINT.header))
    const isSetOff =
      isMarked ||
      outline.node(outline.nodeAt(outline.offsetOf(row))).isBold ||
      !sumOver(outline.links, outline.spanOf(row))
    const isPlain =
      isSetOff &&
      headings.every((text) => text.length <= (isMarked ? LONGEST : LONGEST / 3) && (isMarked || !/\d/.test(text)))
    const filled = mean(headings, (text) => text !== '')
    if (isPlain && filled >= 0.5) rows.push({ headings, score: Number(isMarked) + filled })
  }
  return best(rows, ({ score }) => score)?.headings ?? []
}

/** A heading's text for screen readers often tells how to sort, and counts only where it has no other. */
function headingOf(outline: Outline, at: number): string {
  const span = outline.spanOf(at)
  return (outline.seenTextOf(span) || outline.textOf(span)).replace(ORNAMENTS, '')
}
