import { COLUMN_NAMES } from '../../language/results/result-words.ts'
import { nameWords } from '../../language/words.ts'
import { remembered } from '../hints.ts'
import { addTo, mean, sampleOf, variety } from '../measures.ts'
import type { Outline } from '../outline.ts'
import { says } from '../wording.ts'
import { type Piece, piecesOf, type Taken } from './pieces.ts'
import type { Row } from './rows.ts'

const SAMPLE = 12
const BY = /^by\b\s*/i
const DATE =
  /^\D{0,12}(\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\.? \S{3,9} \d{4}|\S{3,9} \d\d?, \d{4})[^a-z]*$|^\w+ \w+ ago$/i
/** What most values of a column must look like for it to be named so. */
const TYPES: [name: string, values: RegExp][] = [
  ['ISBN', /^(isbn\S* )?97[89][\d-]{10,14}$/i],
  ['Date', DATE],
  ['Year', /^\(?(1[5-9]|20)\d\d\)?$/],
  ['Author', /^by \D+$/i],
  ['Rating', /^[★☆]+|^\d([.,]\d)? ?(out of 5|\/ ?(5|10)\b|stars?|分)/],
  ['Description', /^.{80}/],
]
/** A word that all values have beside their number names them: "Phone 555 0100", "12 comments". */
const WORD_BY_NUMBER = /^([^\s\d$€£¥￥(#]{2,15})\s?[(+$€£¥￥]?\d[\d\W]*$|^[\d.,]+ ([a-z]{4,15})$/i

/** The page gives such a field no name. */
export const isUnnamed = (name: string): boolean => /^Column \d+$/.test(name)

/** Returns the function that gives the concept that an element's markup names. */
const conceptReader = () =>
  remembered((names: string) => {
    const words = nameWords(names)
    return Object.entries(COLUMN_NAMES).find(([, own]) => own.split(' ').some((word) => words.includes(word)))?.[0]
  })

/**
 * The other values of each record, by name. A column that the page does not name gets the concept that its markup or
 * its values tell, or else a number. `known` has the names of the page before.
 */
export function fieldsOf(outline: Outline, rows: Row[], taken: Taken[][], known: Record<number, string> = {}) {
  const pieces = rows.map((row, position) => piecesOf(outline, row, taken[position] ?? []))
  const columns = new Map<number, Piece[]>()
  for (const own of pieces) for (const piece of own) if (!piece.name) addTo(columns, piece.key, piece)
  const conceptOf = conceptReader()
  const markupOf = (at: number, node = outline.nodes[at]) => (node ? `${node.tag} ${node.classes} ${node.names}` : '')
  const endsLine = ({ node }: Piece) => outline.startsLine(node + 1)
  const names = { ...known }
  let numbered = Object.values(known).filter(isUnnamed).length
  /** The column before, if it says the same in every record. */
  let caption = ''

  for (const [key, column] of columns) {
    const texts = sampleOf(column, SAMPLE).map(({ text }) => text)
    const { node, text } = column[0] as Piece
    const { parent, isStruck, isBold } = outline.node(node)
    const [own, outer] = [parent, outline.node(parent).parent].map((at) => conceptOf(markupOf(at)))
    const typed = TYPES.find(([, values]) => mean(texts, (value) => values.test(value)) > 0.6)?.[0]
    const words = texts.map((value) => WORD_BY_NUMBER.exec(value)?.slice(1).join(''))
    const word = texts.length > 1 && variety(words) < 0.3 ? words[0] : undefined
    const told = BY.test(caption) ? 'Author' : caption
    const name = isStruck ? 'Old price' : own || typed || told || word || outer
    const isConstant = column.length > 2 && !variety(texts)
    const isCaption =
      /^by$/i.test(text) ||
      (isConstant &&
        !own &&
        /^\D{2,15}$/.test(text) &&
        (isBold || /label/.test(markupOf(parent))) &&
        !endsLine(column[0] as Piece))
    // Neither a record's rank nor "Add to cart" tells anything of it.
    const first = Number(/^(\d+)[.)]?$/.exec(text)?.[1])
    const isRank =
      Number.parseInt(column.at(-1)?.text ?? '', 10) === first + column.length - 1 &&
      (column.length > 2 || /\D/.test(text))
    const isIdle =
      isRank || isCaption || ((isConstant || column.length < 3) && outline.linkOf[node] !== -1 && says(text, 'action'))
    caption = isCaption ? text : ''
    names[key] ??= isIdle ? '' : name ? name.charAt(0).toUpperCase() + name.slice(1) : `Column ${++numbered}`
  }

  const fields = pieces.map((own) => {
    const values = new Map<string, string>()
    for (const { key, text, name: given } of own) {
      const name = given || names[key]
      if (!name) continue
      const [earlier, value] = [
        values.get(name),
        text.replace(name === 'Author' ? BY : text.startsWith(name) && !given ? name : '', '').trim(),
      ]
      values.set(name, earlier ? `${earlier}, ${value}` : value)
    }
    return Object.fromEntries(values)
  })
  return { fields, names }
}
