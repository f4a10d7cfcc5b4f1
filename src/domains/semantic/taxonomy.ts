import { ancestry } from '../../language/sememes.ts'
import { termKey } from '../../language/term-key.ts'
import { shipped } from '../shipped.ts'

const CONCEPT = 'concept '

let lineages: Map<string, string[][]> | undefined

function indexTerms(): Map<string, string[][]> {
  const { ontologies, taxonomy } = shipped()
  const index = new Map<string, string[][]>()
  const general = new Set(ontologies[0]?.concepts.map(({ id }) => id))
  for (const { domain, concepts } of ontologies) {
    for (const { id, kind, terms, label } of concepts) {
      // A film's title and an album's are both "title" in their domains, but their words are no synonyms.
      const narrowed = general.has(id) && domain !== ontologies[0]?.domain
      const above = ancestry(kind ?? 'thing', (sememe) => taxonomy[sememe])
      const lineage = [...(narrowed ? [`${domain} ${id}`] : []), CONCEPT + id, ...above]
      for (const key of new Set([label, ...terms].map(termKey))) index.set(key, [...(index.get(key) ?? []), lineage])
    }
  }
  return index
}

/** For each concept that a term names in any shipped ontology, that concept and the sememes above it. */
export function taxonomySenses(term: string): string[][] {
  lineages ??= indexTerms()
  return lineages.get(termKey(term)) ?? []
}

export const conceptOfSense = (lineage: readonly string[]): string =>
  lineage.find((sememe) => sememe.startsWith(CONCEPT))?.slice(CONCEPT.length) ?? ''
