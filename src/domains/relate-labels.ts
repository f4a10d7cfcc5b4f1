import { withoutAsides } from '../language/asides.ts'
import { readLabel } from './concepts/read-label.ts'
import { PAGE_MODEL } from './page-model.generated.ts'

/** Pieces of one value (first and last name), the ends of one range, or two concepts (check-in and check-out). */
export type Relation = 'parts' | 'ends' | 'distinct'

const WHOLES = [
  ['@first-name', '@last-name'],
  ['@day', '@month', '@year'],
]
/** The concepts that the words for pieces name by themselves. */
const PIECE_CONCEPTS = ['name', 'author', 'date', 'year']

function read(label: string) {
  const { mentions, marks } = readLabel(PAGE_MODEL, withoutAsides(label))
  const rows = mentions.flatMap(({ senses, within, coverage, marked }) =>
    // A bare "from" may be an origin or the end of a range, and only the values can tell.
    within.length || coverage < 0.5
      ? []
      : senses.flatMap(({ row, weak }) => (weak || (marked && row.special) ? [] : [row])),
  )
  return { marks, rows, ids: rows.map((row) => row.id) }
}

type Reading = ReturnType<typeof read>

const pairs = (a: Reading, b: Reading) =>
  b.rows.some((row) => row.follows && a.ids.includes(row.follows) && !b.ids.includes(row.follows))

/** How the ontologies relate two neighbouring labels; null when they cannot tell. */
export function relateLabels(first: string, second: string): Relation | null {
  const [a, b] = [read(first), read(second)]
  if (pairs(a, b) || pairs(b, a)) return 'distinct'
  const isTime = b.rows.length > 0 && b.rows.every((row) => row.shape === 'time')
  if (isTime && a.rows.some((row) => row.shape === 'date')) return b.ids.includes('time') ? 'parts' : null
  const subjects = ({ ids }: Reading) => ids.filter((id) => !PIECE_CONCEPTS.includes(id))
  const clash = (ids: string[], others: string[]) => ids[0] && others[0] && !ids.some((id) => others.includes(id))
  if (clash(subjects(a), subjects(b))) return 'distinct'

  const only = (one: Reading, other: Reading, mark: string) => one.marks.includes(mark) && !other.marks.includes(mark)
  if (WHOLES.some((pieces) => pieces.some((x) => only(a, b, x)) && pieces.some((y) => only(b, a, y)))) return 'parts'
  if (clash(a.ids, b.ids)) return 'distinct'
  const opposite = (only(a, b, '@min') && only(b, a, '@max')) || (only(a, b, '@max') && only(b, a, '@min'))
  return opposite && (a.ids.length || b.ids.length) ? 'ends' : null
}
