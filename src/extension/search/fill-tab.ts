import browser from 'webextension-polyfill'
import fillScript from '../../page/fill/entry.ts?script&iife'
import type { FillJob, FillProblem } from '../../page/fill/job.ts'
import { pause } from '../../page/fill/waiting.ts'

const POLL_MS = 150
const LONGEST_FILL_MS = 90_000

/** The page was left or reloaded before the filling ended. */
export const INTERRUPTED = 'interrupted'

// These two run in the page, so they can use nothing from this module.
function askAgent(id: string, job: string, hostname: string) {
  const isThere = Object.hasOwn(globalThis, 'formlensFill') && location.hostname === hostname
  return isThere ? globalThis.formlensFill?.fill(id, JSON.parse(job)) : undefined
}
const tellAgent = (id: string) => globalThis.formlensFill?.press?.(id)

/** Fills a form in a tab, if the tab still shows that host. Asking again and again also keeps a service worker awake. */
export async function fillTab(
  tabId: number,
  hostname: string,
  id: string,
  job: FillJob,
): Promise<FillProblem[] | typeof INTERRUPTED> {
  const injection = { target: { tabId }, injectImmediately: true }
  await browser.scripting.executeScript({ ...injection, files: [fillScript] })
  // As text, because Chrome drops the nulls from an argument.
  const args = [id, JSON.stringify(job), hostname]
  for (const deadline = Date.now() + LONGEST_FILL_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const asking = browser.scripting.executeScript({ ...injection, func: askAgent, args }).catch(() => [])
    // A page that hangs, or shows an alert, never answers.
    const [answer] = await Promise.race([asking, pause(deadline - Date.now()).then(() => [])])
    const result = answer?.result as ReturnType<typeof askAgent>
    if (result !== 'working') return result ?? INTERRUPTED
  }
  return INTERRUPTED
}

export async function pressInTab(tabId: number, id: string): Promise<void> {
  await browser.scripting.executeScript({ target: { tabId }, injectImmediately: true, func: tellAgent, args: [id] })
}
