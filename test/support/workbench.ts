import type { Page } from 'playwright-core'
import type { ExtensionBrowser } from './extension.ts'

export const openWorkbench = (browser: ExtensionBrowser, route = '') =>
  browser.open(`src/extension/workbench/index.html#${route}`)

/** The connection to a popup takes over the browser's downloads, so a workbench that is to export is opened through it. */
export async function workbenchBeside(popup: Page) {
  const address = new URL('../workbench/index.html', popup.url()).href
  const page = await popup.context().newPage()
  await page.goto(address)
  return page
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

/** Presses a button that asks for files, and gives it a folder's path or files as `{name: content}`. */
export async function choose(page: Page, name: string | RegExp, files: string | Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()])
  const payload = ([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })
  await chooser.setFiles(typeof files === 'string' ? files : Object.entries(files).map(payload))
}

export const importText = (page: Page, text: string) => choose(page, /^(Import|导入)$/, { 'sites.json': text })

export const rowTitles = (page: Page) => page.locator('.row-title').allTextContents()

export const fieldLabels = (page: Page) => page.locator('.unified-label > label').allTextContents()

/** Drops files and folders from the disk on the window, as a file manager does. */
export async function drop(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    })
}
