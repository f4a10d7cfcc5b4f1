import { sum } from '../../records/measures.ts'
import type { Outline, Span } from '../../records/outline.ts'

/** A key that is absent is not known. A `next` of `[]` is a control without an address. */
export interface ResultsAnswer {
  records: { text: string; title?: string; price?: string | null; optional?: boolean }[]
  total?: number | null
  next?: string[] | null
}

/** A right record, with its place among the page's letters and digits. */
export type LocatedRecord = ResultsAnswer['records'][number] & { from: number; to: number }

const PROBE = 14
/** How much two stretches must overlap to be one record. The corpus's scorer asks about as much. */
const SAME = 0.72

export const bare = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** Dice's coefficient of two stretches. */
const overlapOf = (from: number, to: number, other: LocatedRecord): number =>
  (2 * (Math.min(to, other.to) - Math.max(from, other.from))) / (to - from + other.to - other.from)

/** The right answers of one page, found in its text. */
export class LocatedAnswers {
  readonly records: LocatedRecord[] = []
  /** How many letters and digits come before each node. */
  private readonly letters = [0]

  constructor(
    private readonly outline: Outline,
    answer: ResultsAnswer,
  ) {
    const texts = outline.nodes.map(({ text }) => bare(text))
    for (const text of texts) this.letters.push((this.letters.at(-1) as number) + text.length)
    const page = texts.join('')
    const wanted = answer.records.map(({ text }) => bare(text))
    // A short first record may also stand in a menu, so the search starts from the first two together.
    let cursor = Math.max(0, page.indexOf(wanted.slice(0, 2).join('')))
    answer.records.forEach((record, position) => {
      const text = wanted[position] as string
      const exact = page.indexOf(text, cursor)
      // The answers include the options of menus, which a snapshot leaves out.
      const from = exact >= 0 ? exact : page.indexOf(text.slice(0, PROBE), cursor)
      if (from < 0) return
      const ending = page.indexOf(text.slice(-PROBE), from) + PROBE
      const to = exact < 0 && ending > from + PROBE && ending < from + 2 * text.length ? ending : from + text.length
      this.records.push({ ...record, from, to })
      cursor = exact >= 0 ? to : from + 1
    })
  }

  /** The record that a span is, and how well. */
  match({ start, end }: Span): { record: LocatedRecord; overlap: number } | undefined {
    const [from, to] = [this.letters[start] as number, this.letters[end] as number]
    const record = this.records.find((other) => overlapOf(from, to, other) >= SAME)
    return record && { record, overlap: overlapOf(from, to, record) }
  }

  /** F1, in which a record counts by its overlap. */
  grade(spans: Span[]): number {
    const matches = spans.map((span) => this.match(span))
    const right = sum(matches, (match) => (match && !match.record.optional ? match.overlap : 0))
    const given = sum(matches, (match) => !match?.record.optional)
    return (2 * right) / (given + sum(this.records, ({ optional }) => !optional) || 1)
  }

  /** The right record that holds a node's first letter. */
  holding(at: number): LocatedRecord | undefined {
    const letter = this.letters[at] as number
    return this.outline.lengthOf(at) ? this.records.find(({ from, to }) => letter >= from && letter < to) : undefined
  }
}
