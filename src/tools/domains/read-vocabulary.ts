import type { Marks, Vocabulary } from '../../domains/model/compile-model.ts'
import { SHAPES } from '../../domains/model/model.ts'
import { termKey } from '../../language/term-key.ts'
import type { Concept, ConceptLabels } from '../../schema/ontology.ts'
import { ROLES } from '../../schema/vocabulary.ts'
import { type LexiconLine, readLexicon, readLines, termsOf } from '../lexicon/read-lexicon.ts'

export interface DomainWords {
  /** The general one is first and the glossary last. */
  vocabularies: Vocabulary[]
  marks: Marks
}

/** All that we wrote ourselves. */
export interface Written extends DomainWords {
  /** Each sememe's parent. */
  taxonomy: Record<string, string>
  /** The same without the words that only matching needs. */
  page: DomainWords
}

const VOCABULARY_FOLDER = new URL('../../domains/vocabulary/', import.meta.url)
const MATCHING_FILE = 'matching.txt'
const DOMAIN_SECTION = /^domain /
const VALUES_ENDING = ' values'

const linesOf = (name: string) => readLines(new URL(name, VOCABULARY_FOLDER))

function labelsOf(text: string): Required<ConceptLabels> & { en: string } {
  const [en = '', zh = ''] = text.split('|').map((label) => label.trim())
  return { en, zh }
}

function readConcept({ head, body }: LexiconLine, general: Concept[]): Concept {
  const [id = '', ...fields] = head.split(' ')
  const words = { terms: [], weakTerms: [], synonyms: [], values: [] }
  const twin = general.find((concept) => concept.id === id)
  if (twin && !body) return { ...twin, ...words, share: Number(fields[0]) / 10 }

  const [shapeName, tenths, kind, ...flags] = fields
  const shape = SHAPES.find((known) => known === shapeName)
  if (!shape) throw new Error(`concepts.txt: ${id} has no shape`)
  const { follows, adds, group, role } = Object.fromEntries(flags.map((flag) => flag.split('=')))
  const labels = labelsOf(body)
  const traits = { kind, follows, adds, group, role: ROLES.find((known) => known === role) }
  return {
    id,
    label: labels.en,
    labels,
    shape,
    share: Number(tenths) / 10,
    ...words,
    ...traits,
    vague: flags.includes('vague') || undefined,
  }
}

function readConcepts(): Vocabulary[] {
  const vocabularies: Vocabulary[] = []
  for (const line of linesOf('concepts.txt')) {
    if (vocabularies.at(-1)?.domain !== line.section) {
      vocabularies.push({ domain: line.section, labels: labelsOf(line.heading), topics: [], concepts: [] })
    }
    vocabularies.at(-1)?.concepts.push(readConcept(line, vocabularies[0]?.concepts ?? []))
  }
  return vocabularies
}

/** A concept's labels are terms of it too, unless they are already listed or are a general concept's. */
function addLabels(vocabularies: Vocabulary[]): void {
  const keysOf = (concepts: Concept[]) => new Set(concepts.flatMap((c) => [...c.terms, ...c.weakTerms]).map(termKey))
  let general = new Set<string>()
  for (const { concepts } of vocabularies) {
    for (const concept of concepts) {
      const listed = keysOf([concept])
      const labels = new Set([concept.label, concept.labels.zh ?? ''].map((label) => label.toLowerCase()))
      concept.terms.unshift(
        ...[...labels].filter((label) => !listed.has(termKey(label)) && !general.has(termKey(label))),
      )
    }
    if (!general.size) general = keysOf(concepts)
  }
}

function readWords(further: LexiconLine[]): DomainWords {
  const furtherValues = further.filter(({ head }) => head.endsWith(VALUES_ENDING))
  const furtherTerms = further.filter((line) => !furtherValues.includes(line))
  const vocabularies = readConcepts()
  const marks: Marks = {}
  const vocabularyOf = ({ section }: LexiconLine) => vocabularies.find((vocabulary) => vocabulary.domain === section)
  function conceptOf(line: LexiconLine): Concept {
    const concept = vocabularyOf(line)?.concepts.find(({ id }) => id === line.head)
    if (!concept) throw new Error(`concepts.txt has no ${line.head} under [${line.section}]`)
    return concept
  }

  const ownTerms = readLexicon()
    .filter(({ section }) => DOMAIN_SECTION.test(section))
    .map((line) => ({ ...line, section: line.section.replace(DOMAIN_SECTION, '') }))
  for (const line of [...ownTerms, ...furtherTerms]) {
    const terms = termsOf(line.body)
    if (line.head === 'topic') vocabularyOf(line)?.topics.push(...terms)
    else if (line.head.startsWith('@')) marks[line.head] = [...(marks[line.head] ?? []), ...terms]
    else
      for (const term of terms)
        conceptOf(line)[term.startsWith('~') ? 'weakTerms' : 'terms'].push(term.replace('~', ''))
  }
  for (const line of [...linesOf('values.txt'), ...furtherValues]) {
    const values = termsOf(line.body).map((item) => item.split('='))
    for (const head of line.head.replace(VALUES_ENDING, '').split(' '))
      conceptOf({ ...line, head }).values.push(...values)
  }
  addLabels(vocabularies)
  return { vocabularies, marks }
}

export function readVocabulary(): Written {
  const parents = linesOf('taxonomy.txt').flatMap(({ head, body }) => termsOf(body).map((child) => [child, head]))
  return { ...readWords(linesOf(MATCHING_FILE)), taxonomy: Object.fromEntries(parents), page: readWords([]) }
}
