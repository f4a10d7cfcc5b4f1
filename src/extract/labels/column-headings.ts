import { gapX, sameLine } from '../geometry.ts'
import { type Scene, type Text, textBeside } from '../layout/scene.ts'
import type { LabelsByTarget, LabelTarget } from './target.ts'

type Row = [LabelTarget, ...LabelTarget[]]

const HEADING_REACH = 60

const continuesRow = (before: LabelTarget, { shape, lead }: LabelTarget): boolean =>
  lead.order === before.lead.order + 1 &&
  shape === before.shape &&
  sameLine(before.rect, lead.rect) &&
  (lead.control.type !== 'radio' || lead.control.name === before.lead.control.name)

/** The rows of like fields that have a text before them and none between. */
function bareRows(targets: LabelTarget[], scene: Scene): Row[] {
  const rows: Row[] = []
  for (let at = 1; at < targets.length; at++) {
    const before = targets[at - 1] as LabelTarget
    const target = targets[at] as LabelTarget
    if (!continuesRow(before, target)) continue
    const row = rows.at(-1)
    if (row?.at(-1) === before) row.push(target)
    else if (textBeside(before.lead, -1, scene)) rows.push([before, target])
  }
  return rows
}

/** A text over each field, all styled alike, on a line that has no field of its own. */
function headingsOver(row: Row, { textBands, page }: Scene): Text[] | undefined {
  const texts = row.flatMap(({ rect }) =>
    textBands
      .within({ ...rect, top: rect.top - HEADING_REACH, bottom: rect.top })
      .sort((a, b) => b.rect.bottom - a.rect.bottom)
      .slice(0, 1),
  )
  const lead = texts[0]
  // A <label> belongs to one field, such as the one above it.
  if (!lead || lead.source.tag === 'label' || new Set(texts).size < row.length) return undefined
  if (page.fieldsFrom(lead.order, row[0].first - 1)) return undefined
  return texts.every(({ rect, look }) => look === lead.look && sameLine(rect, lead.rect)) ? texts : undefined
}

const isNextRow = (row: Row, before: Row, { page }: Scene): boolean =>
  row.length === before.length &&
  row[0].shape === before[0].shape &&
  page.fieldsFrom(before[0].first, row[0].first - 1) === before.length &&
  row.every(({ rect }, at) => gapX(rect, (before[at] as LabelTarget).rect) < 0)

/** In a grid, one line of headings names the fields of several rows: Min and Max, or the answers to each question. */
export function gridLabels(targets: LabelTarget[], scene: Scene): LabelsByTarget {
  const labels: LabelsByTarget = new Map()
  const rows = bareRows(targets, scene)
  if (rows.length < 2) return labels
  let headings: Text[] | undefined
  rows.forEach((row, at) => {
    const before = rows[at - 1]
    const own = headingsOver(row, scene)
    if (own || !before || !isNextRow(row, before, scene)) headings = own
    else
      headings?.forEach(({ phrase }, column) => {
        for (const named of [before, row])
          labels.set(named[column] as LabelTarget, { phrase, source: 'column-heading' })
      })
  })
  return labels
}
