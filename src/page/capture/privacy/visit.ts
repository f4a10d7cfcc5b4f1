import { Phrase } from '../../../language/cues/phrase.ts'
import { isListed, speaksOfResults } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'
import { PrivateWords } from './private-words.ts'
import { decoded, isWording, valuesIn } from './url-parts.ts'

/** What a page shows of the person who is on it, and of the search that led there. */
export interface VisitorTraces {
  words: PrivateWords
  /** The names of the page's boxes. */
  boxNames: Set<string>
  /** The names that have a value in the page's address. */
  inAddress: Set<string>
  /** The parameters of its address that tell how far a list has been turned. */
  pageNumbers: string[]
  /** Whether the page is the answer to a search. */
  answers: boolean
  /** What the parameters of its address hold of that search. With any, the path need not hold it. */
  queries: string[]
  /** The words of the title, which names a page after whatever it lists. */
  titleWords: PrivateWords
  /** The title without what was typed, as a clue to what the site is about. */
  title: string
}

export interface VisitSigns {
  address: string
  /** The title and the main headings. */
  headings: string[]
  typed: string[]
  /** The texts that the markup puts in boxes. */
  presets: string[]
  boxNames: Set<string>
  choiceNames: Set<string>
  pageNumbers?: string[]
}

export const TITLE_PARTS = /\s+[-–—·•»]\s+|\s*(?:[|｜_]|::)\s*|(?<=[^ -~])-|-(?=[^ -~])/

export function isQueryName(name: string): boolean {
  const words = nameWords(name)
  return isListed(words.at(-1) ?? '', 'queryName') || isListed(words.slice(-2).join(''), 'queryName')
}

/** `?q=node/12` and `?page=search` are routes, whatever a box is called. */
export function holdsQuery(name: string, value: string, boxNames: Set<string>): boolean {
  if (!boxNames.has(name) && !isQueryName(name)) return false
  return value !== '' && !/^(\/?[\w-]+\/[\w/-]*|advanced|search)$/i.test(value)
}

/** "Otters - Search", at an address that ends with /otters. */
function namesSearchFor(title: string, address: string): boolean {
  const parts = title.split(TITLE_PARTS).map((part) => new Phrase(part))
  if (!parts.some((part) => part.is('search'))) return false
  const last = new Phrase(decoded(/([^/]*)\/?$/.exec(address.replace(/[?#].*/, ''))?.[1] ?? ''))
  return !isWording(last.text) && parts.some(({ key }) => key === last.key)
}

/** With every box empty, a query shows only in such words as "Results for …", or beside them. */
function statedQueries(statement: string): string[] {
  const parts = statement.split(TITLE_PARTS)
  const stating = parts.filter((part) => speaksOfResults(part) && !isWording(part))
  return stating.length ? stating : parts
}

export function visitOf(signs: VisitSigns): VisitorTraces {
  const { address, headings, typed, presets, boxNames, choiceNames, pageNumbers = [] } = signs
  const { parameters, steps } = valuesIn(address)
  const queries = parameters.filter(([name, value]) => holdsQuery(name, value, boxNames)).map(([, value]) => value)
  const words = new PrivateWords()
  for (const text of typed.concat(queries, steps)) words.add(text)

  const [title = ''] = headings
  const titleWords = new PrivateWords()
  titleWords.add(title)
  const statements = headings.filter((text) => speaksOfResults(text) || namesSearchFor(text, address))
  const answers =
    queries.length > 0 ||
    statements.length > 0 ||
    presets.concat(steps).some((text) => titleWords.repeats(text)) ||
    parameters.some(([name, value]) => choiceNames.has(name) || words.repeats(value))
  const clue = words.cut(title)
  for (const statement of statements.filter((text) => !words.repeats(text)))
    for (const text of statedQueries(statement)) if (!isWording(text)) words.add(text)

  const inAddress = new Set(parameters.map(([name]) => name))
  return { words, boxNames, inAddress, pageNumbers, answers, queries, titleWords, title: clue }
}

/** What an address alone shows of a visit. */
export const visitAt = (address: string): VisitorTraces =>
  visitOf({ address, headings: [], typed: [], presets: [], boxNames: new Set(), choiceNames: new Set() })
