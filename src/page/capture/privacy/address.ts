import { Phrase } from '../../../language/cues/phrase.ts'
import { identifies, isConstant, isRouteName } from './constants.ts'
import { looksRandom } from './looks-random.ts'
import { decoded, followsPerson, followsSearch, isWording, PAGE_FILE, SCRIPT_FILE, splitHash } from './url-parts.ts'
import { type VisitorTraces, visitAt } from './visit.ts'

export type KeepsParameter = (name: string, value: string) => boolean

export interface KeptAddress {
  url: string
  pathCut: boolean
  /** The names of the parameters that were left out. */
  leftOut: string[]
}

/** Whether a step of a path leads to the form, as against naming a search, a person or a session. */
function isRouteStep(steps: string[], at: number, visit: VisitorTraces): boolean {
  const step = steps[at] as string
  const name = step.replace(PAGE_FILE, '').replace(SCRIPT_FILE, '')
  const { words, answers, titleWords } = visit
  const queryIsParameter = visit.queries.length > 0
  if (looksRandom(step) || /^[~@]./.test(step) || (identifies(name) && !/^[a-z]+[-_]?\d+$/i.test(name))) return false
  if (step === '' || SCRIPT_FILE.test(step)) return true
  if (isWording(name)) return !(words.equals(name) && followsSearch(steps, at))
  if (followsPerson(steps, at)) return false
  if (new Phrase(name).has('search')) return !words.repeats(name) && !words.equals(name)
  // A lone word at the start is a section of the site, as long as something else can hold the query.
  const isSection = at === 1 && /^[a-z]+$/i.test(name) && (queryIsParameter || !!steps[at + 1])
  if (isSection) return true
  if (words.repeats(name) || words.equals(name) || (answers && /[^ -~]/.test(name))) return false
  const mayBeQuery = !queryIsParameter && (answers || /\S[ -]\S+[ -]\S|\s|[^ -~]/.test(name))
  return !(mayBeQuery && titleWords.repeats(name))
}

/** The start of a path that leads to the form. `trusted` is a start that needs no judging. */
function keptPath(path: string, visit: VisitorTraces, trusted: string[] = []): string {
  // Java writes its session as ;jsessionid=… and ASP.NET as /(S(…))/, and the path goes on after both.
  const raw = path
    .replace(/\/\((?:[A-Z]\([^)]*\))+\)/g, '')
    .replace(/;([^/;=]*)=([^/;]*)/g, (pair, name, value) => (isConstant(name, decoded(value), visit) ? pair : ''))
    .split('/')
  const steps = raw.map((step) => decoded(step.replace(/;.*/, '')))
  const end = raw.findIndex((step, at) => step !== trusted[at] && !isRouteStep(steps, at, visit))
  return end < 0 ? raw.join('/') : `${raw.slice(0, end).join('/')}/`
}

/** An address without all that is not known to be the site's. A saved page's `file` path is the user's own, and stays. */
export function keptAddress(address: string, visit: VisitorTraces, keeps: KeepsParameter, file = ''): KeptAddress {
  if (!URL.canParse(address)) return { url: '', pathCut: true, leftOut: [] }
  const url = new URL(address)
  if (!/^(https?|file):$/.test(url.protocol))
    return { url: url.protocol === 'about:' ? address : url.protocol, pathCut: false, leftOut: [] }
  const leftOut: string[] = []
  const keptQuery = (query: string): string =>
    query
      .split('&')
      .filter((pair) => {
        const [name = '', value] = pair.split(/=(.*)/s).map(decoded)
        const kept = value === undefined ? isWording(name) : keeps(name, value)
        if (!kept) leftOut.push(name)
        return kept
      })
      .join('&')

  const { pathname, search, hash } = url
  url.username = ''
  url.password = ''
  url.pathname = keptPath(pathname, visit, url.protocol === 'file:' ? file.split('/') : [])
  if (search) url.search = keptQuery(search.slice(1))
  const [route, query] = splitHash(hash)
  const keptRoute = route.includes('/') ? keptPath(route, visit) : isWording(route) ? route : ''
  if (hash) url.hash = [keptRoute, query && keptQuery(query)].filter(Boolean).join('?')
  return { url: url.href, pathCut: url.pathname !== pathname || (route.includes('/') && keptRoute !== route), leftOut }
}

/** A page's own address holds its state. A parameter of it stays only if it names a page, as `?action=search` does. */
export const isRoute = (name: string, value: string, visit: VisitorTraces): boolean =>
  (isRouteName(name) || (name === 'q' && /[/]|^search$/.test(value))) &&
  !visit.pageNumbers.includes(name) &&
  isConstant(name, value, visit) &&
  !(name.length === 1 && visit.titleWords.repeats(value))

export const savedPathOf = (address: string): string | undefined => /^file:\/\/[^/]*([^?#]*)/.exec(address)?.[1]

/** What may be shown of an address whose page could not be read. */
export function publicAddress(address: string): string {
  const visit = visitAt(address)
  return keptAddress(address, visit, (name, value) => isRoute(name, value, visit), savedPathOf(address)).url
}
