import { readdirSync, readFileSync } from 'node:fs'
import type { Marks, Vocabulary } from '../../domains/model/compile-model.ts'
import { SHAPES } from '../../domains/model/model.ts'
import { termKey } from '../../language/term-key.ts'
import type { Concept, Labels } from '../../schema/ontology.ts'
import { ROLES } from '../../schema/vocabulary.ts'

export interface Words {
  /** The general one is first and the glossary last. */
  vocabularies: Vocabulary[]
  marks: Marks
}

/** All that we wrote ourselves. */
export interface Written extends Words {
  /** Each sememe's parent. */
  taxonomy: Record<string, string>
  /** The same without the words that only matching needs. */
  page: Words
}

export const VOCABULARY_FOLDER = new URL('../../domains/vocabulary/', import.meta.url)
const MATCHING_FILE = 'matching.txt'
const STRUCTURE_FILES = ['concepts.txt', 'taxonomy.txt', 'values.txt', MATCHING_FILE]
const VALUES_ENDING = ' values'

interface Line {
  section: string
  heading: string
  head: string
  body: string
}

/** The "head: body" lines of a file, each with the "[section] heading" that it stands under. */
export function readLines(file: URL): Line[] {
  let [section, heading] = ['', '']
  return readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .flatMap((line) => {
      const opening = /^\[(.+?)\](.*)/.exec(line)
      if (opening) [, section = '', heading = ''] = opening
      if (opening || !line || line.startsWith('#')) return []
      const [head = '', ...body] = line.split(':')
      return { section, heading, head: head.trim(), body: body.join(':').trim() }
    })
}

const linesOf = (name: string) => readLines(new URL(name, VOCABULARY_FOLDER))
const items = (body: string) => body.split(',').map((item) => item.trim())

function labelsOf(text: string): Required<Labels> & { en: string } {
  const [en = '', zh = ''] = text.split('|').map((label) => label.trim())
  return { en, zh }
}

function readConcept({ head, body }: Line, general: Concept[]): Concept {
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

function readWords(further: Line[]): Words {
  const furtherValues = further.filter(({ head }) => head.endsWith(VALUES_ENDING))
  const furtherTerms = further.filter((line) => !furtherValues.includes(line))
  const vocabularies = readConcepts()
  const marks: Marks = {}
  const vocabularyOf = ({ section }: Line) => vocabularies.find((vocabulary) => vocabulary.domain === section)
  function conceptOf(line: Line): Concept {
    const concept = vocabularyOf(line)?.concepts.find(({ id }) => id === line.head)
    if (!concept) throw new Error(`concepts.txt has no ${line.head} under [${line.section}]`)
    return concept
  }

  const languages = readdirSync(VOCABULARY_FOLDER).filter((name) => !STRUCTURE_FILES.includes(name))
  const first = ['en.txt', 'zh.txt']
  for (const line of [...[...new Set([...first, ...languages.sort()])].flatMap(linesOf), ...furtherTerms]) {
    const terms = items(line.body)
    if (line.head === 'topic') vocabularyOf(line)?.topics.push(...terms)
    else if (line.head.startsWith('@')) marks[line.head] = [...(marks[line.head] ?? []), ...terms]
    else
      for (const term of terms)
        conceptOf(line)[term.startsWith('~') ? 'weakTerms' : 'terms'].push(term.replace('~', ''))
  }
  for (const line of [...linesOf('values.txt'), ...furtherValues]) {
    const values = items(line.body).map((item) => item.split('='))
    for (const head of line.head.replace(VALUES_ENDING, '').split(' '))
      conceptOf({ ...line, head }).values.push(...values)
  }
  addLabels(vocabularies)
  return { vocabularies, marks }
}

export function readVocabulary(): Written {
  const parents = linesOf('taxonomy.txt').flatMap(({ head, body }) => items(body).map((child) => [child, head]))
  return { ...readWords(linesOf(MATCHING_FILE)), taxonomy: Object.fromEntries(parents), page: readWords([]) }
}
