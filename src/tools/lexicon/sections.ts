import { Converter } from 'opencc-js'
import { termTable } from '../../language/term-table.ts'
import { nameTokens, tokensOf, withoutAccents } from '../../language/words.ts'
import { CHARACTER_TABLES } from './characters.ts'
import { readLexicon, termsOf } from './read-lexicon.ts'

/** The sections that are searched as tables of terms, by what joins their tokens. */
const TABLES = { form: ' ', kind: '', privacy: ' ', period: '', challenge: ' ', link: ' ', markup: '' }
/** Those whose terms have signs or wildcards, and stay lists. */
const LISTS = [
  'address',
  'result',
  'column',
  'lead',
  'cell',
  'heading',
  'offer',
  'widget',
  'answer',
  'number',
  'scale',
  'unit',
  'currency',
  'month',
  'time',
]

const toTraditional = Converter({ from: 'cn', to: 'tw' })

/** Each key's terms in all languages, with Chinese in both scripts. */
export function termsByKey(section: string): Map<string, string[]> {
  const terms = new Map<string, string[]>()
  for (const { head, body, file } of readLexicon().filter((line) => line.section === section)) {
    const spelled = termsOf(body).flatMap((term) => (file === 'zh.txt' ? [term, toTraditional(term)] : term))
    terms.set(head, [...new Set([...(terms.get(head) ?? []), ...spelled])])
  }
  return terms
}

function codeOfTable(section: string, joint: string, terms: Map<string, string[]>): string {
  const tokens = (term: string) => (section === 'link' ? nameTokens(withoutAccents(term)) : tokensOf(term))
  const entries = [...terms].flatMap(([key, list]) => list.map((term) => [tokens(term), key] as const))
  const keys = [...terms.keys()].map((key) => JSON.stringify(key)).join(' | ')
  return `export const ${section.toUpperCase()}_TERMS: TermTable<${keys}> = ${JSON.stringify(termTable(entries, joint))}`
}

/** The module that the product reads: a constant for each section, so that a bundle holds only those that it uses. */
export function lexiconModule(): string {
  const known = [...Object.keys(TABLES), ...LISTS]
  const stray = readLexicon().find(({ section }) => !known.includes(section) && !section.startsWith('domain '))
  if (stray) throw new Error(`The lexicon has no section [${stray.section}]`)
  return [
    "import type { TermTable } from './term-table.ts'",
    ...Object.entries(TABLES).map(([section, joint]) => codeOfTable(section, joint, termsByKey(section))),
    ...LISTS.map(
      (section) =>
        `export const ${section.toUpperCase()}_WORDS = ${JSON.stringify(Object.fromEntries(termsByKey(section)))}`,
    ),
    "// From OpenCC's TSCharacters (Apache-2.0).",
    ...Object.entries(CHARACTER_TABLES).map(([name, table]) => `export const ${name} = ${JSON.stringify(table)}`),
  ].join('\n')
}
