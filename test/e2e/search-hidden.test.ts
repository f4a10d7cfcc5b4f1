// Search all as users have it: with no debugger on the sites' tabs, which are then really in the background.
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { launchOnResults } from '../support/bare-browser.ts'
import { useBrowser } from '../support/browser.ts'
import { serve } from '../support/loopback.ts'

const reader = useBrowser()
let browser: Awaited<ReturnType<typeof launchOnResults>>

beforeAll(async () => {
  browser = await launchOnResults()
})
afterAll(() => browser?.close())

/** A shop that draws six books at a time in an animation frame, and more when `trigger` calls for them. */
const endless = (trigger: string) => `<!doctype html><title>Books</title>
  <form onsubmit="more(); return false"><label>Title <input id=t></label> <label>Author <input></label> <button>Search</button></form>
  <main><h2 id=count></h2><ul id=list></ul><div id=end style="height:9px"></div></main>
  <script>let isLoading
  async function more() {
    const from = list.children.length
    if (isLoading || from >= 18 || !t.value) return
    isLoading = true
    await fetch('/rows?hidden=' + document.hidden + '&t=' + t.value)
    await new Promise(requestAnimationFrame)
    count.textContent = '18 results'
    for (let at = from; at < from + 6; at++) list.insertAdjacentHTML('beforeend',
      '<li style="height:240px"><h3><a href="/book/' + at + '">Emma, volume ' + at + '</a></h3><p>by Jane Austen</p><b>$9.00</b>')
    isLoading = false
  }
  ${trigger}</script>`

test.each([
  [
    'an intersection observer',
    'new IntersectionObserver(([it]) => it.isIntersecting && list.firstChild && more()).observe(end)',
  ],
  ['scroll events', 'onscroll = () => scrollY + innerHeight > end.offsetTop - 50 && more()'],
])('a list that grows by animation frames and %s is read to its end', async (_, trigger) => {
  const server = await serve({ '/': endless(trigger), '/rows': '' })
  const site = { ...siteOf(await reader.extract(endless(trigger))), url: `${server.origin}/` }
  site.schema.action = site.url
  const [{ plan }] = planAssignments(site, ['Title=Emma'])
  const question = { domain: 'books', sites: [{ site, plan: { ...plan, replay: 'browser' } }] }
  await browser.inWorkbench(`chrome.runtime.sendMessage(${JSON.stringify({ type: 'search-start', question })})`)
  await vi.waitUntil(() => server.requests.includes('GET /rows?hidden=true&t=Emma'), 30_000)
  const state = () => browser.inWorkbench("document.querySelector('.site-card').innerText")
  await expect.poll(state, { timeout: 30_000 }).toMatch(/\n18 results/)
})
