import { isNumber, stemsOf } from '../../language/stems.ts'
import { findTerms, isInside, sensesOf, type TermMatch } from '../../language/term-table.ts'
import { isYear } from '../../language/values/date-formats.ts'
import { type ConceptRow, type DomainModel, rowOf, USES, VALUE } from '../model/model.ts'
import { sample } from './clues.ts'

export interface ValueReading {
  /** For each concept, the share of the options that are values of it. */
  shares: Map<ConceptRow, number>
  /** The terms of each option that was looked at. */
  matches: TermMatch<number>[][]
  years: boolean
}

export const SAMPLE_SIZE = 8
const LONGEST_OPTION = 40
const SHORT_WORD = /^[a-z]{1,2}$/

const isValue = (sense: number): boolean => sense % USES === VALUE

/** Adds what one of `count` options says for each concept, and returns its terms. */
function readOption(
  model: DomainModel,
  text: string,
  count: number,
  shares: Map<ConceptRow, number>,
): TermMatch<number>[] {
  const parts = stemsOf(text.slice(0, LONGEST_OPTION))
  const wordCount = parts.length - parts.filter(isNumber).length
  if (!wordCount) return []
  // Most options are a whole term or none, and one look-up spares all the others.
  const whole = sensesOf(model, parts)
  const found = whole.length ? [{ start: 0, end: parts.length, senses: whole }] : findTerms(model, parts)
  const named = found.filter(
    ({ start, end, senses }) =>
      senses.some(isValue) &&
      // Within a longer text, OR and IN are words and no states.
      (whole.length || end - start > 1 || !SHORT_WORD.test(parts[start] as string)),
  )
  // The first value names the option: "Boston, MA" is a city.
  const first = named.find((match) => !isInside(match, named))
  if (!first) return found
  const coverage = Math.min(1, (1.5 * (first.end - first.start)) / wordCount)
  first.senses.filter(isValue).forEach((sense) => {
    const row = rowOf(model, sense)
    shares.set(row, (shares.get(row) ?? 0) + coverage / Math.max(count, 2))
  })
  return found
}

export function readValues(model: DomainModel, values: readonly string[]): ValueReading {
  const texts = sample(values, SAMPLE_SIZE)
  const count = texts.length
  const shares = new Map<ConceptRow, number>()
  const matches: TermMatch<number>[][] = []
  let years = 0
  for (let at = 0; at < count; at++) {
    const text = texts[at] as string
    if (isYear(text)) years++
    matches.push(readOption(model, text, count, shares))
  }
  return { shares, matches, years: years > count / 2 }
}
