import browser, { type Runtime } from 'webextension-polyfill'
import { ESCAPE_MESSAGE, PICK_MESSAGE, type Picked } from '../../page/content-protocol.ts'
import { newsOf, t } from '../editor/messages.ts'
import { takePick } from '../editor/pending-pick.ts'
import { correctForm } from '../library/correct-form.ts'
import { explain } from '../library/explain.ts'
import { listenForSearches } from '../search/background.ts'

/** A click on the page closes the popup, so a label that was picked there is stored here. Answers with what to tell the person. */
async function storePick(tabId: number, label: string | null): Promise<string> {
  const pick = await takePick(tabId)
  if (!pick || !label) return t.picking.failed
  const { addedTo } = await correctForm(pick.toSave, { action: 'amend', control: pick.control, amendment: { label } })
  return `${t.picking.named(label)} ${newsOf(addedTo)}`
}

// Chrome stops this worker when it is idle, and wakes it only for listeners that were added at its top level.
listenForSearches()
browser.runtime.onMessage.addListener((message: unknown, { tab }: Runtime.MessageSender) => {
  if (tab?.id === undefined) return
  // Frames of different sites cannot hear each other's keys. Passing Esc on fails when no other frame has a highlight.
  if (message === ESCAPE_MESSAGE) browser.tabs.sendMessage(tab.id, ESCAPE_MESSAGE).catch(() => {})
  const { type, label } = Object(message) as Picked
  return type === PICK_MESSAGE ? storePick(tab.id, label).catch(explain) : undefined
})
