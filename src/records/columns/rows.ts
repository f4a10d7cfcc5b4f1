import { mixed, type Outline, type Span } from '../outline.ts'
import { cellsOf, headingsOver } from './headings.ts'

/** A record, with the column of each of its nodes. */
export interface AlignedRecord extends Span {
  /** By a node's distance from `start`: a hash of its place in the record, which is the same all down a column. */
  keys: number[]
  /** Likewise, the heading above it, in a list that has headings. */
  headings: string[]
}

export function rowsOf(outline: Outline, records: Span[]): AlignedRecord[] {
  const headings = records[0] ? headingsOver(outline, records[0]) : []
  const seen = new Map<number, number>()
  return records.map(({ start, end }) => {
    const row: AlignedRecord = { start, end, keys: [], headings: [] }
    const cells = headings.length ? cellsOf(outline, start) : []
    seen.clear()
    for (let at = start; at < end; at++) {
      const { parent, tag } = outline.node(at)
      // The classes of a record or a cell often tell its state: "odd", "sold-out".
      const kind = parent < start || tag === 'td' ? tag.length : (outline.kinds[at] as number)
      const place = mixed(parent < start ? 1 : (row.keys[parent - start] as number), kind)
      const before = seen.get(place) ?? 0
      seen.set(place, before + 1)
      row.keys.push(mixed(place, before))
      if (cells.length) row.headings.push(headings[cells.indexOf(at)] ?? row.headings[parent - start] ?? '')
    }
    return row
  })
}
