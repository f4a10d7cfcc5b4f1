import { KIND_TERMS } from '../../language/lexicon.generated.ts'
import { findTerms, findTermsInWord, longestMatches, type TermMatch } from '../../language/term-table.ts'
import { isUnspaced } from '../../language/words.ts'
import type { Topic } from './topic.ts'

const TOKENS_READ = 32

/** The topics at the start of a text. At each place the longest term wins, so "order by" is no purchase. */
export function topicsIn(all: string[]): Topic[] {
  const tokens = all.slice(0, TOKENS_READ)
  // A lone letter, such as q, is a term only where it is all that is said.
  const terms: TermMatch<Topic>[] = longestMatches(findTerms(KIND_TERMS, tokens)).filter(({ start, end }) => {
    const first = tokens[start] as string
    return first.length > 1 || end - start > 1 || tokens.length === 1 || isUnspaced(first)
  })
  const inner = tokens.flatMap((token, at) =>
    terms.some(({ start, end }) => start <= at && at < end) ? [] : longestMatches(findTermsInWord(KIND_TERMS, token)),
  )
  return terms
    .concat(inner)
    .map(({ senses }) => senses[0] as Topic)
    .filter((topic) => topic !== 'nothing')
}
