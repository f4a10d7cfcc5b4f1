import { gapY, height, sameLine } from '../geometry.ts'
import type { Placed } from '../snapshot.ts'
import type { Field, Scene, Text } from './scene.ts'

/** Each counts from 1. */
export interface Cell {
  block: number
  row: number
  column: number
}

export interface Grid {
  /** The form's texts and controls as they are read: row by row, each from its start. */
  rows: (Field | Text)[][]
  /** By the control's position in the snapshot. */
  cells: Map<number, Cell>
}

const BLOCK_GAP = 56
const LINE = 34

export const isField = (item: Field | Text): item is Field => 'control' in item

// A tall list is read at its first line.
const firstLine = ({ box }: Placed) => (height(box) > 2 * LINE ? { ...box, bottom: box.top + LINE } : box)

function rowsOf(items: (Field | Text)[]): (Field | Text)[][] {
  const rows: (Field | Text)[][] = []
  const lines = items.map((item) => ({ item, line: firstLine(item) }))
  lines.sort((a, b) => a.line.top + a.line.bottom - b.line.top - b.line.bottom || a.item.order - b.item.order)
  let opening = lines[0]?.line
  for (const { item, line } of lines) {
    const row = rows.at(-1)
    if (row && opening && sameLine(opening, line)) row.push(item)
    else {
      rows.push([item])
      opening = line
    }
  }
  for (const row of rows) row.sort((a, b) => a.box.left - b.box.left || a.order - b.order)
  return rows
}

/** Numbers the blocks, rows and columns. A block ends at a fieldset's edge, a heading or a wide gap. */
export function gridOf(scene: Scene, texts: Text[]): Grid {
  const rows = rowsOf((scene.controls as (Field | Text)[]).concat(texts))
  const cells = new Map<number, Cell>()
  let block = 1
  let rowNumber = 0
  let fieldset: number | undefined
  let above: Field | Text | undefined
  let broken = false
  for (const row of rows) {
    const controls = row.filter(isField)
    const opening = row[0] as Field | Text
    broken ||= above !== undefined && gapY(above.box, opening.box) > BLOCK_GAP
    broken ||= !isField(opening) && opening.source.tag === 'heading'
    above = row.reduce((a, b) => (b.box.bottom > a.box.bottom ? b : a))
    if (!controls[0]) continue
    const around = scene.page.nearest(controls[0].node, ({ tag }) => tag === 'fieldset' || tag === 'form')
    if (fieldset !== undefined && (broken || around !== fieldset)) block++
    fieldset = around
    broken = false
    rowNumber++
    for (let at = 0; at < controls.length; at++)
      cells.set((controls[at] as Field).position, { block, row: rowNumber, column: at + 1 })
  }
  return { rows, cells }
}

/** The form as a string: T a text, E an element, B a button, | a row break. */
export function expressionOf({ rows }: Grid, scene: Scene): string {
  const letter = (item: Field | Text) => (isField(item) ? (scene.fieldAt.has(item.order) ? 'E' : 'B') : 'T')
  return rows.map((row) => row.map(letter).join('')).join('|')
}
