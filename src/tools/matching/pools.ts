import { groupBy } from '../../domains/group-by.ts'
import { GENERAL } from '../../domains/model/model.ts'
import type { TermPhrase } from '../../domains/semantic/phrase.ts'
import { compileKnowledge, type Knowledge, knowledgeOf, shipped } from '../../domains/shipped.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { termKey } from '../../language/term-key.ts'
import type { Weights } from '../../language/weights.ts'
import { createMatcher, type Matcher } from '../../unify/matcher.ts'
import { readItems } from '../../unify/read-items.ts'
import type { SiteAttribute } from '../../unify/site-attribute.ts'
import { type DomainExample, teachesConcepts } from '../domains/examples.ts'
import type { Unseen } from '../domains/leave-out.ts'

/** A form's attributes as matching reads them. */
export interface PooledForm {
  example: DomainExample
  items: SiteAttribute[]
}

/** The forms of one domain, with what matches them. */
export interface Pool {
  domain: string
  matcher: Matcher
  readings: PooledForm[]
}

const weighted = (knowledge: Knowledge, conceptWeights: Weights): Knowledge => ({
  ...knowledge,
  model: { ...knowledge.model, conceptWeights },
})

function poolsOf<Given extends DomainExample>(
  examples: readonly Given[],
  matcherOf: (example: Given) => Matcher,
): Pool[] {
  const labelled = examples.filter((example) => example.domain && teachesConcepts(example))
  return [...groupBy(labelled, ({ domain }) => domain ?? '')].map(([domain, own]) => ({
    domain,
    matcher: matcherOf(own[0] as Given),
    readings: own.flatMap((example, at) => {
      const site = example.form && { url: example.id, title: '', form: 0, schema: example.form }
      return site ? { example, items: readItems(site, at, matcherOf(example)) } : []
    }),
  }))
}

/** Each form is read with the words of its fold. */
export const shippedPools = (
  examples: readonly (DomainExample & Unseen)[],
  lexicon: Lexicon,
  weights: Weights,
): Pool[] =>
  poolsOf(examples, ({ knowledge, withSimilarTerms }) => ({
    ...createMatcher(weighted(knowledge, weights), lexicon),
    withSimilarTerms,
  }))

/** As a domain of the user's own. With general words only, it knows no domain's terms or values, and no glossary. */
export function ownPools(
  examples: readonly DomainExample[],
  lexicon: Lexicon,
  weights: Weights,
  words: 'all words' | 'general words',
): Pool[] {
  const { ontologies, marks } = shipped()
  const knowledge =
    words === 'all words' ? knowledgeOf(null) : { ...compileKnowledge(ontologies, GENERAL, marks), domain: GENERAL }
  const matcher = createMatcher(weighted(knowledge, weights), lexicon)
  const untaught = (term: TermPhrase['whole']) => ({ ...term, taxonomy: [] })
  const ignorant: Matcher = {
    ...matcher,
    phrase(label) {
      const { whole, words } = matcher.phrase(label)
      return { whole: untaught(whole), words: words.map(untaught) }
    },
    valueKeys: () => termKey,
  }
  return poolsOf(examples, () => (words === 'all words' ? matcher : ignorant))
}

/** The glossary was written beside the made forms, so they also stand once without it. */
export const trainingPools = (
  corpus: readonly (DomainExample & Unseen)[],
  made: readonly DomainExample[],
  lexicon: Lexicon,
  weights: Weights,
): Pool[] => [
  ...ownPools(made, lexicon, weights, 'all words'),
  ...ownPools([...made, ...corpus], lexicon, weights, 'general words'),
  ...shippedPools(corpus, lexicon, weights),
]
