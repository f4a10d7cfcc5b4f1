import { isButton } from '../../schema/control-types.ts'
import { gapY, height, type Rect, sameLine } from '../geometry.ts'
import type { SnapshotNode } from '../snapshot.ts'
import type { Field, Scene, Text } from './scene.ts'

/** Each counts from 1. */
export interface GridCell {
  block: number
  row: number
  column: number
}

export interface Grid {
  /** The form's texts and controls as they are read: row by row, each from its start. */
  rows: Item[][]
  /** By the control's position in the snapshot. */
  cells: Map<number, GridCell>
}

type Item = Field | Text

const BLOCK_GAP = 56
const LINE = 34

export const isField = (item: Item): item is Field => 'control' in item

// A tall list is read at its first line.
const firstLine = ({ rect }: Item): Rect => (height(rect) > 2 * LINE ? { ...rect, bottom: rect.top + LINE } : rect)

function downwards(a: Item, b: Item): number {
  const one = firstLine(a)
  const other = firstLine(b)
  return one.top + one.bottom - other.top - other.bottom || a.order - b.order
}

const across = (a: Item, b: Item): number => a.rect.left - b.rect.left || a.order - b.order

function rowsOf(items: Item[]): Item[][] {
  const rows: Item[][] = []
  items.sort(downwards)
  for (let start = 0, end = 1; start < items.length; start = end++) {
    const opening = firstLine(items[start] as Item)
    while (end < items.length && sameLine(opening, firstLine(items[end] as Item))) end++
    rows.push(items.slice(start, end).sort(across))
  }
  return rows
}

const holdsBlock = ({ tag }: SnapshotNode): boolean => tag === 'fieldset' || tag === 'form'

/** Numbers the blocks, rows and columns. A block ends at a fieldset's edge, a heading or a wide gap. */
export function gridOf(scene: Scene, texts: Text[]): Grid {
  const rows = rowsOf((scene.controls as Item[]).concat(texts))
  const cells = new Map<number, GridCell>()
  let block = 1
  let row = 0
  let fieldset: number | undefined
  let above: Rect | undefined
  let broken = false
  rows.forEach((items) => {
    const opening = items[0] as Item
    broken ||= above !== undefined && gapY(above, opening.rect) > BLOCK_GAP
    broken ||= !isField(opening) && opening.source.tag === 'heading'
    above = opening.rect
    for (let at = 0, column = 0; at < items.length; at++) {
      const item = items[at] as Item
      if (item.rect.bottom > above.bottom) above = item.rect
      if (!isField(item)) continue
      if (++column === 1) {
        const around = scene.page.nearest(item.node, holdsBlock)
        if (fieldset !== undefined && (broken || around !== fieldset)) block++
        fieldset = around
        broken = false
        row++
      }
      cells.set(item.position, { block, row, column })
    }
  })
  return { rows, cells }
}

/** The form as a string: T a text, E an element, B a button, | a row break. */
export function expressionOf({ rows }: Grid): string {
  return rows.map((row) => row.map(letterOf).join('')).join('|')
}

const letterOf = (item: Item): string => (isField(item) ? (isButton(item.control.type) ? 'B' : 'E') : 'T')
