import { Phrase } from '../../language/cues/phrase.ts'
import { nameWords } from '../../language/words.ts'
import { failureText } from '../../run/failure.ts'
import { bundle } from './bundles.ts'
import { callBundle } from './read-document.ts'
import type { IsolatedPage } from './tab.ts'

export const HOW_TO_SIGN_IN =
  'To sign in, run "formlens login URL --storage-state FILE", then give that option here too.'

/** The reason for a failure, with the way to sign in if that is its cause. */
export const withAdvice = (reason: string, cause?: string): string =>
  cause === 'sign-in' ? `${reason} ${HOW_TO_SIGN_IN}` : reason

const namesSignIn = ({ pathname, search, hash }: URL): boolean =>
  new Phrase(nameWords(pathname + search + hash).join(' ')).has('signIn')

const placeOf = ({ pathname, hash }: URL): string => (pathname + hash.replace(/^#(?![!/]).*/, '')).replace(/[#/]+$/, '')

/**
 * Throws if the site has led the tab to a sign-in page. One that was asked for is a page like any other.
 * `isAmiss` says that what was wanted is not there, so that one which stands at the very address counts too.
 */
export async function refuseSignInPage({ page, watch }: IsolatedPage, address: string, isAmiss = false): Promise<void> {
  const [asked, landed] = [new URL(address), new URL(page.url())]
  const isLikely = namesSignIn(landed)
  const isElsewhere = isLikely || placeOf(asked) !== placeOf(landed) || asked.hostname !== landed.hostname
  if (!(isElsewhere || isAmiss) || namesSignIn(asked)) return
  const asks = await callBundle<boolean>(watch.session, bundle('agent'), `formlensAsksToSignIn(${isLikely})`)
  if (asks) throw new Error(withAdvice(failureText({ code: 'sign-in' }, 'en'), 'sign-in'))
}
