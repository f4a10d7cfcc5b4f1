import { toBase64 } from '@exodus/bytes/base64.js'
import { latin1fromString } from '@exodus/bytes/single-byte.js'
import { utf8toString } from '@exodus/bytes/utf8.js'
import type { Form } from '../../schema/page-schema.ts'
import { askedIn, type UsedParts } from '../asked.ts'
import type { Settings } from '../plan/plan.ts'
import { encodeBody, encodeQuery } from './body.ts'
import { type Contribution, composeAddresses, parametersSetBy } from './compose.ts'
import { type Pair, pairsOf } from './pairs.ts'

export interface FormRequest {
  method: 'GET' | 'POST'
  url: string
  headers: Record<string, string>
  body: string | null
  /** Present when the body's bytes are not UTF-8, which JSON cannot hold. */
  bodyEncoding?: 'base64'
  /** The names of the tokens that were left out. */
  tokens: string[]
  /** Present when it was learned from a script: whether the browser opens it, or the script fetches it. */
  answer?: 'page' | 'data'
}

export const withoutTokens = (pairs: Pair[]): Pair[] => pairs.filter(({ value }) => value !== null)

/** Where the form sends its request. Null when a script runs the search. */
export function actionOf({ action }: Form): URL | null {
  return action && /^(https?|file):/i.test(action) && URL.canParse(action) ? new URL(action) : null
}

/** The query replaces the action's own, and an empty one still leaves its question mark. */
const withQuery = (address: string, query: string): string => `${address.replace(/[?#].*/s, '')}?${query}`

function bodyText(byteString: string): Pick<FormRequest, 'body' | 'bodyEncoding'> {
  const bytes = latin1fromString(byteString)
  try {
    return { body: utf8toString(bytes) }
  } catch {
    return { body: toBase64(bytes), bodyEncoding: 'base64' }
  }
}

function submit(form: Form, settings: Settings): FormRequest | null {
  const action = actionOf(form)
  if (!action) return null
  const all = pairsOf(form, settings)
  const pairs = withoutTokens(all)
  const tokens = all.filter(({ value }) => value === null).map(({ name }) => name)
  if (form.method !== 'POST') {
    const url = withQuery(action.href, encodeQuery(pairs, form.submission.encoding)) + action.hash
    return { method: 'GET', url, headers: {}, body: null, tokens }
  }
  const { type, bytes } = encodeBody(pairs, form.submission)
  return { method: 'POST', url: action.href, headers: { 'Content-Type': type }, ...bodyText(bytes), tokens }
}

const opening = (url: string, tokens: string[]): FormRequest => ({
  method: 'GET',
  url,
  headers: {},
  body: null,
  tokens,
})

/** One request for all that is asked. Null if its forms and links do not share an address, or contradict each other. */
export function jointRequest({ forms, links }: UsedParts, settings: Settings): FormRequest | null {
  const requests = forms.map((form) => submit(form, settings))
  if (forms.length + links.length === 1) return links[0] ? opening(links[0].url, []) : (requests[0] ?? null)
  const contributions: Contribution[] = []
  for (const [at, request] of requests.entries()) {
    if (request?.method !== 'GET') return null
    const set = (forms[at] as Form).controls.filter(
      ({ id, options }) => id in settings && !options?.some(({ url }) => url),
    )
    contributions.push({ url: request.url, sets: set.flatMap(({ name }) => name ?? []) })
  }
  for (const { control, url } of links) contributions.push({ url, sets: parametersSetBy(control) })
  const url = composeAddresses(contributions)
  // A facet's copy of the query was withheld, and the box supplies it.
  const isSupplied = (name: string) => contributions.some(({ sets }) => sets.includes(name))
  const tokens = requests.flatMap((request) => request?.tokens.filter((name) => !isSupplied(name)) ?? [])
  return url === undefined ? null : opening(url, tokens)
}

/**
 * The request that the browser would send with these settings. Null if there is no address to send to.
 * Where no one request holds all, it is that of the first form or link, and the plan's `replay` is `browser`.
 */
export function requestOf(form: Form, settings: Settings): FormRequest | null {
  const asked = askedIn(form, settings)
  const forms = asked.forms.slice(0, 1)
  const first = { forms, links: forms.length ? [] : asked.links.slice(0, 1) }
  return jointRequest(asked, settings) ?? jointRequest(first, settings)
}
