import { build } from 'vite'
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { launch } from './bare-browser.ts'

async function fillerScript(): Promise<string> {
  const lib = { entry: 'test/support/filler-bundle.ts', formats: ['iife' as const], name: 'unused' }
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  })) as { output: { code?: string }[] }[]
  return output[0].code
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
    onTestFinished(async () => {
      await browser.send('Target.closeTarget', { targetId })
      // A tab that closes late would hand the front to the next test's.
      await vi.waitUntil(() => browser.send('Target.getTargetInfo', { targetId }).then(() => false, Boolean), 30_000)
    })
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
