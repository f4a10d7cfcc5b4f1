import { gapX, sameLine } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { Labels, Target } from './target.ts'

type Row = [Target, ...Target[]]

const HEADING_REACH = 60

const continuesRow = (before: Field, { control, order, box }: Field): boolean =>
  control.type === 'radio' &&
  control.name === before.control.name &&
  order === before.order + 1 &&
  sameLine(before.box, box)

/** The rows of one set's radios that have no text between them. */
function bareRows(targets: Target[]): Row[] {
  const rows: Row[] = []
  for (let at = 1; at < targets.length; at++) {
    const before = targets[at - 1] as Target
    const target = targets[at] as Target
    if (!continuesRow(before.lead, target.lead)) continue
    const row = rows.at(-1)
    if (row?.at(-1) === before) row.push(target)
    else rows.push([before, target])
  }
  return rows
}

/** A text for each radio, all on one line below `top`. */
function headingsOver(row: Row, top: number, { textBands }: Scene): Text[] | undefined {
  const texts = row.flatMap(({ box }) =>
    textBands
      .within({ ...box, top, bottom: box.top })
      .sort((a, b) => b.box.bottom - a.box.bottom)
      .slice(0, 1),
  )
  const oneLine = texts.every(({ box }) => sameLine(box, (texts[0] as Text).box))
  return oneLine && new Set(texts).size === row.length ? texts : undefined
}

const areAligned = (a: Row, b: Row): boolean =>
  a.length === b.length && a.every(({ box }, at) => gapX(box, (b[at] as Target).box) < 0)

/** In a grid of radios each row is a question, and one line of headings names the answers of all its rows. */
export function gridLabels(targets: Target[], scene: Scene): Labels {
  const labels: Labels = new Map()
  let headings: Text[] | undefined
  bareRows(targets).forEach((row, at, rows) => {
    const before = rows[at - 1]
    const own = headingsOver(row, Math.max(row[0].box.top - HEADING_REACH, before?.[0].box.bottom ?? 0), scene)
    if (own || !before || !areAligned(before, row)) headings = own
    else
      headings?.forEach(({ phrase }, column) => {
        for (const named of [before, row]) labels.set(named[column] as Target, { phrase, source: 'column-heading' })
      })
  })
  return labels
}
