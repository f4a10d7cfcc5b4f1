import { stemKey, stemsOf } from '../../language/stems.ts'
import { termTable } from '../../language/term-table.ts'
import type { Concept, Ontology } from '../../schema/ontology.ts'
import { type ConceptRow, type DomainModel, GENERAL, packRow, senseOf, TERM, TOPIC, VALUE, WEAK_TERM } from './model.ts'

export type Vocabulary = Pick<Ontology, 'domain' | 'labels' | 'topics' | 'concepts'>
/** Words that name no concept but matter in a label, by the id of their row: @filler, @either, @min. */
export type Marks = Record<string, string[]>
export type Odds = Pick<ConceptRow, 'alone' | 'paired' | 'expected'>

const USUAL_SHARE = 0.1
const NO_ODDS: Odds = { alone: 0, paired: 0, expected: 0 }

const usesOf = (concept: Concept): [term: string, use: number][] => [
  ...concept.terms.map((term): [string, number] => [term, TERM]),
  ...concept.weakTerms.map((term): [string, number] => [term, WEAK_TERM]),
  ...concept.values.flat().flatMap((value): [string, number][] => (value.startsWith('~') ? [] : [[value, VALUE]])),
]

/** The first vocabulary is the general one. The result finds terms; it names concepts and domains once it has weights. */
export function compileModel(
  vocabularies: readonly Vocabulary[],
  marks: Marks,
  oddsOf?: (domain: string, concept: string) => Odds | undefined,
): DomainModel {
  const rows: ConceptRow[] = []
  const senses: [stems: string[], sense: number][] = []
  const general = new Map(vocabularies[GENERAL]?.concepts.map((concept) => [concept.id, concept]))

  function addRow(row: Omit<ConceptRow, 'position'>, uses: [term: string, use: number][]): void {
    for (const [term, use] of uses) senses.push([stemsOf(term), senseOf(rows.length, use)])
    rows.push({ ...row, position: rows.length })
  }
  const addMark = (domain: number, id: string, terms: string[], use: number) =>
    addRow(
      { domain, id, shape: undefined, vague: false, special: true, follows: undefined, share: 0, ...NO_ODDS },
      terms.map((term) => [term, use]),
    )

  for (const [id, terms] of Object.entries(marks)) addMark(GENERAL, id, terms, TERM)
  vocabularies.forEach(({ domain: name, topics, concepts }, domain) => {
    const isFaint = (topic: string) => topic.startsWith('~')
    addMark(domain, '@faint', topics.filter(isFaint), TOPIC)
    addMark(
      domain,
      '@topic',
      topics.filter((topic) => !isFaint(topic)),
      TOPIC,
    )

    // A concept inherits the words of the general one with its id, except those that this domain has another use for.
    const usage = ([term, use]: [string, number]) => `${stemKey(term)} ${use === VALUE}`
    const own = new Set(concepts.flatMap(usesOf).map(usage))
    for (const concept of concepts) {
      const { id, shape, follows, share, vague = false } = concept
      const twin = general.get(id)
      const inherited = twin ? usesOf(twin).filter((use) => !own.has(usage(use))) : []
      addRow({ domain, id, shape, vague, special: !twin, follows, share, ...(oddsOf?.(name, id) ?? NO_ODDS) }, [
        ...usesOf(concept),
        ...inherited,
      ])
    }
  })

  const baseline = (domain: number) => -rows.reduce((sum, row) => sum + (row.domain === domain ? row.expected : 0), 0)
  return {
    ...termTable(senses, ''),
    domains: vocabularies.map((vocabulary) => vocabulary.domain),
    rows: rows.map(packRow).join(';'),
    baselines: vocabularies.map((_, domain) => Math.round(baseline(domain) * 10) / 10),
    usual: vocabularies.map((_, domain) =>
      rows.flatMap((row) => (row.domain === domain && row.share >= USUAL_SHARE ? row.position : [])),
    ),
    conceptWeights: {},
    domainWeights: {},
  }
}
