import stringWidth from 'string-width'
import { printable } from '../terminal.ts'

const WIDEST_CELL = 44

/** Lines up rows of page text, by the width that a terminal gives it: a Chinese character takes two places. */
export function columns(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map((text) => clipped(printable(text))))
  const widths: number[] = []
  for (const row of cells) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, stringWidth(cell))
  }
  const padded = (cell: string, i: number) => cell + ' '.repeat((widths[i] ?? 0) - stringWidth(cell))
  return cells.map((row) => row.map(padded).join('  ').trimEnd())
}

function clipped(text: string): string {
  if (stringWidth(text) <= WIDEST_CELL) return text
  const kept = [...text].slice(0, WIDEST_CELL)
  while (stringWidth(kept.join('')) >= WIDEST_CELL) kept.pop()
  return `${kept.join('')}…`
}
