import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { build } from 'vite'
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'

async function fillerScript(): Promise<string> {
  const lib = { entry: 'test/support/filler-bundle.ts', formats: ['iife' as const], name: 'unused' }
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  })) as { output: { code?: string }[] }[]
  return output[0].code
}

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

/** Fills forms in tabs that are really in the background, with slow timers and no animation frames. */
export function useHiddenTabs() {
  let browser: ReturnType<typeof launch>
  let script: string
  beforeAll(async () => {
    browser = launch()
    script = await fillerScript()
  })
  afterAll(() => browser.close())

  /** Opens a page and reads its search. */
  async function open(url: string, { hidden = true, lookInside = false } = {}) {
    const { targetId } = await browser.send('Target.createTarget', { url, background: hidden })
    onTestFinished(() => browser.send('Target.closeTarget', { targetId }))
    const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: true })
    const evaluate = async (expression: string) =>
      (await browser.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }, sessionId))
        .result.value
    const call = (name: string, job?) =>
      evaluate(`if (!globalThis.filler) ${script};\nfiller.${name}(${JSON.stringify(job)})`)
    const isReady = `document.readyState === 'complete' && !!document.querySelector('input,button') && document.hidden === ${hidden}`
    await vi.waitUntil(() => evaluate(isReady).catch(() => false), 30_000)
    const site = siteOf(await call(lookInside ? 'lookInside' : 'read'))

    const jobOf = (values: string[]) => ({
      form: site.schema,
      settings: planAssignments(site, values)[0].plan.settings,
    })
    return {
      site,
      evaluate,
      /** Returns the problems. */
      fill: (values: string[], { searching = true, patienceMs = 3000 } = {}) =>
        call('fill', { ...jobOf(values), searching, patienceMs }),
      /** Returns the verdicts by label. */
      check: async (values: string[]) =>
        Object.fromEntries((await call('check', jobOf(values))).map(({ label, verdict }) => [label, verdict])),
      /** What the page's own script holds. */
      state: () => evaluate('state()'),
    }
  }
  return { open }
}
