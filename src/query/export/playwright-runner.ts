/** The fixed parts of the exported script. Page text goes only into the JSON between them. */
export const SCRIPT_HEAD = `// Runs a search in Chrome or Chromium, and prints each site's result page as a line of JSON.
// Needs: npm install playwright-core. CHROME_PATH chooses the browser, and HEADED=1 shows it.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

// Edit the values: text to type, true or false to tick, a list of option texts to choose. Null leaves a control alone.
const sites = `

export const SCRIPT_TAIL = String.raw`

const QUIET_MS = 600
const TIMEOUT_MS = 20000

function locate(page, { path = [], selector }) {
  const enter = (scope, step) => (step.via === 'frame' ? scope.frameLocator(step.selector) : scope.locator(step.selector))
  return path.reduce(enter, page).locator(selector).first()
}

// Through the prototype's setter, which frameworks do not intercept. It also reaches boxes that a widget hides.
function setText(box, text) {
  box.focus()
  const setter = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), 'value')?.set
  if (setter) setter.call(box, text)
  else box.textContent = text
  for (const type of ['input', 'change']) box.dispatchEvent(new Event(type, { bubbles: true, composed: true }))
  box.blur()
}

function named(text) {
  const words = text.trim().split(/\s+/).map((word) => word.replace(/[^\w\u0080-\uffff]/g, '\\$&'))
  return new RegExp('^\\s*' + words.join('\\s+') + '(\\s*\\([\\d., ]+\\))?\\s*$', 'i')
}

async function choose(page, step, control) {
  if (step.type === 'select') {
    const indexOf = (text) => control.locator('option', { hasText: named(text) }).first().evaluate((option) => option.index)
    const indexes = await Promise.all(step.value.map(indexOf))
    return control.selectOption(indexes.map((index) => ({ index })), { force: true })
  }
  const frames = (step.path ?? []).filter(({ via }) => via === 'frame')
  for (const text of step.value) {
    const option = locate(page, { path: frames, selector: ':root' }).getByRole('option', { name: named(text) }).first()
    if (!(await option.isVisible())) await locate(page, { ...step, selector: step.widget ?? step.selector }).click()
    await option.click()
  }
}

async function apply(page, step) {
  const control = locate(page, step)
  if (Array.isArray(step.value)) await choose(page, step, control)
  else if (typeof step.value !== 'boolean') await control.evaluate(setText, String(step.value))
  else if ((await control.isChecked()) !== step.value) await control.evaluate((toggle) => toggle.click())
}

async function search(context, site) {
  let [pending, lastActive] = [0, 0]
  const count = (change) => () => ([pending, lastActive] = [pending + change, Date.now()])
  context.on('request', count(1)).on('requestfinished', count(-1)).on('requestfailed', count(-1))
  context.setDefaultTimeout(TIMEOUT_MS)

  const page = await context.newPage()
  await page.goto(site.url)
  for (const step of site.steps) if (step.value !== null) await apply(page, step)
  if (site.button) await locate(page, site.button).evaluate((button) => button.click())
  else if (site.enter) await locate(page, site.enter).press('Enter')

  const deadline = (lastActive = Date.now()) + TIMEOUT_MS
  while ((pending > 0 || Date.now() - lastActive < QUIET_MS) && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  const results = context.pages().at(-1)
  const texts = await Promise.all(results.frames().map((frame) => frame.evaluate(() => document.body?.innerText ?? '')))
  return { url: results.url(), title: await results.title(), text: texts.join('\n') }
}

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
const executablePath = process.env.CHROME_PATH ?? ['google-chrome', 'chromium', 'chromium-browser'].flatMap(onPath).find(existsSync)
const browser = await chromium.launch({ headless: !process.env.HEADED, ...(executablePath ? { executablePath } : { channel: 'chrome' }) })
for (const site of sites) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } })
  const outcome = site.leftOut ? { error: site.leftOut } : await search(context, site).catch((error) => ({ error: error.message }))
  if (outcome.error) process.exitCode = 1
  console.log(JSON.stringify({ site: site.url, notExact: site.notExact, ...outcome }))
  await context.close()
}
await browser.close()
`
