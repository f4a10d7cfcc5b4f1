import type { Evidence } from '../../domains/concepts/evidence.ts'
import type { Item } from '../item.ts'
import type { Matcher } from '../matcher.ts'
import { byHeadWord, firstOfTwo } from './by-label.ts'
import { datesInOrder, followerOfPair, leaderOfPair } from './by-neighbours.ts'
import { bareSums, narrowedValues, noListOfKeywords, overruledByValues, placeBox } from './by-options.ts'

const REVISIONS = [
  firstOfTwo,
  noListOfKeywords,
  narrowedValues,
  overruledByValues,
  bareSums,
  placeBox,
  leaderOfPair,
  datesInOrder,
  followerOfPair,
  byHeadWord,
]
/** Revisions look through the whole form, and positions say little in a very long one. */
const MOST_ATTRIBUTES = 80

/** Mends the concepts that terms alone get wrong, by the label's build, the options and the neighbours. */
export function revise(items: readonly Item[], evidences: readonly Evidence[], matcher: Matcher): void {
  const form = items.slice(0, MOST_ATTRIBUTES)
  for (const revision of REVISIONS) {
    for (const [position, item] of form.entries()) {
      const evidence = evidences[position]
      const concept = matcher.concepts.get(item.concept ?? '')
      const better = evidence && revision({ item, evidence, concept, form, position, matcher })
      if (better !== undefined) item.concept = better
    }
  }
}
