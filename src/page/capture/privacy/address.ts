import { Phrase } from '../../../language/cues/phrase.ts'
import { Echoes } from './echoes.ts'
import {
  echoesTyped,
  equalsTyped,
  holdsQuery,
  holdsToken,
  type Parameter,
  parametersOf,
  type Rules,
  withNested,
} from './parameters.ts'
import { decoded, spellingsOf } from './spellings.ts'
import { hasTokenName, isToken, looksRandom, withoutSession } from './tokens.ts'

// No query, fragment or user info, and no segment long enough to be a token.
const PLAIN_ADDRESS = /^(https?|file):\/\/[\w.:-]*(\/[\w.-]{0,15}|\/[a-z._-]{16,})*$/
const BEFORE_QUERY = /^(s|q|so|query|results?|tags?|keywords?)$/i
const BEFORE_TOKEN = /^(s|reset|verify|confirm|activate|invite|session)$/i

const namesSearch = (segment = ''): boolean => segment !== '' && new Phrase(segment.replace(/\.\w+$/, '')).is('search')
const opensQuery = (segment = ''): boolean => BEFORE_QUERY.test(segment) || namesSearch(segment)

/** The route and the query of a fragment, as single-page apps write them. */
function splitHash(hash: string): [route: string, query: string] {
  const [, route = '', query = ''] = /^#([^=?]*(?=\?|$))?\??(.*)/.exec(hash) ?? []
  return [route, query]
}

/** What an address shows by itself to have been typed, and the tokens in it. */
export function privateParts(address: string, rules: Rules): { typed: string[]; secrets: string[] } {
  if (!/[?#%+@]/.test(address) || !URL.canParse(address)) return { typed: [], secrets: [] }
  const { search, hash, pathname, protocol, password } = new URL(address)
  const { encoding } = rules
  const [route, query] = splitHash(hash)
  const parameters = parametersOf(`${search.slice(1)}&${query}`, encoding).flatMap((one) => withNested(one, encoding))
  const segments = `${protocol === 'file:' ? '' : pathname}/${route}`.split('/')
  // /search/advanced is a page, but nobody names a page with spaces or escapes.
  const inPath = segments.filter((segment, at) => /[%+]/.test(segment) && opensQuery(segments[at - 1]))
  return {
    typed: [
      ...parameters.filter((one) => holdsQuery(one, rules)).map(({ value }) => value),
      ...inPath.map((segment) => decoded(segment.replace(/\.html?$/, ''), encoding)),
    ],
    secrets: [password, ...parameters.filter(({ name, value }) => isToken(name, value)).map(({ value }) => value)],
  }
}

/** Which address is being cleaned. */
export interface Place {
  /** A page's or a frame's own address, as against one that a form gives. */
  own: boolean

  /** A saved page's file name and folder are the user's own, and are how they know the result. */
  file?: string
}

export interface Cleaned {
  url: string
  hadToken: boolean
}

/** An address without user info, session ids, tokens and typed text. It keeps what reopens the page. */
export function cleanAddress(address: string, rules: Rules, { own, file = '' }: Place): Cleaned {
  if (!URL.canParse(address)) return { url: '', hadToken: false }
  if (rules.echoes.none && PLAIN_ADDRESS.test(address)) return { url: address, hadToken: false }
  const url = new URL(address)
  if (/^(data|blob|javascript):$/.test(url.protocol)) return { url: url.protocol, hadToken: false }
  const { echoes, encoding, answers } = rules
  let hadToken = false
  let queried = false

  function cleanQuery(query: string): string {
    const parameters = parametersOf(query, encoding)
    const named = parameters.some((one) => holdsQuery(one, rules))
    queried ||= named
    const isTyped = (one: Parameter): boolean =>
      echoesTyped(one, rules) ||
      ((own || rules.boxNames.has(one.name)) && holdsQuery(one, rules)) ||
      (own && !named && equalsTyped(one, rules))
    const tokens = new Set(parameters.filter((one) => holdsToken(one, encoding)))
    hadToken ||= tokens.size > 0
    return parameters.flatMap((one) => (tokens.has(one) || isTyped(one) ? [] : one.raw)).join('&')
  }

  function cleanPath(path: string, keptStart: string[] = []): string {
    const bare = withoutSession(path)
    hadToken ||= bare !== path
    const segments = bare.split('/')
    const revealing = !echoes.none && spellingsOf(bare, encoding).some((text) => echoes.reveals(text))
    const isKept = (segment: string, at: number): boolean => {
      const before = segments[at - 1] ?? ''
      // Record ids look random too and reopen the page, so a segment goes only where something marks it.
      if (
        looksRandom(segment) &&
        (hasTokenName(before, segment) || BEFORE_TOKEN.test(before) || /^eyJ/.test(segment))
      ) {
        hadToken = true
        return false
      }
      if (echoes.none) return true
      const spellings = spellingsOf(segment, encoding)
      if (opensQuery(before) && own && !queried && spellings.some((text) => echoes.isTyped(text) && /\D/.test(text)))
        return false
      if (!spellings.some((text) => echoes.reveals(text) || (revealing && echoes.find(text).length > 0))) return true
      if (opensQuery(before) || looksRandom(segment)) return false
      // /recipes/… and /new-york/search are sections of the site.
      const isSection = at === 1 && /^[a-z]+(\.\w+)?$/i.test(segment) && !(own && /^\/\w+\/?$/.test(bare) && !queried)
      return isSection || namesSearch(segments[at + 1]) || !(own || answers)
    }
    return segments.filter((segment, at) => segment === keptStart[at] || isKept(segment, at)).join('/')
  }

  url.username = ''
  url.password = ''
  const search = url.search && cleanQuery(url.search.slice(1))
  if (search !== url.search.slice(1)) url.search = search
  const [route, query] = splitHash(url.hash)
  const hashQuery = cleanQuery(query)
  const anchor = { raw: route, name: '', value: route }
  const isPrivate = (): boolean => looksRandom(route) || echoesTyped(anchor, rules)
  const hashRoute = route.includes('/') ? cleanPath(route) : isPrivate() ? '' : route
  url.hash = hashRoute + (hashRoute && hashQuery ? '?' : '') + hashQuery
  url.pathname = cleanPath(url.pathname, url.protocol === 'file:' ? file.split('/') : [])
  return { url: url.href, hadToken }
}

export const savedPathOf = (address: string): string | undefined => /^file:\/\/[^/]*([^?#]*)/.exec(address)?.[1]

/** The same for an address whose page could not be read. */
export function publicAddress(address: string): string {
  const rules = { encoding: 'utf-8', boxNames: new Set(['']), echoes: new Echoes(), answers: true }
  for (const text of privateParts(address, rules).typed) rules.echoes.addTyped(text)
  return cleanAddress(address, rules, { own: true, file: savedPathOf(address) }).url
}
