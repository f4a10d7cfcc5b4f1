import browser, { type Tabs } from 'webextension-polyfill'

export async function showTab(tabId: number, url?: string): Promise<void> {
  // The user may have closed it since.
  const tab = await browser.tabs.update(tabId, { active: true, url }).catch(() => undefined)
  if (tab?.windowId !== undefined) await browser.windows.update(tab.windowId, { focused: true })
}

/** Shows the merged table: in the workbench that asked, else in one that is open, else in a new one. */
export async function showTable(asker?: Tabs.Tab): Promise<void> {
  const workbench = browser.runtime.getURL(browser.runtime.getManifest().options_page ?? '')
  const contexts = await browser.runtime.getContexts({ contextTypes: ['TAB'] })
  const open = contexts.filter(({ documentUrl }) => documentUrl?.startsWith(workbench)).map(({ tabId }) => tabId)
  const tabId = open.find((id) => id === asker?.id) ?? open[0]
  const url = `${workbench}#results`
  await (tabId === undefined ? browser.tabs.create({ url }) : showTab(tabId, url))
}
