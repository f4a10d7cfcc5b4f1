import { COLUMN_NAMES } from '../../language/results/result-words.ts'
import { nameWords } from '../../language/words.ts'
import { HINT, remembered } from '../hints.ts'
import { addTo, mean, sampleOf, variety } from '../measures.ts'
import type { Outline } from '../outline.ts'
import type { Row } from './rows.ts'

/** A value of a record: a cell, a line, or a part of a line that the markup sets apart. */
interface Piece {
  key: number
  /** Its first text node. */
  node: number
  text: string
  /** The heading above it or the caption before it. */
  name: string
}

const SAMPLE = 12
const CAPTION = /^([^\d:：]{1,25}?)\s?(?:：|:(?=\s|$))\s*(.*)$/
const SEPARATOR = /\s[|·•]\s|\s\/\s|[;,，；]?\s(?=[^\s\d:：]{1,15}(?::\s|：))(?<=[;,，；]\s|[\d\u3400-\u9fff]\s)/
const ORNAMENTS = /^[\s|·•,;/–—-]+(?!\d)|[\s|·•,;/–—(-]+$/g
const EMPHASES = /^(b|strong|em|i|mark|u|sup|sub|font)$/
/** What most values of a column must look like for it to be named so. */
const TYPES: [name: string, values: RegExp][] = [
  ['ISBN', /^(isbn\S* )?97[89][\d-]{10,14}$/i],
  [
    'Date',
    /^\D{0,12}(\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\.? \S{3,9} \d{4}|\S{3,9} \d\d?, \d{4})[^a-z]*$/i,
  ],
  ['Year', /^\(?(1[5-9]|20)\d\d\)?$/],
  ['Author', /^by \D+$/i],
  ['Rating', /^[★☆]+|^\d([.,]\d)? ?(out of 5|\/ ?(5|10)\b|stars?|分)/],
  ['Description', /^.{80}/],
]

/** The texts of a record but those that are `taken`, joined into values. */
function piecesOf(outline: Outline, row: Row, isTaken: (at: number) => boolean): Piece[] {
  const runs: (Piece & { owner: number })[] = []
  for (let at = row.start; at < row.end; at++) {
    const { text, parent, isUnseen } = outline.node(at)
    const name = row.headings[at - row.start] ?? ''
    if (!text || isUnseen || isTaken(at) || (!name && outline.hintsAround(parent, 1) & HINT.button)) continue
    let owner = parent
    const isPlain = ({ tag, isInline, classes } = outline.node(owner)) =>
      isInline && (!classes || EMPHASES.test(tag) || /match|highl/.test(classes))
    while (owner > row.start && isPlain()) owner = outline.node(owner).parent
    const last = runs.at(-1)
    if (last && (name ? last.name === name : last.owner === owner && text[0] !== '\n')) last.text += text
    else runs.push({ key: row.keys[at - row.start] as number, node: at, text, name, owner })
  }
  const pieces: Piece[] = []
  let caption = ''
  for (const run of runs) {
    const line = run.text.replaceAll('\n', ' ').trim()
    if (run.name) pieces.push({ ...run, text: line })
    else
      line.split(line.length < 80 ? SEPARATOR : '\n').forEach((part, step) => {
        const isTerm = outline.node(run.owner).tag === 'dt' && run.owner > row.start
        const [, name = caption, value = part] = CAPTION.exec(part) ?? (isTerm ? [part, part, ''] : [])
        const text = value.replace(ORNAMENTS, '')
        caption = text ? '' : name
        if (/[^\s()[\].:]/.test(text))
          pieces.push({ key: run.key + step, node: run.node, text, name: name.replace(ORNAMENTS, '') })
      })
  }
  return pieces
}

/**
 * The other values of each record, by name. A column that the page does not name gets the concept that its markup or
 * its values tell, or else a number. `known` has the names of the page before.
 */
export function fieldsOf(
  outline: Outline,
  rows: Row[],
  isTaken: (row: number, at: number) => boolean,
  known: Record<number, string> = {},
) {
  const pieces = rows.map((row, position) => piecesOf(outline, row, (at) => isTaken(position, at)))
  const columns = new Map<number, Piece[]>()
  for (const piece of pieces.flat()) if (!piece.name) addTo(columns, piece.key, piece)
  const conceptOf = remembered((names: string) => {
    const words = nameWords(names)
    return (
      Object.entries(COLUMN_NAMES).find(([, own]) => own.split(' ').some((word) => words.includes(word)))?.[0] ?? ''
    )
  })

  const names = { ...known }
  let numbered = Object.values(known).filter((name) => /^Column \d+$/.test(name)).length
  for (const [key, column] of columns) {
    if (key in names) continue
    const sample = sampleOf(column, SAMPLE)
    const { node } = column[0] as Piece
    const parent = outline.node(outline.node(node).parent)
    const marked = [parent, outline.nodes[parent.parent] ?? parent].map(({ tag, classes, names }) =>
      conceptOf(`${tag} ${classes} ${names}`),
    )
    const typed = TYPES.find(([, values]) => mean(sample, ({ text }) => values.test(text)) > 0.6)?.[0]
    const concept = marked[0] || typed || marked[1]
    // What every record says alike, such as "Add to cart", tells nothing of any.
    const isConstant = column.length > 2 && column.length === rows.length && !variety(sample.map(({ text }) => text))
    names[key] = isConstant && (!concept || outline.linkOf[node] !== -1) ? '' : concept || `Column ${++numbered}`
  }

  const fields = pieces.map((own) => {
    const values = new Map<string, string>()
    for (const { key, text, name: given } of own) {
      const name = given || names[key]
      const earlier = name && values.get(name)
      if (name && text)
        values.set(name, earlier ? `${earlier} ${text}` : name === 'Author' ? text.replace(/^by /i, '') : text)
    }
    return Object.fromEntries(values)
  })
  return { fields, names }
}
