// What only a real window has: the keyboard shortcut and Chrome's own permission prompt. It needs Xvfb and xdotool.
import { execFile } from 'node:child_process'
import { setTimeout as pause } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { Locator } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { eventually } from '../support/eventually.ts'
import { ExtensionBrowser } from '../support/extension.ts'
import { tagsOn } from '../support/highlight.ts'
import { serve } from '../support/loopback.ts'
import { BOOK_FORM, labelsIn } from '../support/popup.ts'
import { openScreen } from '../support/screen.ts'

const BOOK_LABELS = ['Title', 'Author', 'Format']
/** Chrome's prompt heeds no key for its first half second, and nothing tells when that is over. */
const PROMPT_DEAF_MS = 2000
/** The prompt opens with the focus on Deny. */
const KEYS = { allow: ['Tab', 'space'], deny: ['space'] }

async function openWindow(url: string) {
  const display = await openScreen()
  const browser = await ExtensionBrowser.launch({ display })
  onTestFinished(() => browser.close())
  const page = await browser.open(url)
  const xdotool = (...args: string[]) =>
    promisify(execFile)('xdotool', args, { env: { ...process.env, DISPLAY: display }, timeout: 30_000 })
  // No window manager is there to give it the focus.
  await xdotool('search', '--sync', '--onlyvisible', '--name', 'Chrom', 'windowfocus', '--sync')
  const press = (...keys: string[]) => xdotool('key', '--delay', '100', ...keys)

  async function byShortcut() {
    await press('alt+shift+f')
    return browser.attachToPopup()
  }

  /** Presses a button that asks for access. The prompt takes the focus, which closes the popup. */
  async function ask(button: Locator, choice: keyof typeof KEYS) {
    await button.click({ trial: true })
    await button.focus()
    await press('Return')
    await eventually(() => button.page().isClosed()).toBe(true)
    await pause(PROMPT_DEAF_MS)
    await press(...KEYS[choice])
  }

  async function allowed() {
    const worker = browser.context.serviceWorkers().find((it) => it.url().includes(browser.id))
    return (await worker.evaluate(() => globalThis.chrome.permissions.getAll())).origins
  }

  return { browser, page, press, byShortcut, ask, allowed }
}

test('the shortcut reads the page, and the keyboard alone turns the highlight on and off and closes the popup', async () => {
  const site = await serve({ '/': BOOK_FORM })
  const { page, press, byShortcut } = await openWindow(site.origin)
  const popup = await byShortcut()
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)

  await press('shift+Tab', 'shift+Tab', 'shift+Tab')
  await eventually(() => popup.evaluate(() => document.activeElement.textContent)).toBe('Highlight')
  await press('Return')
  await eventually(() => tagsOn(page)).toEqual(['1', '2', '3'])
  await press('Escape')
  await popup.getByRole('button', { name: 'Highlight', pressed: false }).waitFor()
  await eventually(() => tagsOn(page)).toEqual([])
  await press('Escape')
  await eventually(() => popup.isClosed()).toBe(true)
})

test('a frame of another site stays unread when the prompt is denied, and is read when it is allowed', async () => {
  const widget = await serve({ '/': BOOK_FORM })
  const host = `localhost:${widget.port}`
  const site = await serve({ '/': `<iframe src="http://${host}/" width="400" height="300"></iframe>` })
  const { byShortcut, ask, allowed } = await openWindow(site.origin)

  for (const choice of ['deny', 'allow'] as const) {
    // The prompt holds the window, so the shortcut works again only once it is answered.
    const popup = await byShortcut()
    await popup.getByRole('heading', { name: 'The search form may be in a frame' }).waitFor()
    expect(await allowed()).toEqual([])
    await ask(popup.getByRole('button', { name: `Allow ${host}` }), choice)
  }

  await eventually(allowed).toEqual([`http://${host}/*`])
  const popup = await byShortcut()
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
})

test.each(['allow', 'deny'] as const)('Search all goes on without the popup after "%s"', async (choice) => {
  const demo = await startDemoServer()
  onTestFinished(() => demo.close())
  const { browser, byShortcut, ask, allowed } = await openWindow(`${demo.url}pagewright/`)
  const popup = await byShortcut()
  await popup.getByRole('tab', { name: 'Unified' }).click()
  await popup.locator('[data-key=author] input').fill('Austen')
  await ask(popup.getByRole('button', { name: 'Search all' }), choice)

  const tabWith = async (text: string) => {
    const find = () => browser.context.pages().find((page) => page.url().includes(text))
    await eventually(find).toBeDefined()
    return find()
  }
  const table = await tabWith('/workbench/')
  if (choice === 'allow') {
    await table.getByText('Pride and Prejudice').first().waitFor()
    expect(await allowed()).toHaveLength(1)
  } else {
    // Without access the search is opened, but cannot be read.
    await (await tabWith('Austen')).getByText('Pride and Prejudice').first().waitFor()
    expect(await table.getByText('Pride and Prejudice').count()).toBe(0)
    expect(await allowed()).toEqual([])
  }
})
