import { Phrase } from '../../../language/cues/phrase.ts'
import { isFormWording, isListed } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'

export const SCRIPT_FILE = /\.(php\d?|aspx?|ashx|jspx?|jsf|do|action|cgi|cfm|pl|py|dll|exe)$/i
export const PAGE_FILE = /\.s?html?$/i

/** Bytes in another encoding than UTF-8 mostly come out as marks, which no rule keeps. */
export const decoded = (text: string): string =>
  /[%+]/.test(text) ? (new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') as string) : text

/** The route and the query of a fragment, as single-page apps write them. */
export function splitHash(hash: string): [route: string, query: string] {
  const [, route = '', query = ''] = /^#([^=?]*(?=\?|$))?\??(.*)/.exec(hash) ?? []
  return [route, query]
}

/** Whether a text is made of what any site calls its pages and fields. Undecoded bytes and long numbers are not. */
export function isWording(text: string): boolean {
  const others = nameWords(text).filter((word) => !isListed(word, 'route'))
  return !/\d{3}|\ufffd/.test(text) && isFormWording(new Phrase(others.join(' ')))
}

/** Whether a step of a path stands where a query does: after /search/, /search/books/ or /tag/. */
export function followsSearch(steps: string[], at: number): boolean {
  const opens = (step = ''): boolean =>
    isListed(step.toLowerCase(), 'beforeQuery') || new Phrase(step.replace(/\.\w+$/, '')).is('search')
  return opens(steps.slice(0, at).findLast((earlier) => !isWording(earlier) || opens(earlier)))
}

export const followsPerson = (steps: string[], at: number): boolean =>
  isListed(steps[at - 1]?.toLowerCase() ?? '', 'beforePerson')

/** The parameters of an address that have a value, and the steps of its path that are values. */
export function valuesIn(address: string): { parameters: [name: string, value: string][]; steps: string[] } {
  if (!URL.canParse(address)) return { parameters: [], steps: [] }
  const { protocol, pathname, search, hash } = new URL(address)
  const [route, query] = splitHash(hash)
  const steps = `${protocol === 'file:' ? '' : pathname}/${route}`.split('/').map(decoded)
  const parameters = search || query ? [...new URLSearchParams(`${search}&${query}`)].filter(([, value]) => value) : []
  const isValue = (step: string, at: number): boolean =>
    step !== '' && (followsSearch(steps, at) || followsPerson(steps, at)) && !isWording(step) && !SCRIPT_FILE.test(step)
  return { parameters, steps: steps.filter(isValue).map((step) => step.replace(PAGE_FILE, '')) }
}
