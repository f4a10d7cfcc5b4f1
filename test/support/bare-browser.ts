import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Writable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { until } from './extension.ts'

/** Chromium over a bare DevTools pipe, because Playwright makes every tab behave as the one in front. */
export function launch(flags = UNATTENDED) {
  const profile = mkdtempSync(join(tmpdir(), 'formlens-test-'))
  const { executablePath, args, chromiumSandbox } = launchOptions('loopback', flags)
  const own = ['--headless', '--remote-debugging-pipe', `--user-data-dir=${profile}`, '--window-size=1280,1000']
  const browser = spawn(executablePath, [...args, ...own, ...(chromiumSandbox ? [] : ['--no-sandbox'])], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  })
  const answers = new EventEmitter()
  const decoder = new StringDecoder()
  let [unread, sent] = ['', 0]
  browser.stdio[4].on('data', (bytes) => {
    const messages = (unread + decoder.write(bytes)).split('\0')
    unread = messages.pop()
    for (const message of messages.map((text) => JSON.parse(text))) answers.emit(`${message.id}`, message)
  })
  return {
    async send(method: string, params = {}, sessionId?: string) {
      ;(browser.stdio[3] as Writable).write(`${JSON.stringify({ id: ++sent, method, params, sessionId })}\0`)
      const [{ result, error }] = await once(answers, `${sent}`)
      if (error || result.exceptionDetails) throw new Error(error?.message ?? result.result.description)
      return result
    },
    async close() {
      browser.kill()
      await once(browser, 'exit')
      await rm(profile, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

/** The extension with access to loopback, and its Results open. No debugger is on the tabs that it opens. */
export async function launchOnResults() {
  const browser = launch(['--enable-unsafe-extension-debugging'])
  async function open(url: string, isReady: string) {
    const { targetId } = await browser.send('Target.createTarget', { url })
    const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: true })
    const options = { awaitPromise: true, returnByValue: true, userGesture: true }
    const evaluate = async (expression: string) =>
      (await browser.send('Runtime.evaluate', { expression, ...options }, sessionId)).result.value
    await until(() => evaluate(`Boolean(${isReady})`).catch(() => false))
    return evaluate
  }
  const { id } = await browser.send('Extensions.loadUnpacked', { path: resolve('dist/extension') })
  const inSettings = await open('chrome://extensions', 'chrome.developerPrivate')
  await inSettings(`chrome.developerPrivate.addHostPermission('${id}', 'http://127.0.0.1/*')`)
  const results = `chrome-extension://${id}/src/extension/workbench/index.html#results`
  return { inWorkbench: await open(results, "document.querySelector('.empty-state')"), close: browser.close }
}
