import browser, { type Runtime } from 'webextension-polyfill'
import { PICK_MESSAGE, type Picked } from '../../page/content-protocol.ts'
import { newsOf, t } from '../editor/messages.ts'
import { takePick } from '../editor/pending-pick.ts'
import { correctForm } from '../library/correct-form.ts'
import { explain } from '../library/explain.ts'

/** Answers with what to tell the person. */
async function storePick(tabId: number, label: string | null): Promise<string> {
  const pick = await takePick(tabId)
  if (!pick || !label) return t.picking.failed
  const { addedTo } = await correctForm(pick.toSave, { action: 'amend', control: pick.control, amendment: { label } })
  return `${t.picking.named(label)} ${newsOf(addedTo)}`
}

/** A click on the page closes the popup, so it is the background that stores a label which was picked there. */
export function listenForPicks(): void {
  browser.runtime.onMessage.addListener((message: unknown, { tab }: Runtime.MessageSender) => {
    const { type, label } = Object(message) as Picked
    return type === PICK_MESSAGE && tab?.id !== undefined ? storePick(tab.id, label).catch(explain) : undefined
  })
}
