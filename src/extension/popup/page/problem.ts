import browser from 'webextension-polyfill'
import { FrameGone } from './frame-link.ts'

export interface Problem {
  cause: 'protected' | 'pdf' | 'fileAccess' | 'notLoaded' | 'navigated' | 'unknown'
  /** Chrome's or the engine's own words, where we have none. */
  detail?: string
}

/** Tells from a tab's address and Chrome's error why the tab could not be read. */
export async function problemOf(url: string | undefined, error: unknown): Promise<Problem> {
  const detail = error instanceof Error ? error.message : String(error)
  // Without file access Chrome hides a file's address, and refuses it in the same words as a blank page.
  const mayBeFile = url ? url.startsWith('file:') : detail.startsWith('Cannot access contents')
  if (mayBeFile && !(await browser.extension.isAllowedFileSchemeAccess())) return { cause: 'fileAccess' }
  if (!url || !/^(https?|file):/.test(url)) return { cause: 'protected' }
  if (/\.pdf$/i.test(new URL(url).pathname)) return { cause: 'pdf' }
  if (/cannot be scripted/.test(detail)) return { cause: 'protected' }
  if (/error page/.test(detail)) return { cause: 'notLoaded' }
  // The click gave access to the site that was there at the time, and to no other.
  if (error instanceof FrameGone || /^Cannot access|was removed|^No (frame|tab)/.test(detail))
    return { cause: 'navigated' }
  return { cause: 'unknown', detail }
}
