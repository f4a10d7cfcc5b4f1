import type { Request } from 'playwright-core'
import type { SeenRequest } from '../../query/template/learn-template.ts'

/** Calls that carry the query too, and are no search. */
const ASIDE =
  /(?<![a-z])(suggest\w*|sug|auto_?complete|complete|typeahead|hints?|track\w*|analytics?|collect|beacon|telemetry|metrics?|count|log|stats?|history)(?![a-z])/i
const BROWSERS_OWN = /^(user-agent|referer|origin|cookie|sec-.*|upgrade-insecure-requests|accept-language)$/

const endpointOf = (request: Request): string => `${request.method()} ${request.url().replace(/[?#].*/, '')}`

export const isSameEndpoint = (a: Request, b: Request): boolean => endpointOf(a) === endpointOf(b)

/** The page that was to be opened, else the one call that is no suggestion and no count. Two leave it in doubt. */
export function searchAmong(requests: Request[]): Request | undefined {
  const calls = requests.filter((request) => !ASIDE.test(request.url().replace(/[?#].*/, '')))
  const last = calls.at(-1)
  const isAlone = last && calls.every((call) => isSameEndpoint(call, last))
  return requests.findLast((request) => request.isNavigationRequest()) ?? (isAlone ? last : undefined)
}

/** As plain data, with the headers that the page chose. */
export function describeRequest(request: Request): SeenRequest | undefined {
  const method = request.method()
  if (method !== 'GET' && method !== 'POST') return undefined
  const answer = request.isNavigationRequest() ? 'page' : 'data'
  const { 'content-type': type, accept, ...others } = request.headers()
  const headers = {
    ...(type && { 'Content-Type': type }),
    ...(answer === 'data' && accept && accept !== '*/*' && { Accept: accept }),
    ...Object.fromEntries(Object.entries(others).filter(([name]) => !BROWSERS_OWN.test(name))),
  }
  // jQuery adds the time under this name, to get past caches.
  return { method, url: request.url().replace(/[?&]_=\d+$/, ''), headers, body: request.postData(), answer }
}
