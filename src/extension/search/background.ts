import browser, { type Runtime } from 'webextension-polyfill'
import { askForAccess, originsOf } from './access.ts'
import { LiveSearch } from './live-search.ts'
import { showTable } from './show-tab.ts'
import { isRunning, load, progressIn, type Question, type SearchMessage } from './store.ts'

/** Messages take their turns, each on the search that the last one left. */
let latest: Promise<LiveSearch | undefined>

async function restore(): Promise<LiveSearch | undefined> {
  await browser.scripting.unregisterContentScripts()
  const progress = progressIn(await load())
  const search = progress ? new LiveSearch(progress) : undefined
  await search?.resume()
  return search
}

async function start(question: Question, sender: Runtime.MessageSender): Promise<void> {
  // Asked here, because the prompt may close the popup, which would then never learn the answer.
  const answered = askForAccess(question.sites.flatMap((planned) => originsOf(planned)))
  const before = latest
  const begun = before.then((last) => {
    const isUnderWay = last?.states.some(isRunning) && JSON.stringify(last.question) === JSON.stringify(question)
    return last && isUnderWay ? last : LiveSearch.begin(question, last)
  })
  latest = begun.catch(() => before)
  const search = await begun
  await search.startAllowed()
  await showTable(sender.tab)
  void answered.then(async () => {
    await search.startAllowed()
    for (const site of search.sitesThat(({ status }) => status === 'needs-access')) void search.openUnchecked(site)
  })
}

async function act(message: SearchMessage, sender: Runtime.MessageSender): Promise<void> {
  if (message.type === 'search-start') return start(message.question, sender)
  if (message.type === 'search-show') return showTable(sender.tab)
  const search = await latest
  if (message.type === 'search-stop') search?.stop()
  if (!search || !('sites' in message)) return

  const idle = search.sitesThat((state) => !isRunning(state) || state.status === 'needs-access')
  const sites = idle.filter((site) => message.sites.includes(site))
  if (message.type === 'search-unchecked') for (const site of sites) void search.openUnchecked(site)
  // Twice the pages each time, so that reading the earlier ones again costs no more than the new ones.
  else void search.run(sites, message.type === 'search-more' ? 2 : 1)
}

/** Runs "Search all". What it must remember is in session storage, so the worker may stop at any point. */
export function listenForSearches(): void {
  latest = restore()
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const isOurPage = sender.url?.startsWith(browser.runtime.getURL(''))
    const { type } = Object(message) as { type?: unknown }
    return isOurPage && String(type).startsWith('search-') ? act(message as SearchMessage, sender) : undefined
  })
}
