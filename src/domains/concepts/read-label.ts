import { isNumber, units } from '../../language/units.ts'
import { type Model, type Row, rowOf, TOPIC, useOf, VALUE, WEAK_TERM } from '../model/model.ts'
import { findTerms, holds, type Match } from '../model/term-index.ts'

/** One term of a text, with the concepts that it may name. */
export interface Mention {
  /** Each with whether the term is only a weak name for it. */
  senses: { row: Row; weak: boolean }[]
  /** Its share of the text's meaningful units. */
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
  matches: Match[]
}

const LONGEST_LABEL = 120

export function readLabel(model: Model, text: string): LabelReading {
  const parts = units(text.slice(0, LONGEST_LABEL))
  const matches = findTerms(model, parts)
  const meaningful = parts.map((unit) => !isNumber(unit))
  const marks: string[] = []
  const named: (Match & { named: Mention['senses']; marked: boolean })[] = []

  for (const match of matches) {
    const senses: Mention['senses'] = []
    const earlierMarks = marks.length
    for (const sense of match.senses) {
      const use = useOf(sense)
      if (use === VALUE || use === TOPIC) continue
      const row = rowOf(model, sense)
      if (row.shape) senses.push({ row, weak: use === WEAK_TERM })
      else marks.push(row.id)
      // "Search" in "search by title" says as little as "by".
      if (!row.shape || (row.id === 'keyword' && use === WEAK_TERM && !row.domain)) {
        meaningful.fill(false, match.start, match.end)
      }
    }
    if (senses.length) named.push({ ...match, named: senses, marked: marks.length > earlierMarks })
  }

  const mentions = named.map((match) => {
    const size = match.end - match.start
    const others = meaningful.filter((counts, at) => counts && (at < match.start || at >= match.end)).length
    const holders = named.filter((other) => holds(other, match))
    return {
      senses: match.named,
      coverage: size / (size + others),
      within: holders.flatMap((holder) => holder.named.map(({ row }) => row.domain)),
      marked: match.marked,
    }
  })
  return { mentions, marks, matches }
}
