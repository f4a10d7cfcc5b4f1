import browser from 'webextension-polyfill'
import type { FormToSave } from '../library/save.ts'

/** The attribute whose label is being picked in a tab. It waits in memory, where no page can read or change it. */
interface PendingPick {
  toSave: FormToSave
  control: string
}

const keyOf = (tabId: number) => `pick ${tabId}`

export const keepPick = (tabId: number, pick: PendingPick) => browser.storage.session.set({ [keyOf(tabId)]: pick })

export async function takePick(tabId: number): Promise<PendingPick | undefined> {
  const key = keyOf(tabId)
  const { [key]: pick } = await browser.storage.session.get(key)
  await browser.storage.session.remove(key)
  return pick as PendingPick | undefined
}
