import browser, { type Runtime } from 'webextension-polyfill'
import { ESCAPE_MESSAGE } from '../../page/content-protocol.ts'

/** Frames of different sites cannot hear each other's keys, so Esc in one is passed on to all of its tab. */
export function relayEscape(): void {
  browser.runtime.onMessage.addListener((message: unknown, { tab }: Runtime.MessageSender) => {
    if (message !== ESCAPE_MESSAGE || tab?.id === undefined) return
    // It fails when no other frame has a highlight, which is the usual case.
    browser.tabs.sendMessage(tab.id, ESCAPE_MESSAGE).catch(() => {})
  })
}
