import { closest, countOf, first } from '../dom.ts'

export const ROW = 'tr,[role=row]'
const COLUMN_HEADING = ':scope>:is(th:not([scope=row]),[role=columnheader])'
const CELL = ':scope>:is(td,[role=cell],[role=gridcell])'

/** A row that names the columns. Its corner is often a plain cell. */
export const isHeadRow = (row: Element): boolean =>
  closest(row, 'thead') !== null || countOf(row, COLUMN_HEADING) > countOf(row, CELL)

/** Whether a row stands in a grid, or in a table whose first row names several columns. */
export function isUnderHeadings(row: Element): boolean {
  const table = closest(row, 'table,[role=grid],[role=treegrid],[role=table]')
  const head = table && first(table, ROW)
  return head !== null && head !== row && isHeadRow(head) && countOf(head, ':scope>*') > 1
}

/** A record in a table of data, which holds no label. It is asked only of elements without a drawn control. */
export const isDataRow = (element: Element, tag: string, role: string | null): boolean =>
  (tag === 'tr' || role === 'row') && first(element, CELL) !== null && !isHeadRow(element) && isUnderHeadings(element)
