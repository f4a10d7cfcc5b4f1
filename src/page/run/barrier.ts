import { Phrase } from '../../language/cues/phrase.ts'
import { CHALLENGE_TERMS } from '../../language/lexicon.generated.ts'
import { sensesIn } from '../../language/term-table.ts'
import { tokensOf } from '../../language/words.ts'
import type { Form } from '../../schema/page-schema.ts'
import { all, first, textOf, titleOf } from '../capture/dom.ts'
import { isShown } from '../fill/shown.ts'
import { timingOf } from './activity.ts'
import { type Barrier, barrierOfStatus } from './protocol.ts'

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

const namesOf = (page: Document): string[] => [titleOf(page), ...headingsOf(page)]

const speaksOfChallenge = (text: string): boolean => sensesIn(CHALLENGE_TERMS, tokensOf(text)).length > 0

function isChallenge(page: Document, isBare: boolean): boolean {
  const text = drawnTextOf(page)
  if (text.length > LONGEST_CHALLENGE) return false
  if (namesOf(page).some(speaksOfChallenge)) return true
  return isBare && (speaksOfChallenge(text) || all(page, CHALLENGE_WIDGETS).some(isShown))
}

function isSignIn(page: Document, formsOf: () => Form[], isBare: boolean): boolean {
  const asksPassword = all(page, 'input[type=password]').some(isShown)
  if (namesOf(page).some((text) => new Phrase(text).has('signIn')))
    return asksPassword || formsOf().some(({ kind }) => kind === 'login')
  return isBare && asksPassword && formsOf().every(({ kind, siteWide }) => kind !== 'search' || siteWide)
}

/**
 * How much a page shows of what was wanted. Many have a sign-in box or a captcha at their side, so one that shows some
 * list or search box is a barrier only if its title or heading says so.
 */
export type Likeness = 'all' | 'some' | 'nothing'

/** What keeps the search from this page, if anything. */
export function barrierOn(page: Document, formsOf: () => Form[], likeness: Likeness): Barrier | undefined {
  const status = timingOf(page)?.responseStatus ?? 0
  const isRefused = [403, 429, 503].includes(status)
  if (isRefused || (status < 400 && likeness !== 'all')) {
    const isBare = isRefused || likeness === 'nothing'
    // A sign-in form may have a captcha of its own.
    if (status <= 403 && isSignIn(page, formsOf, isBare)) return { code: 'sign-in' }
    if (isChallenge(page, isBare)) return { code: 'challenge' }
  }
  if (status >= 400) return barrierOfStatus(status)
  return /html|xml/.test(page.contentType) ? undefined : { code: 'not-a-page', detail: page.contentType }
}
