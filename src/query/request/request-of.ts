import { toBase64 } from '@exodus/bytes/base64.js'
import { latin1fromString } from '@exodus/bytes/single-byte.js'
import { utf8toString } from '@exodus/bytes/utf8.js'
import type { Form } from '../../schema/page-schema.ts'
import type { Settings } from '../plan/plan.ts'
import { encodeBody, encodeQuery } from './body.ts'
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
}

export const withoutTokens = (pairs: Pair[]): Pair[] => pairs.filter(({ value }) => value !== null)

/** Where the form sends its request. Null when a script runs the search. */
export function actionOf({ action }: Form): URL | null {
  return action && /^(https?|file):/i.test(action) && URL.canParse(action) ? new URL(action) : null
}

/** The query replaces the action's own, and an empty one still leaves its question mark. */
export const withQuery = (address: string, query: string): string => `${address.replace(/[?#].*/s, '')}?${query}`

function bodyText(byteString: string): Pick<FormRequest, 'body' | 'bodyEncoding'> {
  const bytes = latin1fromString(byteString)
  try {
    return { body: utf8toString(bytes) }
  } catch {
    return { body: toBase64(bytes), bodyEncoding: 'base64' }
  }
}

/** The request that the browser would send with these settings. Null if the form has no address to send to. */
export function requestOf(form: Form, settings: Settings): FormRequest | null {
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
