import browser from 'webextension-polyfill'
import type { FillJob } from '../../page/fill/job.ts'
import { pause } from '../../page/fill/waiting.ts'
import { fillTab, INTERRUPTED, pressInTab } from './fill-tab.ts'
import { accessTo, loadRun, type Problem, type SiteRun, saveRun, type Task } from './site-run.ts'

type Change = Partial<SiteRun>

const POLL_MS = 150
// After this, a page that still waits for an advert is used as it is.
const LOAD_MS = 15_000
const ANSWER_MS = 60_000
// Access that is given much later was given for something else.
const ACCESS_MS = 5 * 60_000
// Some forms reload after each choice.
const MOST_LOADS = 6

export const failed = (...problems: Problem[]): Change => ({ status: 'failed', problems, task: undefined })

async function loadedTab(tabId: number): Promise<browser.Tabs.Tab> {
  for (const start = Date.now(); ; await pause(POLL_MS)) {
    const tab = await browser.tabs.get(tabId)
    const waited = Date.now() - start
    if (tab.status === 'complete' || waited > (tab.url ? LOAD_MS : ANSWER_MS)) return tab
  }
}

async function fill({ id }: SiteRun, tabId: number, url: string, job: FillJob): Promise<Change> {
  const { hostname } = new URL(url)
  const deadline = Date.now() + 2 * ANSWER_MS
  for (let loads = 0; loads < MOST_LOADS && Date.now() < deadline; loads++) {
    const tab = await loadedTab(tabId)
    // Without access to where the tab has gone, its address is hidden.
    if (!tab.url || new URL(tab.url).hostname !== hostname)
      return failed({ code: tab.status === 'complete' ? 'redirected' : 'unreachable' })
    const problems = await fillTab(tabId, hostname, id, job)
    if (problems !== INTERRUPTED) return problems.length ? failed(...problems) : { status: 'pressing' }
  }
  return failed({ code: 'keeps-loading' })
}

/** The next stage of a site's run, or nothing while it waits for the user. Any stage can be repeated. */
async function advance(run: SiteRun, { url, job }: Task): Promise<Change | undefined> {
  const { status, tabId } = run
  if (status === 'needs-access') {
    if (Date.now() - run.startedAt > ACCESS_MS) return failed({ code: 'no-access' })
    return (await browser.permissions.contains({ origins: [accessTo(url)] })) ? { status: 'opening' } : undefined
  }
  if (tabId === undefined || !job) {
    const tab = await browser.tabs.create({ url, active: false })
    return job ? { status: 'filling', tabId: tab.id } : { status: 'opened', tabId: tab.id, task: undefined }
  }
  if (status === 'filling') return fill(run, tabId, url, job)
  await pressInTab(tabId, run.id, job)
  return { status: 'searched', task: undefined }
}

async function failureOf({ tabId, status }: SiteRun, error: unknown): Promise<Change> {
  const isClosed = tabId !== undefined && !(await browser.tabs.get(tabId).catch(() => undefined))
  if (isClosed) return failed({ code: 'tab-closed' })
  // The click that leaves the page may take the answer with it.
  if (status === 'pressing') return { status: 'searched', task: undefined }
  return failed({ code: 'unreachable', detail: error instanceof Error ? error.message : String(error) })
}

/** Takes a site as far as it can go, saving each stage. Its failure is its own. */
export async function runSite(key: string): Promise<void> {
  for (let run = await loadRun(key); run?.task; run = await loadRun(key)) {
    const before = run
    const change = await advance(before, run.task).catch((error) => failureOf(before, error))
    const now = await loadRun(key)
    // A newer search on this site may have taken the record meanwhile.
    if (now?.id !== before.id) continue
    if (!change) return
    await saveRun(key, { ...before, ...change })
  }
}
