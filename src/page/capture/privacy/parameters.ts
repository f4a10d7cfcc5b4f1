import { Phrase } from '../../../language/cues/phrase.ts'
import type { Echoes } from './echoes.ts'
import { decoded, spellingsOf } from './spellings.ts'
import { isSiteId, isToken } from './tokens.ts'

/** What is known of a page when its addresses and hidden values are cleaned. */
export interface Rules {
  encoding: string
  echoes: Echoes
  /** The names of the page's boxes; '' stands for any without a name. */
  boxNames: Set<string>
  /** Whether the page may be the answer to what was typed. If not, its title and paths were written before. */
  answers: boolean
}

export interface Parameter {
  raw: string
  name: string
  value: string
}

const QUERY_NAME =
  /^((o|last|prev(ious)?|orig(inal)?|old)[_-]?)?(q|query|wd|kw|keywords?|terms?|search[_-]?(query|terms?|text|string|words?|key))$/i
// These hold a query on some sites and a section on others.
const DOUBTFUL_NAME = /^(s|k|qs|keys?|word|text|search)$/i
const ROUTE_NAME = /^(p|page|action|do|view|mode|tab|module|controller|route|option|task|type|section)$/i

export function parametersOf(query: string, encoding: string): Parameter[] {
  return query.split('&').flatMap((raw) => {
    const [name = '', ...rest] = raw.split('=')
    return raw ? { raw, name: decoded(name, encoding), value: decoded(rest.join('='), encoding) } : []
  })
}

/** A parameter, with those of the address that it holds, as a redirect does. */
export function withNested(parameter: Parameter, encoding: string, depth = 0): Parameter[] {
  const text = parameter.value.includes('=') ? parameter.value : decoded(parameter.value, encoding)
  if (depth > 2 || !text.includes('=')) return [parameter]
  const inner = parametersOf(text.replace(/&amp;|[?#;]/g, '&'), encoding)
  return [parameter, ...inner.flatMap((part) => withNested(part, encoding, depth + 1))]
}

/** Whether its name shows that a person typed its value. `?q=node/12` and `?page=search` are routes. */
export function holdsQuery({ name, value }: Parameter, { boxNames }: Rules): boolean {
  if (value === '' || name === '') return false
  const isRoute = (): boolean => /^\/?[\w-]+\/[\w/-]*$/.test(value) || /^(advanced|search)$/i.test(value)
  if (boxNames.has(name)) return !(ROUTE_NAME.test(name) && new Phrase(value).has('search'))
  return (QUERY_NAME.test(name) || (DOUBTFUL_NAME.test(name) && boxNames.has('') && /\D/.test(value))) && !isRoute()
}

export const holdsToken = (parameter: Parameter, encoding: string): boolean =>
  withNested(parameter, encoding).some(({ name, value }, at) => (at === 0 || value !== '') && isToken(name, value))

/** Whether a parameter or a hidden field repeats something typed. */
export function echoesTyped(parameter: Parameter, rules: Rules): boolean {
  const { echoes, encoding } = rules
  if (isSiteId(parameter.name) && !rules.boxNames.has(parameter.name) && /^[\w-]*$/.test(parameter.value)) return false
  return withNested(parameter, encoding).some((part, at) => {
    const named = holdsQuery(part, rules)
    if (named && (at > 0 || echoes.isTyped(part.value))) return true
    // The raw spelling is read too, for its bytes may be in another encoding than the page's.
    const written = part.raw.includes('=') ? part.raw.slice(part.raw.indexOf('=') + 1) : part.raw
    return (
      !echoes.none &&
      spellingsOf(written, encoding).some((text) => (named ? echoes.find(text).length > 0 : echoes.reveals(text)))
    )
  })
}

/** On a page of results, what equals something typed is the query, under any name but a route's. */
export const equalsTyped = ({ name, value }: Parameter, { echoes }: Rules): boolean =>
  /\D\D/.test(value) && echoes.isTyped(value) && !ROUTE_NAME.test(name) && !isSiteId(name)
