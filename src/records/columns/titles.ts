import type { Weights } from '../../extract/weights.ts'
import { type FeatureValues, weigh } from '../evidence.ts'
import { HINT, remembered } from '../hints.ts'
import { addTo, best, sampleOf, variety } from '../measures.ts'
import { type Outline, sumOver } from '../outline.ts'
import { says } from '../wording.ts'
import type { AlignedRecord } from './rows.ts'

const SAMPLE = 10
const LONGEST = 500
const NODES_READ = 300
const CUT = /\s*(\.{3}|…)$/

/** The stretches of a record's text that have a node to themselves, each by the innermost such node. */
export function partsOf(outline: Outline, { start, end }: AlignedRecord): number[] {
  const parts: number[] = []
  for (let at = start; at < end && at < start + NODES_READ; at++) {
    const length = outline.lengthOf(at)
    if (!length || length > LONGEST) continue
    const outer = parts.at(-1)
    const isSame = outer !== undefined && outline.node(outer).end > at && outline.lengthOf(outer) === length
    if (!isSame) parts.push(at)
    else if (outline.node(at).tag) parts[parts.length - 1] = at
  }
  return parts
}

function describe(outline: Outline, row: AlignedRecord, at: number): FeatureValues {
  const node = outline.node(at)
  const span = outline.spanOf(at)
  const text = outline.textOf(span)
  const all = outline.nodes.slice(row.start, Math.min(row.end, row.start + NODES_READ))
  const first = outline.node(outline.nodeAt(outline.offsetOf(at)))
  const link = outline.linkOf[at] as number
  const href = outline.nodes[link]?.href
  const largest = all.reduce((size, { fontSize, text }) => (text.length > 4 ? Math.max(size, fontSize) : size), 1)
  let [own, outer] = [0, 0]
  for (let up = at; up >= row.start && up > 0; up = outline.node(up).parent) {
    if (outline.lengthOf(up) === outline.lengthOf(at)) own |= outline.hintsOf(up)
    else if (up > row.start) outer |= outline.hintsOf(up)
  }
  const [from, to] = [outline.offsetOf(at), outline.offsetOf(span.end)]
  const endsLine = (outline.text[to] ?? '\n') === '\n'
  const linked = sumOver(outline.linkedCharacters, span) / (to - from)
  const isWholeLink = link >= 0 && outline.lengthOf(link) === to - from
  const heading = row.headings[at - row.start] ?? ''
  const before = sumOver(outline.texts, { start: row.start, end: at })
  return {
    linked,
    'whole link': isWholeLink,
    'part of a link': link >= 0 && !isWholeLink && node.isInline && !(outline.startsLine(at) && endsLine),
    'first link': isWholeLink && !sumOver(outline.linkedCharacters, { start: row.start, end: at }),
    'link repeats': Boolean(href) && all.filter((other) => other.href === href).length > 1,
    heading: (own & HINT.heading) > 0,
    'in a heading': (outer & HINT.heading) > 0,
    'called a title': (own & HINT.title) > 0,
    'in a title': (outer & HINT.title) > 0,
    'called a detail': (own & HINT.detail) > 0,
    'called a price': ((own | outer) & HINT.price) > 0,
    'called a button': (own & HINT.button) > 0,
    'headed as a title': says(heading, 'title'),
    'largest type': first.fontSize >= largest,
    'type size': Math.min(1, first.fontSize / largest),
    bold: first.isBold,
    'first text': before === 0,
    'texts before': Math.log1p(before),
    short: Math.max(0, Math.log(20 / text.length)),
    long: Math.max(0, Math.log(text.length / 90)),
    digits: text.replace(/[^\d$€£¥.,:/-]/g, '').length / text.length,
    code: /^[!-~]*\d[!-~]*$/.test(text),
    'several lines': outline.text.slice(from + 1, to).includes('\n'),
    'several styles': new Set(all.slice(at - row.start, span.end - row.start).map(({ fontSize }) => fontSize)).size > 2,
    'partly linked': linked > 0 && linked < 1,
    'starts a line': outline.startsLine(at),
    'ends a line': endsLine,
    'bare text': !node.tag,
    "picture's name": all.some(({ tag, label }) => tag === 'img' && label.trim() === text),
    address: /^(https?:|www\.)/.test(text),
    action: text.length < 25 && says(text, 'action'),
    unseen: node.isUnseen,
  }
}

/** Returns the function that describes a column as the titles, by some of its cells. */
export function titleDescriber(
  outline: Outline,
  rows: AlignedRecord[],
  parts: number[][],
): (key: number) => FeatureValues {
  const columns = new Map<number, [AlignedRecord, number][]>()
  rows.forEach((row, position) => {
    for (const at of parts[position] ?? []) addTo(columns, row.keys[at - row.start] as number, [row, at])
  })
  return remembered((key: number) => {
    const column = columns.get(key) ?? []
    const cells = sampleOf(column, SAMPLE).map(([, at]) => outline.textOf(outline.spanOf(at)))
    const described = sampleOf(column, 3).map(([row, at]) => describe(outline, row, at))
    const evidence: FeatureValues = { 'in all records': column.length / rows.length, 'same texts': 1 - variety(cells) }
    described.forEach((cell) => {
      for (const name in cell) if (cell[name]) evidence[name] = +(evidence[name] ?? 0) + +cell[name] / described.length
    })
    return evidence
  })
}

/** The node of each record's title. A record that has the column `known` takes that. */
export function titleNodes(
  outline: Outline,
  rows: AlignedRecord[],
  weights: Weights,
  known?: number | null,
): (number | undefined)[] {
  const parts = rows.map((row) => partsOf(outline, row))
  const describeColumn = titleDescriber(outline, rows, parts)
  const scoreOf = remembered((key: number) => (key === known ? Infinity : weigh(describeColumn(key), weights)))
  return rows.map((row, position) => best(parts[position] ?? [], (at) => scoreOf(row.keys[at - row.start] as number)))
}

/** A title that is cut short is often whole in a tooltip, or in the name of the picture. */
export function wholeTitle(outline: Outline, { start, end }: AlignedRecord, at: number): string {
  const span = outline.spanOf(at)
  const text = outline.seenTextOf(span) || outline.textOf(span)
  if (!CUT.test(text)) return text
  const opening = text.replace(CUT, '')
  const labels = outline.nodes.slice(start, end).map(({ label }) => label.replace(/\s+/g, ' ').trim())
  return labels.find((label) => label.length > opening.length && label.startsWith(opening) && !CUT.test(label)) ?? text
}
