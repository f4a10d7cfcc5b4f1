import browser from 'webextension-polyfill'
import type { SitePlan } from '../../query/plan/plan.ts'
import { isWebAddress } from '../../query/site-of.ts'
import type { RunFailure } from '../../run/failure.ts'

export function matchPatternOf(url: string): string {
  const { protocol, hostname } = new URL(url)
  return `${protocol}//${hostname}/*`
}

/** Where a site's search goes: its page, where its form sends to, and where the last try found no access. */
export function originsOf({ site }: SitePlan, failure?: RunFailure): string[] {
  const beyond = failure?.code === 'no-access' || failure?.code === 'frame-unread' ? failure.detail : undefined
  return [
    ...new Set(
      [site.url, site.schema.action, beyond].flatMap((url) => (url && isWebAddress(url) ? matchPatternOf(url) : [])),
    ),
  ]
}

export const hasAccess = (origins: string[]): Promise<boolean> => browser.permissions.contains({ origins })

/** One prompt for all. Chrome shows it only straight after a click, which it carries along with a message. */
export const askForAccess = (origins: string[]): Promise<boolean> =>
  browser.permissions.request({ origins: [...new Set(origins)] }).catch(() => false)
