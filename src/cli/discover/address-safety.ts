import { unescape as percentDecode } from 'node:querystring'
import { COMMAND_PARAMETER, PICKING_PARAMETER, TOKEN_PARAMETER, VISIT_PARAMETER } from './parameter-names.ts'
import { ACTION, isVerb, READING, TWO_WAY, wordsOf } from './vocabulary.ts'

const STATIC_FILE = /\.(m?js|css|map|wasm|jpe?g|png|gif|webp|avif|svg|ico|woff2?|[ot]tf|eot)$/i
export const RECORD_ID = /^(\d+|(?=.*\d)[0-9a-f-]{8,}|[a-z]+-\d+)$/i
/** More words than this are a headline, not the name of a command. */
const COMMAND_WORDS = 3

/**
 * The steps of an address's path and its parameters, with those of its hash route.
 * What the user's own start address has of the path is no evidence of anything.
 */
export function partsOf(url: URL, starts: string[] = []) {
  const folders = starts.map((start) => new URL(start).pathname.replace(/(\/[^/]*\.[^/]*|\/)?$/, '/'))
  const given = Math.max(
    0,
    ...folders.filter((each) => `${url.pathname}/`.startsWith(each)).map(({ length }) => length),
  )
  const [route = '', routeQuery] = /^#[!/]/.test(url.hash) ? url.hash.slice(1).split('?') : []
  const steps = `${url.pathname.replace(/;jsessionid=[^/]*/i, '').slice(given)}/${route}`
    .split('/')
    .map((step) => percentDecode(step).replace(/\.(php\d?|aspx?|ashx|jsp|do|action|cgi|cfm|s?html?)$/i, ''))
    .filter(Boolean)
  const parameters = [url.search.replaceAll(';', '&'), routeQuery]
    .flatMap((query) => [...new URLSearchParams(query)])
    .filter(([name]) => !VISIT_PARAMETER.test(name))
  return { steps, parameters }
}

const isShort = (text: string) => wordsOf(text).length <= COMMAND_WORDS

export const isStaticFile = (url: URL): boolean => STATIC_FILE.test(url.pathname)

/** The least that is asked, of what a page loads for itself: its address names no known action. */
export function namesAction(url: URL, starts?: string[]): boolean {
  if (isStaticFile(url)) return false
  const { steps, parameters } = partsOf(url, starts)
  const commands = parameters.flatMap(([name, value]) => (COMMAND_PARAMETER.test(name) ? [value] : [name]))
  return [...steps, ...commands].some(ACTION.isIn)
}

/** Whether the address of a page shows that it acts: by a known action in any part of it, or by a token. */
export function pageActs(url: URL, starts?: string[]): boolean {
  const { steps, parameters } = partsOf(url, starts)
  return [...steps, ...parameters.flat()].some(ACTION.isIn) || parameters.some(([name]) => TOKEN_PARAMETER.test(name))
}

/** Whether each place in an address where a command could stand holds something that is known only to read. */
export function onlyReads(url: URL, starts?: string[]): boolean {
  const { steps, parameters } = partsOf(url, starts)
  const picked = parameters.filter(([name]) => /^(r|route|page|p|controller|view|type)$/i.test(name))
  return (
    [steps, ...picked.map(([, value]) => value.split('/'))].every(stepsOnlyRead) &&
    parameters.every(([name, value]) => (COMMAND_PARAMETER.test(name) ? READING.covers(value) : !isCommand(name)))
  )
}

function stepsOnlyRead(steps: string[]): boolean {
  return steps.every((step, at) => {
    // /orders/1/cancel: in any language, what follows a record is most often what to do with it.
    const followsRecord = RECORD_ID.test(steps[at - 1] ?? '') && !/\d/.test(step) && at === steps.length - 1
    if (followsRecord && isShort(step)) return READING.covers(step)
    // A command is the last step, or has its object after it.
    return !isCommand(step) || (at < steps.length - 2 && !RECORD_ID.test(steps[at + 1] ?? ''))
  })
}

/** renew, renewLoan, loan_renew; but not renew-your-loans-online. */
function isCommand(name: string): boolean {
  const words = wordsOf(name)
  return isShort(name) && (isVerb(words[0]) || isVerb(words.at(-1)))
}

/** Whether every parameter is known to pick a page or a way to show it. */
export const hasKnownParameters = (url: URL): boolean =>
  partsOf(url).parameters.every(
    ([name, value]) =>
      (PICKING_PARAMETER.test(name) || COMMAND_PARAMETER.test(name) || READING.covers(name)) &&
      !(namesRecord(url) && value && TWO_WAY.covers(value) && wordsOf(value).length > 0),
  )

/** Whether the address itself says that it only reads: ?do=index. */
export const namesView = (url: URL): boolean =>
  partsOf(url).parameters.some(([name, value]) => COMMAND_PARAMETER.test(name) && READING.isIn(value))

export function namesRecord(url: URL): boolean {
  const { steps, parameters } = partsOf(url)
  return [...steps, ...parameters.map(([, value]) => value)].some((part) => RECORD_ID.test(part))
}
