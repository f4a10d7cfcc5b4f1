import { HINT } from '../hints.ts'
import type { Outline } from '../outline.ts'
import type { AlignedRecord } from './rows.ts'

/** A value of a record: a cell, a line, or a part of a line that the markup sets apart. */
export interface RecordValue {
  key: number
  /** Its first text node. */
  node: number
  text: string
  /** The heading above it, or the caption before it. */
  name: string
}

/** A stretch of the page's text that is read as something else: the title, or the price. */
export type Taken = [from: number, to: number]

const CAPTION = /^([^\d:：]{1,25}?)\s?(?:：|:(?=\s|$))\s*(.*)$/
/** A bar or a dot, or the space before a further caption: "Year: 1999, Pages: 320". */
const SEPARATOR = /\s[|·•/—–]\s(?!\d+$)|(?<=[;,，；\d\u3400-\u9fff])\s(?=[^\s\d:：]{1,15}(?::\s|：))/
const ORNAMENTS = /^[\s|·•,;，；/–—)]+|^- |[\s|·•,;，；/–—(-]+$/g
const EMPHASES = /^(b|strong|em|i|mark|u|sup|sub|font)$/
/** A longer line is a sentence, and is not taken apart. */
const LONGEST_LINE = 80

/** The element whose value a text is part of. Emphasis and the marks of a search's words set nothing apart. */
function ownerOf(outline: Outline, row: AlignedRecord, at: number): number {
  const owner = outline.node(at).parent
  const { tag, isInline, classes } = outline.node(owner)
  const isPlain =
    isInline && (EMPHASES.test(tag) || /match|highl|hit/.test(classes) || (!classes && tag !== 'a' && tag !== 'time'))
  return owner > row.start && isPlain ? ownerOf(outline, row, owner) : owner
}

/** A record's texts, joined where they read as one. What is taken leaves a gap. */
function runsOf(outline: Outline, row: AlignedRecord, taken: Taken[]) {
  const runs: (RecordValue & { owner: number })[] = []
  for (let at = row.start; at < row.end; at++) {
    let { text, parent, isUnseen, tag, label } = outline.node(at)
    const name = row.headings[at - row.start] ?? ''
    // A tick or a flag that has a cell to itself is the cell's value.
    if (
      name &&
      label &&
      (tag === 'img' || tag === 'svg') &&
      outline.node(parent).tag === 'td' &&
      !outline.lengthOf(parent)
    )
      text = ` ${label}`
    if (!text || isUnseen || (!name && outline.hintsAround(parent, 1) & HINT.button)) continue
    const start = outline.offsetOf(at)
    for (const { 0: from, 1: to } of tag ? [] : taken) {
      const left = Math.max(0, from - start)
      const right = Math.min(text.length, to - start)
      if (left < right) text = text.slice(0, left) + '\0'.repeat(right - left) + text.slice(right)
    }
    const owner = ownerOf(outline, row, at)
    const last = runs.at(-1)
    const isJoined = name ? last?.name === name : /^[^\s\0]/.test(text) || (text[0] === ' ' && last?.owner === owner)
    if (last && isJoined) last.text += text
    else runs.push({ key: row.keys[at - row.start] as number, node: at, text, name, owner })
  }
  return runs
}

export function piecesOf(outline: Outline, row: AlignedRecord, taken: Taken[]): RecordValue[] {
  const pieces: RecordValue[] = []
  let caption = ''
  for (const { key, node, text: run, name: heading, owner } of runsOf(outline, row, taken)) {
    const line = run.replaceAll('\n', ' ').trim()
    if (heading) {
      // The rest of the title's or the price's cell does not go by that heading.
      if (!line.includes('\0')) pieces.push({ key, node, text: line, name: heading })
      continue
    }
    const isTerm = outline.node(owner).tag === 'dt' && owner > row.start
    const parts = line.length < LONGEST_LINE ? line.split(SEPARATOR) : [line]
    parts.forEach((part, step) => {
      const [, name = caption, value = part] = CAPTION.exec(part) ?? (isTerm ? [part, part, ''] : [])
      const text = value.replace(/\0+/g, ' ').replace(ORNAMENTS, '')
      caption = value ? '' : name
      const isRemnant = value.includes('\0') && (name !== '' || text.length < 5)
      if (!isRemnant && /[\w\u00c0-\u1fff\u3040-\ud7af★]/.test(text))
        pieces.push({ key: key + step, node, text, name: name.replace(/\0+/g, '').replace(ORNAMENTS, '') })
    })
  }
  return pieces
}
