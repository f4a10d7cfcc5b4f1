import { isNumber, stemsOf } from '../../language/stems.ts'
import { findTerms, holds, type TermMatch } from '../../language/term-table.ts'
import { type ConceptRow, type DomainModel, rowOf, TOPIC, USES, VALUE, WEAK_TERM } from '../model/model.ts'

/** One term of a text, with the concepts that it may name. */
export interface Mention extends Pick<TermMatch<number>, 'start' | 'end'> {
  /** Each with whether the term is only a weak name for it. */
  senses: { row: ConceptRow; weak: boolean }[]
  /** Its share of the text's meaningful stems. */
  coverage: number
  /** The domains of the longer terms that it lies within. */
  within: number[]
  /** The term is a mark too, as "from" is. */
  marked: boolean
}

export interface LabelReading {
  mentions: Mention[]
  /** The ids of the marks in it, such as @min. */
  marks: string[]
  matches: TermMatch<number>[]
}

const LONGEST_LABEL = 120

/** Notes how much of the text each mention covers, and what it lies within. */
function placeMentions(mentions: Mention[], meaningful: boolean[]): void {
  for (let at = 0; at < mentions.length; at++) {
    const mention = mentions[at] as Mention
    const { start, end } = mention
    let others = 0
    for (let stem = 0; stem < meaningful.length; stem++) if (meaningful[stem] && (stem < start || stem >= end)) others++
    mention.coverage = (end - start) / (end - start + others)
    if (mentions.length > 1)
      for (const other of mentions)
        if (holds(other, mention)) for (const { row } of other.senses) mention.within.push(row.domain)
  }
}

export function readLabel(model: DomainModel, text: string): LabelReading {
  const parts = stemsOf(text.slice(0, LONGEST_LABEL))
  const matches = findTerms(model, parts)
  const mentions: Mention[] = []
  const marks: string[] = []
  const meaningful = matches.length ? parts.map((stem) => !isNumber(stem)) : []
  for (let at = 0; at < matches.length; at++) {
    const { start, end, senses: all } = matches[at] as TermMatch<number>
    const senses: Mention['senses'] = []
    let marked = false
    for (let next = 0; next < all.length; next++) {
      const sense = all[next] as number
      const use = sense % USES
      if (use === VALUE || use === TOPIC) continue
      const row = rowOf(model, sense)
      const weak = use === WEAK_TERM
      if (row.shape) senses.push({ row, weak })
      else marks.push(row.id)
      marked ||= !row.shape
      // "Search" in "search by title" says as little as "by".
      if (!row.shape || (row.id === 'keyword' && weak && !row.domain)) meaningful.fill(false, start, end)
    }
    if (senses.length) mentions.push({ start, end, senses, coverage: 1, within: [], marked })
  }
  placeMentions(mentions, meaningful)
  return { mentions, marks, matches }
}
