import { addTo, sampleOf, variety } from '../measures.ts'
import type { Outline } from '../outline.ts'
import { says } from '../wording.ts'
import { conceptLedBy, conceptOfValues, conceptReader, wordByNumbers } from './concepts.ts'
import type { AlignedRecord } from './rows.ts'
import { piecesOf, type RecordValue, type Taken } from './values.ts'

const SAMPLE = 12
const ACTIONS = /^(actions?|operations?|操作)$/i
const BY = /^by\b\s*/i

/** The page gives such a field no name. */
export const isUnnamed = (name: string): boolean => /^Column \d+$/.test(name)

/**
 * The other values of each record, by name. A column that the page does not name gets the concept that its markup or
 * its values tell, or else a number. `known` has the names of the page before.
 */
export function fieldsOf(
  outline: Outline,
  rows: AlignedRecord[],
  taken: Taken[][],
  known: Record<number, string> = {},
) {
  const pieces = rows.map((row, position) => piecesOf(outline, row, taken[position] ?? []))
  const columns = new Map<number, RecordValue[]>()
  for (const own of pieces) for (const piece of own) if (!piece.name) addTo(columns, piece.key, piece)
  const conceptOf = conceptReader(outline)
  const endsLine = ({ node }: RecordValue) => outline.startsLine(node + 1)
  const names = { ...known }
  let numbered = Object.values(known).filter(isUnnamed).length
  /** What the column before says of this one, if it is only a caption. */
  let caption = ''

  for (const [key, column] of columns) {
    const texts = sampleOf(column, SAMPLE).map(({ text }) => text)
    const { node, text } = column[0] as RecordValue
    const { parent, isStruck, isBold } = outline.node(node)
    const { own, outer } = conceptOf(node)
    const typed = conceptOfValues(texts)
    // A byline's class often covers its date too.
    const name = isStruck
      ? 'Old price'
      : caption || (typed === 'Date' ? typed : own || typed) || wordByNumbers(texts) || outer
    const isConstant = column.length > 2 && !variety(texts)
    const led = variety(texts) && texts.length > 1 ? undefined : conceptLedBy(text)
    const isSetOff = isBold || /label/.test(outline.node(parent).classes)
    const isCaption =
      led !== undefined ||
      (isConstant && !own && /^\D{2,15}$/.test(text) && isSetOff && !endsLine(column[0] as RecordValue))
    // Neither a record's rank nor "Add to cart" tells anything of it.
    const first = Number(/^(\d+)[.)]?$/.exec(text)?.[1])
    const isRank =
      Number.parseInt(column.at(-1)?.text ?? '', 10) === first + column.length - 1 &&
      (column.length > 2 || /\D/.test(text))
    const isIdle =
      isRank ||
      isCaption ||
      ((isConstant || (column.length < 3 && outline.linkOf[node] !== -1)) && text.length < 25 && says(text, 'action'))
    caption = isCaption ? (led ?? text) : ''
    names[key] ??= isIdle ? '' : name ? name.charAt(0).toUpperCase() + name.slice(1) : `Column ${++numbered}`
  }

  const fields = pieces.map((own) => {
    const values = new Map<string, string>()
    for (const { key, text, name: given } of own) {
      const name = given || names[key]
      if (!name || (given && ACTIONS.test(given))) continue
      const earlier = values.get(name)
      const value = text.replace(name === 'Author' ? BY : text.startsWith(name) && !given ? name : '', '').trim()
      values.set(name, earlier ? `${earlier}, ${value}` : value)
    }
    return Object.fromEntries(values)
  })
  return { fields, names }
}
