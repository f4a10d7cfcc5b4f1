import browser from 'webextension-polyfill'
import { isWebAddress } from '../../query/site-of.ts'
import { failed, runSite } from './run-site.ts'
import { loadRuns, removeRuns, type SearchMessage, type SiteRun, saveRun, type Task } from './site-run.ts'

let resuming = 0

/** Chrome starts a stopped worker for any event that it listens to, and starting is all that resuming needs. */
function wake(): void {}

async function resume(): Promise<void> {
  const keys = [...(await loadRuns())].filter(([, run]) => run.task).map(([key]) => key)
  // Only during a run, or every page that the user opens would start this worker.
  if (keys.length) browser.tabs.onUpdated.addListener(wake)
  resuming++
  await Promise.allSettled(keys.map((key) => navigator.locks.request(key, () => runSite(key))))
  if (--resuming === 0) browser.tabs.onUpdated.removeListener(wake)
}

async function start(tasks: Record<string, Task>): Promise<void> {
  const ended = [...(await loadRuns())].filter(([, { task, status }]) => !task || status === 'needs-access')
  await removeRuns(ended.map(([key]) => key))
  for (const [key, task] of Object.entries(tasks).filter(([, { url }]) => isWebAddress(url))) {
    const run: SiteRun = {
      id: crypto.randomUUID(),
      startedAt: Date.now(),
      status: task.job ? 'needs-access' : 'opening',
      task,
    }
    await saveRun(key, run).catch(() => saveRun(key, { ...run, ...failed({ code: 'no-room' }) }))
  }
}

async function deny(): Promise<void> {
  for (const key of (await loadRuns()).keys()) {
    await navigator.locks.request(key, async () => {
      // Sites that were allowed earlier go on.
      await runSite(key)
      const run = (await loadRuns()).get(key)
      if (run?.status === 'needs-access') await saveRun(key, { ...run, ...failed({ code: 'no-access' }) })
    })
  }
}

async function act(message: SearchMessage): Promise<void> {
  if (message.type === 'search-start') await start(message.tasks)
  void (message.type === 'search-denied' ? deny() : resume())
}

/** Runs "Search all". Everything that it must remember is in session storage, so the worker may stop at any point. */
export function listenForSearches(): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
    const isOurPage = sender.url?.startsWith(browser.runtime.getURL(''))
    const { type } = Object(message) as { type?: unknown }
    return isOurPage && String(type).startsWith('search-') ? act(message as SearchMessage) : undefined
  })
  // Chrome's question about access closes the popup, so the answer is taken up here.
  browser.permissions.onAdded.addListener(() => void resume())
  void resume()
}
