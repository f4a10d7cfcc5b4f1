import type { Lexicon } from '../../language/lexicon.ts'
import { fullStemsOf, termKey } from '../../language/term-key.ts'
import type { Ontology } from '../../schema/ontology.ts'
import type { Clues } from '../concepts/clues.ts'
import { nearestConcept } from '../semantic/nearest-concept.ts'
import { phraseOf, type TermPhrase } from '../semantic/phrase.ts'
import { conceptOfSense } from '../semantic/taxonomy.ts'
import { generalConcept } from '../shipped.ts'

/** A form whose similarity to its best domain is no more than this has no known domain. */
export const BETA = 0.36

/** What a concept counts for that any site may have, such as keyword or price. */
const GENERAL_WEIGHT = 0.4
const MOST_ITEMS = 40

function mentionsTopic({ topics }: Ontology, title: string): boolean {
  const stems = fullStemsOf(title.slice(0, 200))
  const runs = new Set(
    stems.flatMap((_, start) => [1, 2, 3, 4].map((size) => stems.slice(start, start + size).join(''))),
  )
  return topics.some((topic) => !topic.startsWith('~') && runs.has(termKey(topic)))
}

/** The weighted mean of the items' squared similarities, with the page's title as one more item. */
function similarityTo(ontology: Ontology, items: readonly TermPhrase[], title: string, lexicon?: Lexicon): number {
  const matched = new Map<string, number>()
  let total = 1
  for (const item of items) {
    const nearest = nearestConcept(item, ontology, lexicon)
    const known = item.whole.taxonomy.map(conceptOfSense)
    // An ontology may have "Keywords" among the terms for a recipe's name, and any site still asks for them.
    const ids = nearest && nearest.similarity > 0.9 && !known.includes('keyword') ? [nearest.concept.id] : known
    const weight = ids.some(generalConcept) ? GENERAL_WEIGHT : 1
    total += weight
    if (!nearest) continue
    const { concept, similarity } = nearest
    const worth = weight * similarity ** 2 * Math.min(1, 0.6 + concept.share)
    matched.set(concept.id, Math.max(worth, matched.get(concept.id) ?? 0))
  }
  return [...matched.values()].reduce((sum, worth) => sum + worth, mentionsTopic(ontology, title) ? 1 : 0) / total
}

/** The form's similarity to each of the domains, from 0 to 1. */
export function similarities(
  form: readonly Clues[],
  title: string,
  ontologies: readonly Ontology[],
  lexicon?: Lexicon,
): number[] {
  const items = form
    .filter(({ role = 'condition' }) => role === 'condition')
    .flatMap(({ label, fields }) => fields ?? label ?? [])
    .slice(0, MOST_ITEMS)
    .map((label) => phraseOf(label, lexicon))
  return ontologies.map((ontology) => similarityTo(ontology, items, title, lexicon))
}

export function classifyBySimilarity(
  form: readonly Clues[],
  title: string,
  ontologies: readonly Ontology[],
  lexicon?: Lexicon,
  beta = BETA,
): string | null {
  const scores = similarities(form, title, ontologies, lexicon)
  const best = Math.max(...scores)
  return best > beta ? (ontologies[scores.indexOf(best)]?.domain ?? null) : null
}
