import { isNumber, units } from '../../language/units.ts'
import { type Model, type Row, rowOf, useOf, VALUE } from '../model/model.ts'
import { findTerm, findTerms, isInside, type Match } from '../model/term-index.ts'
import { sample } from './clues.ts'

export interface ValueReading {
  /** For each concept, the share of the options that are values of it. */
  shares: Map<Row, number>
  /** The terms of each option that was looked at. */
  matches: Match[][]
  years: boolean
}

const SAMPLE_SIZE = 8
const LONGEST_OPTION = 40
const SHORT_WORD = /^[a-z]{1,2}$/
const YEAR = /^(19|20)\d\d$/

export function readValues(model: Model, values: readonly string[]): ValueReading {
  const texts = sample(values, SAMPLE_SIZE)
  const shares = new Map<Row, number>()
  const matches = texts.map((text) => {
    const parts = units(text.slice(0, LONGEST_OPTION))
    const wordCount = parts.filter((unit) => !isNumber(unit)).length
    if (!wordCount) return []
    // Most options are a whole term or none, and one look-up spares all the others.
    const whole = findTerm(model, parts)
    const found = whole.length ? [{ start: 0, end: parts.length, senses: whole }] : findTerms(model, parts)
    // Within a longer text, OR and IN are words and no states.
    const isCode = ({ start, end }: Match) => !whole.length && end - start === 1 && SHORT_WORD.test(parts[start] ?? '')
    const named = found.filter((match) => !isCode(match) && match.senses.some((sense) => useOf(sense) === VALUE))
    // The first value names the option: "Boston, MA" is a city.
    const first = named.find((match) => !isInside(match, named))
    for (const sense of first?.senses ?? []) {
      if (!first || useOf(sense) !== VALUE) continue
      const row = rowOf(model, sense)
      const coverage = Math.min(1, (1.5 * (first.end - first.start)) / wordCount)
      shares.set(row, (shares.get(row) ?? 0) + coverage / Math.max(texts.length, 2))
    }
    return found
  })
  return { shares, matches, years: texts.filter((text) => YEAR.test(text)).length > texts.length / 2 }
}
