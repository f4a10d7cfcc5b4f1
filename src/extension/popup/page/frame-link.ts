import browser, { type Runtime, type Scripting } from 'webextension-polyfill'
import contentScript from '../../../page/content.ts?script&iife'
import {
  type Choices,
  type ContentReport,
  type ContentRequest,
  type FrameReading,
  type PickRequest,
  PORT_NAME,
} from '../../../page/content-protocol.ts'
import lookInsideScript from '../../../page/look-inside/look-inside-content.ts?script&iife'
import pickScript from '../../../page/pick/pick-content.ts?script&iife'

/** The frame's document went away: it navigated, or was removed. */
export class FrameGone extends Error {}

export type FrameEvent = 'loaded' | 'escaped' | 'gone'

/** The popup's line to the content script in one frame. */
export class FrameLink {
  private gone = false
  private readonly waiting: { resolve(report: ContentReport): void; reject(error: Error): void }[] = []

  static async open(tabId: number, frameId: number, onEvent: (event: FrameEvent) => void): Promise<FrameLink> {
    // Without injectImmediately, a page that is slow to load would keep the popup empty.
    const target = { tabId, frameIds: [frameId] }
    await browser.scripting.executeScript({
      target,
      files: [contentScript],
      injectImmediately: true,
    })
    return new FrameLink(browser.tabs.connect(tabId, { name: PORT_NAME, frameId }), target, onEvent)
  }

  private constructor(
    private readonly port: Runtime.Port,
    private readonly target: Scripting.InjectionTarget,
    onEvent: (event: FrameEvent) => void,
  ) {
    port.onMessage.addListener((message) => {
      const report = message as ContentReport
      if (report.type === 'read' || report.type === 'picking') this.waiting.shift()?.resolve(report)
      else if (report.type === 'failed') this.waiting.shift()?.reject(new Error(report.message))
      else onEvent(report.type)
    })
    port.onDisconnect.addListener(() => {
      this.gone = true
      const error = new FrameGone(browser.runtime.lastError?.message)
      for (const { reject } of this.waiting.splice(0)) reject(error)
      onEvent('gone')
    })
  }

  async read(choices: Choices): Promise<FrameReading> {
    const report = await this.ask({ type: 'read', choices }, choices.lookInside ? lookInsideScript : undefined)
    return (report as Extract<ContentReport, { type: 'read' }>).reading
  }

  /** Resolves once the picking has begun. It goes on without the popup. */
  async pickLabel(request: PickRequest): Promise<void> {
    await this.ask({ type: 'pick', ...request }, pickScript)
  }

  private async ask(request: ContentRequest, script: string | undefined): Promise<ContentReport> {
    if (script) await browser.scripting.executeScript({ target: this.target, files: [script], injectImmediately: true })
    if (this.gone) throw new FrameGone()
    this.send(request)
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }))
  }

  send(request: ContentRequest): void {
    if (!this.gone) this.port.postMessage(request)
  }
}
