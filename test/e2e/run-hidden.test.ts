import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { runSite } from '../../src/run/run-sites.ts'
import type { Tab } from '../../src/run/tab.ts'
import { Visit } from '../../src/run/visit.ts'
import { launch } from '../support/bare-browser.ts'
import { titlesOf } from '../support/searching.ts'
import { form, items, PAGE_SIZE, page, seedShop, seedsFor, titlesFor } from '../support/seed-shops.ts'

let browser: ReturnType<typeof launch>
beforeAll(() => {
  browser = launch()
})
afterAll(() => browser.close())

const built = (name: string) => readFileSync(`dist/${name}.js`, 'utf8')

/** A tab in the background, as the extension opens them. */
async function hiddenTab() {
  const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank', background: true })
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: true })
  const send = (method: string, params = {}) => browser.send(method, params, sessionId)
  const evaluate = async (expression: string) =>
    (await send('Runtime.evaluate', { expression, awaitPromise: true })).result.value
  await send('Page.enable')
  await send('Page.addScriptToEvaluateOnNewDocument', { source: built('watcher') })
  const tab: Tab = {
    open: (url) => send('Page.navigate', { url }),
    call: (request) => evaluate(`${built('agent')};formlensRun(${JSON.stringify(request)})`),
    close: () => browser.send('Target.closeTarget', { targetId }),
  }
  return { tab, evaluate }
}

test('a tab in the background gives rows that wait for a frame, and those that wait to be in view', async () => {
  const app = `<ul id=rows></ul><div id=end style="margin-top:900px">&nbsp;</div><script>let p = 0
    async function more() {
      const html = await (await fetch('/slice?q=' + q.value + '&p=' + ++p)).text()
      requestAnimationFrame(() => rows.insertAdjacentHTML('beforeend', html))
    }
    new IntersectionObserver(([it]) => it.isIntersecting && p && more()).observe(end)</script>`
  const { origin } = await seedShop({
    '/': () => page(form({}, { tag: 'onsubmit="more(); return false"' }), app),
    '/slice': ({ q, p }) => items(seedsFor(q).slice((Number(p) - 1) * PAGE_SIZE, Number(p) * PAGE_SIZE)) || ' ',
  })
  const { tab, evaluate } = await hiddenTab()
  const arrival = await new Visit(tab, {}).arrive(origin)
  const [planned] = planAssignments(siteOf(arrival.schema), { Keyword: 'bean' })
  const run = await runSite(tab, planned, { arrival, pages: 9 })
  expect([run.failure, titlesOf(run), await evaluate('document.hidden')]).toEqual([undefined, titlesFor('bean'), true])
})
