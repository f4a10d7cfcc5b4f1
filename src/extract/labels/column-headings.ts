import { gapX, sameLine } from '../geometry.ts'
import { type Scene, type Text, textBeside } from '../layout/scene.ts'
import type { Labels, Target } from './target.ts'

type Row = [Target, ...Target[]]

const HEADING_REACH = 60

const continuesRow = (before: Target, { shape, lead }: Target): boolean =>
  lead.order === before.lead.order + 1 &&
  shape === before.shape &&
  sameLine(before.box, lead.box) &&
  (lead.control.type !== 'radio' || lead.control.name === before.lead.control.name)

/** The rows of like fields that have a text before them and none between. */
function bareRows(targets: Target[], scene: Scene): Row[] {
  const rows: Row[] = []
  for (let at = 1; at < targets.length; at++) {
    const before = targets[at - 1] as Target
    const target = targets[at] as Target
    if (!continuesRow(before, target)) continue
    const row = rows.at(-1)
    if (row?.at(-1) === before) row.push(target)
    else if (textBeside(before.lead, -1, scene)) rows.push([before, target])
  }
  return rows
}

/** A text over each field, all styled alike, on a line that has no field of its own. */
function headingsOver(row: Row, { textBands, page }: Scene): Text[] | undefined {
  const texts = row.flatMap(({ box }) =>
    textBands
      .within({ ...box, top: box.top - HEADING_REACH, bottom: box.top })
      .sort((a, b) => b.box.bottom - a.box.bottom)
      .slice(0, 1),
  )
  const lead = texts[0]
  // A <label> belongs to one field, such as the one above it.
  if (!lead || lead.source.tag === 'label' || new Set(texts).size < row.length) return undefined
  if (page.fieldsFrom(lead.order, row[0].first - 1)) return undefined
  return texts.every(({ box, look }) => look === lead.look && sameLine(box, lead.box)) ? texts : undefined
}

const isNextRow = (row: Row, before: Row, { page }: Scene): boolean =>
  row.length === before.length &&
  row[0].shape === before[0].shape &&
  page.fieldsFrom(before[0].first, row[0].first - 1) === before.length &&
  row.every(({ box }, at) => gapX(box, (before[at] as Target).box) < 0)

/** In a grid, one line of headings names the fields of several rows: Min and Max, or the answers to each question. */
export function gridLabels(targets: Target[], scene: Scene): Labels {
  const labels: Labels = new Map()
  const rows = bareRows(targets, scene)
  if (rows.length < 2) return labels
  let headings: Text[] | undefined
  rows.forEach((row, at) => {
    const before = rows[at - 1]
    const own = headingsOver(row, scene)
    if (own || !before || !isNextRow(row, before, scene)) headings = own
    else
      headings?.forEach(({ phrase }, column) => {
        for (const named of [before, row]) labels.set(named[column] as Target, { phrase, source: 'column-heading' })
      })
  })
  return labels
}
