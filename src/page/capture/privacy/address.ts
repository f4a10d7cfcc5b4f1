import { Echoes } from './echoes.ts'
import { isToken, looksRandom } from './tokens.ts'

const QUERY_NAME =
  /^(q|oq|qs|query|s|wd|kw|k|word|keys?|keywords?|terms?|text|search|search_?(query|terms?|text|string|words?|key))$/i

/** Undoes percent-encoding as the page's own forms apply it. */
export function decoded(text: string, encoding: string): string {
  return text.replaceAll('+', ' ').replace(/(%[0-9a-f]{2}[@-~]?)+/gi, (run) => {
    try {
      return decodeURIComponent(run)
    } catch {
      const bytes = (run.match(/%..|./g) ?? []).map((byte) =>
        byte.length > 1 ? Number.parseInt(byte.slice(1), 16) : byte.charCodeAt(0),
      )
      return new TextDecoder(encoding).decode(Uint8Array.from(bytes))
    }
  })
}

function parametersOf(query: string, encoding: string): { raw: string; name: string; value: string }[] {
  return query
    .split('&')
    .filter(Boolean)
    .map((raw) => {
      const [name = '', ...rest] = raw.split('=')
      return { raw, name: decoded(name, encoding), value: decoded(rest.join('='), encoding) }
    })
}

const queriesOf = (url: URL): string =>
  `${url.search.slice(1)}&${url.hash.includes('=') ? url.hash.replace(/^#([^=]*\?)?/, '') : ''}`

/** What an address shows to have been typed, and the tokens in it. */
export function privateParts(
  address: string,
  encoding: string,
  boxNames: Set<string>,
): { typed: string[]; secrets: string[] } {
  const parameters = URL.canParse(address) ? parametersOf(queriesOf(new URL(address)), encoding) : []
  return {
    typed: parameters.filter(({ name }) => boxNames.has(name) || QUERY_NAME.test(name)).map(({ value }) => value),
    secrets: parameters.filter(({ name, value }) => isToken(name, value)).map(({ value }) => value),
  }
}

export interface AddressRules {
  encoding: string
  echoes: Echoes
  /** The names of the page's boxes: a parameter of such a name was typed. */
  boxNames: Set<string>
}

/** An address without user info, session ids, tokens and typed text. It keeps what reopens the page. */
export function cleanAddress(
  address: string,
  { encoding, echoes, boxNames }: AddressRules,
): { url: string; hadToken: boolean } {
  if (!URL.canParse(address)) return { url: '', hadToken: false }
  const url = new URL(address)
  if (url.protocol === 'data:') return { url: 'data:', hadToken: false }
  let hadToken = false
  let queryEchoes = false
  const echoed = (text: string): boolean => echoes.cutWords(text) !== text

  const cleanQuery = (query: string): string =>
    parametersOf(query, encoding)
      .filter(({ name, value }) => {
        const inner = decoded(value, encoding)
        const token =
          isToken(name, value) ||
          parametersOf(inner.split('?')[1] ?? '', encoding).some((p) => isToken(p.name, p.value))
        const typed = (value !== '' && boxNames.has(name)) || echoed(inner) || (value === '' && echoed(name))
        hadToken ||= token
        queryEchoes ||= typed
        return !token && !typed
      })
      .map(({ raw }) => raw)
      .join('&')

  function cleanPath(path: string): string {
    // ;jsessionid=… is Java's session id, and /(S(…))/ is ASP.NET's.
    const bare = path.replace(/;[^/=]*=[^/]*|\/\((?:[A-Z]\([^)]*\))+\)/g, '')
    hadToken ||= bare !== path
    const segments = bare.split('/')
    return segments
      .filter((segment, at) => {
        // Record ids look random too and reopen the page, so a segment goes only after a word that marks it.
        const token =
          looksRandom(segment) &&
          (isToken(segments[at - 1] ?? '', segment.slice(0, 6)) ||
            /^(s|reset|verify|confirm)$/.test(segments[at - 1] ?? ''))
        hadToken ||= token
        const text = decoded(segment, encoding)
        // A query that stands in a parameter is not in the path too, and a first segment is a section of the site.
        const mayEcho = text.includes(' ') || (!queryEchoes && at > 1)
        return !token && !(mayEcho && echoes.cutWhole(text) !== text)
      })
      .join('/')
  }

  url.username = ''
  url.password = ''
  url.search = cleanQuery(url.search.slice(1))
  const [, route = '', query = ''] = /^#([^=?]*(?=\?|$))?\??(.*)/.exec(url.hash) ?? []
  const hashQuery = cleanQuery(query)
  const hashRoute = route.includes('/')
    ? cleanPath(route)
    : echoed(decoded(route, encoding)) || looksRandom(route)
      ? ''
      : route
  url.hash = hashRoute + (hashRoute && hashQuery ? '?' : '') + hashQuery
  // A saved file's name is the user's own, and is how they know the result.
  if (url.protocol !== 'file:') url.pathname = cleanPath(url.pathname)
  return { url: url.href, hadToken }
}

/** The same for an address whose page could not be read. */
export function publicAddress(address: string): string {
  const boxNames = new Set<string>()
  const { typed, secrets } = privateParts(address, 'utf-8', boxNames)
  return cleanAddress(address, { encoding: 'utf-8', boxNames, echoes: new Echoes(typed, secrets) }).url
}
