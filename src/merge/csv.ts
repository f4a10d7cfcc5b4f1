/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff'
/** What starts a formula, at a cell's start or after a semicolon, where Excel splits cells in many countries. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g

export type CsvCell = string | number | null | undefined

function quoted(cell: CsvCell): string {
  if (typeof cell === 'number') return `"${cell}"`
  const text = String(cell ?? '').replace(/[\s\p{Cc}]+/gu, ' ')
  return `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`
}

/** A table as CSV in which no cell can become a formula. */
export const writeCsv = (headings: string[], rows: CsvCell[][]): string =>
  BYTE_ORDER_MARK +
  [headings, ...rows].map((row) => `${headings.map((_, at) => quoted(row[at])).join(',')}\r\n`).join('')
