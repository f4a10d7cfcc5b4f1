import { groupBy } from '../domains/group-by.ts'
import { conceptsOf, knowledgeOf, shipped } from '../domains/shipped.ts'
import { HEADING_WORDS } from '../language/lexicon.generated.ts'
import { termKey } from '../language/term-key.ts'
import type { Concept } from '../schema/ontology.ts'
import type { ResultRecord } from '../schema/results.ts'

export interface MergedColumn {
  name: string
  concept: string | null
  /** Its concept's parent in the taxonomy. */
  kind?: string
}

type Sense = Pick<Concept, 'id' | 'kind'>

const indexes = new Map<string | null, Map<string, Sense>>()

const entriesOf = (concept: Concept): [string, Concept][] =>
  [concept.id, ...Object.values(concept.labels), ...concept.terms].map((term = '') => [termKey(term), concept])

/** The domain's own sense of a term wins. Another domain's counts if no third one disagrees. */
function indexTerms(domain: string | null): Map<string, Sense> {
  const all = shipped().ontologies.flatMap(({ concepts }) => concepts)
  const clear = [...groupBy(all.flatMap(entriesOf), ([term]) => term).values()]
    .filter((senses) => new Set(senses.map(([, { id }]) => id)).size === 1)
    .flat()
  const headings = Object.entries(HEADING_WORDS).flatMap(([id, terms]) => {
    const sense = all.find((concept) => concept.id === id) ?? { id, kind: 'size' }
    return terms.map((term): [string, Sense] => [termKey(term), sense])
  })
  return new Map([...clear, ...headings, ...conceptsOf(knowledgeOf(domain)).flatMap(entriesOf).reverse()])
}

/** The concept that a heading names as a whole: "Shipping cost" is no price. */
function senseOf(heading: string, domain: string | null): Sense | undefined {
  const index = indexes.get(domain) ?? indexTerms(domain)
  indexes.set(domain, index)
  return index.get(termKey(heading) || heading)
}

/** For each site, the shared column of each of its fields. Two fields of one site never share one. */
export function matchColumns(sites: ResultRecord[][], domain: string | null): Map<string, MergedColumn>[] {
  const columns = new Map<string, MergedColumn>()
  const byName = new Map<string, MergedColumn>()
  return sites.map((records) => {
    const names = [...new Set(records.flatMap(({ fields }) => Object.keys(fields)))]
    // A name that an earlier site used keeps its column, so that no two columns are called alike.
    const taken = new Set(names.map((name) => byName.get(name)))
    const columnFor = (name: string): MergedColumn => {
      const sense = senseOf(name, domain)
      const key = sense ? `#${sense.id}` : termKey(name) || name
      const like = columns.get(key)
      const column =
        like && !taken.has(like)
          ? like
          : { name, concept: like ? null : (sense?.id ?? null), kind: like ? undefined : sense?.kind }
      if (!like) columns.set(key, column)
      byName.set(column.name, column)
      taken.add(column)
      return column
    }
    return new Map(names.map((name) => [name, byName.get(name) ?? columnFor(name)]))
  })
}
