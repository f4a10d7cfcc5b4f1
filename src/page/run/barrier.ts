import { CHALLENGE_WORDS } from '../../language/cues/challenge-words.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import { words } from '../../language/words.ts'
import type { Form } from '../../schema/page-schema.ts'
import { all, first, textOf, titleOf } from '../capture/dom.ts'
import { isShown } from '../fill/shown.ts'
import { timingOf } from './activity.ts'

/** What a site shows in place of the page that was asked for. */
export interface Barrier {
  code: 'sign-in' | 'challenge' | 'http-error' | 'not-a-page'
  detail?: string
}

const CHALLENGE_WIDGETS = ['captcha', 'turnstile', 'geetest', 'challenge-form', 'challenge-stage']
  .flatMap((name) => [`iframe[src*=${name} i]`, `[class*=${name} i]`, `[id*=${name} i]`])
  .join()
/** A challenge page has little else to say. */
const LONGEST_CHALLENGE = 1500

/** Of the first part that fits, else of the whole page. */
export function drawnTextOf(page: Document, part = 'body'): string {
  const element = first(page, part) ?? first(page, 'body')
  return element ? Reflect.get(HTMLElement.prototype, 'innerText', element) : ''
}

export const headingsOf = (page: Document): string[] => all(page, 'h1').filter(isShown).map(textOf)

function isChallenge(page: Document): boolean {
  const text = words(`${titleOf(page)} ${drawnTextOf(page)}`).join(' ')
  if (text.length > LONGEST_CHALLENGE) return false
  return CHALLENGE_WORDS.some((phrase) => text.includes(phrase)) || all(page, CHALLENGE_WIDGETS).some(isShown)
}

/** Many pages have a sign-in box at their side, so it counts only where the page is about nothing else. */
function isSignIn(page: Document, forms: Form[]): boolean {
  const asksPassword = all(page, 'input[type=password]').some(isShown)
  if (!asksPassword && !forms.some(({ kind }) => kind === 'login')) return false
  const isNamedSo = [titleOf(page), ...headingsOf(page)].some((text) => new Phrase(text).has('signIn'))
  return isNamedSo || (asksPassword && forms.every(({ kind, siteWide }) => kind !== 'search' || siteWide))
}

/**
 * What keeps the search from this page, if anything. `isExpected` says that it shows the form or the results that were
 * wanted, so that only its status can speak against it.
 */
export function barrierOn(page: Document, formsOf: () => Form[], isExpected: boolean): Barrier | undefined {
  const status = timingOf(page)?.responseStatus ?? 0
  if (status === 401) return { code: 'sign-in' }
  if (!isExpected || status >= 400) {
    // A sign-in form may have a captcha of its own.
    if ((status < 400 || status === 403) && isSignIn(page, formsOf())) return { code: 'sign-in' }
    if (isChallenge(page)) return { code: 'challenge' }
  }
  if (status >= 400) return { code: 'http-error', detail: String(status) }
  return /html|xml/.test(page.contentType) ? undefined : { code: 'not-a-page', detail: page.contentType }
}
