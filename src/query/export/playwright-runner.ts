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

const pause = () => new Promise((resolve) => setTimeout(resolve, 50))

// By the page's own querySelector: Playwright's selectors and actions trip over a field named parentElement.
async function locate(page, { path = [], selector }) {
  const descend = (selectors) => selectors.reduce((scope, own, at) => (at ? scope?.shadowRoot : scope)?.querySelector(own), document)
  const find = async (frame, selectors) => (await frame.waitForFunction(descend, selectors)).asElement()
  let [frame, hosts] = [page.mainFrame(), []]
  for (const step of path) {
    hosts.push(step.selector)
    if (step.via === 'frame') [frame, hosts] = [await (await find(frame, hosts)).contentFrame(), []]
  }
  return find(frame, [...hosts, selector])
}

// Through the prototype's setter, which frameworks do not intercept. It also reaches boxes that a widget hides.
function setText(box, text) {
  box.focus()
  const setter = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), 'value')?.set
  if (setter) setter.call(box, text)
  else if (box.isContentEditable) box.textContent = text
  else throw new Error('This widget takes no typing: it needs clicks of its own.')
  for (const type of ['input', 'change']) box.dispatchEvent(new Event(type, { bubbles: true, composed: true }))
  box.blur()
}

function setOptions(select, names) {
  const chosen = names.map((name) => [...select.options].find((option) => name.test(option.label)))
  if (chosen.includes(undefined)) return false
  for (const option of select.options) option.selected = chosen.includes(option)
  for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true, composed: true }))
  return true
}

function setTick(toggle, wanted) {
  if ((toggle.checked ?? toggle.ariaChecked === 'true') !== wanted) toggle.click()
}

function named(text) {
  const words = text.trim().split(/\s+/).map((word) => word.replace(/[^\w\u0080-\uffff]/g, '\\$&'))
  return new RegExp('^\\s*' + words.join('\\s+') + '(\\s*[(（][\\d., ]+[)）])?\\s*$', 'i')
}

const act = async (page, place, action, value) => (await locate(page, place)).evaluate(action, value)

// A script may load the options, or replace the select, after an earlier choice.
async function chooseInSelect(page, step) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await pause()) {
    if (await act(page, step, setOptions, step.value.map(named))) return
  }
  throw new Error(JSON.stringify(step.label) + ' does not offer ' + JSON.stringify(step.value))
}

async function chooseInWidget(page, step) {
  const opener = await locate(page, { ...step, selector: step.widget ?? step.selector })
  const frame = await opener.ownerFrame()
  for (const name of step.value.map(named)) {
    const option = frame.getByRole('option', { name }).or(frame.getByText(name)).filter({ visible: true }).last()
    await opener.click({ force: true })
    await option.click()
  }
}

// Chips and buttons that are all drawn. The same text may stand in the results.
function pressInList(list, name) {
  const option = [...list.querySelectorAll('*')].findLast((part) => name.test(part.textContent) || name.test(part.title ?? '') || name.test(part.ariaLabel ?? ''))
  if (!option?.closest('[aria-pressed=true],[aria-selected=true],[aria-checked=true]')) option?.click()
  return option !== undefined
}

async function chooseInList(page, step) {
  for (const text of step.value) {
    if (!(await act(page, step, pressInList, named(text)))) throw new Error(JSON.stringify(step.label) + ' does not offer ' + JSON.stringify(text))
  }
}

async function apply(page, step) {
  if (Array.isArray(step.value)) await ({ select: chooseInSelect, listbox: chooseInList }[step.type] ?? chooseInWidget)(page, step)
  else if (typeof step.value === 'boolean') await act(page, step, setTick, step.value)
  else await act(page, step, setText, String(step.value))
  if (step.carrier && step.value !== '' && !(await act(page, step.carrier, (hidden) => hidden.value))) {
    throw new Error('The widget for ' + JSON.stringify(step.label) + ' did not take the value: it needs clicks of its own.')
  }
}

// What to press was decided when the page was read, so a page that has changed there stops the search.
function doubtAbout(target, { button, neutral = [] }) {
  const fields = [...target.getRootNode().querySelectorAll('button,input,select')].filter(({ form }) => form && form === target.form)
  const moved = neutral.find(({ name, value }) => fields.some((menu) => menu.options && menu.name === name && menu.value !== value))
  if (moved) return 'the bulk menu ' + JSON.stringify(moved.name) + ' is set to an action'
  if (!button) {
    const first = fields.find(({ type }) => type === 'submit' || type === 'image')
    return first?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && first.offsetWidth > 9 && first.getBoundingClientRect().right > 0 && 'Enter would press a button that the form did not have'
  }
  const letters = (text) => (text ?? '').toLowerCase().replace(/\P{L}/gu, '')
  const parts = [target, ...target.querySelectorAll('img')]
  const names = parts.flatMap((part) => [part.innerText, part.textContent, ...['value', 'alt', 'aria-label', 'title', 'src'].map((name) => part.getAttribute(name))])
  const shown = letters(target.localName === 'input' ? target.getAttribute('value') : target.innerText)
  const words = [...target.querySelectorAll('*')].reduce((rest, part) => (/icon|symbol/i.test(part.className) ? rest.replace(letters(part.textContent), '') : rest), shown)
  const saved = letters(button.label)
  const same = words && target.type !== 'image' ? saved.includes(words) || saved === shown : !saved || names.some((name) => letters(name).includes(saved))
  return !same && 'the button no longer says ' + JSON.stringify(button.label ?? '')
}

async function press(page, { button, enter, neutral }) {
  const target = await locate(page, button ?? enter)
  const doubt = await target.evaluate(doubtAbout, { button, neutral })
  if (doubt) throw new Error('Nothing was pressed: ' + doubt + '. Export the script again.')
  await (button ? target.evaluate((element) => element.click()) : target.press('Enter'))
}

async function search(context, site) {
  let [pending, lastActive] = [0, 0]
  const count = (change) => () => ([pending, lastActive] = [pending + change, Date.now()])
  context.on('request', count(1)).on('requestfinished', count(-1)).on('requestfailed', count(-1))
  context.setDefaultTimeout(TIMEOUT_MS)

  const page = await context.newPage()
  await page.goto(site.url)
  for (const step of site.steps) if (step.value !== null) await apply(page, step)
  if (site.button || site.enter) await press(page, site)

  const deadline = (lastActive = Date.now()) + TIMEOUT_MS
  while ((pending > 0 || Date.now() - lastActive < QUIET_MS) && Date.now() < deadline) await pause()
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
