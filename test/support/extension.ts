import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { type Browser, type BrowserContext, type CDPSession, chromium, type Page } from 'playwright-core'
import { launchOptions } from '../../src/cli/browser/launch-options.ts'
import { createProfile } from '../../src/tools/start/create-profile.ts'

const EXTENSION = resolve('dist/extension')
const PATIENCE_MS = 30_000

/** Vitest has such a function, but the benchmarks use this file too. */
export async function until<Value>(look: () => Value | Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    const value = await look()
    if (value) return value
  }
  throw new Error(`Waited in vain for ${look}`)
}

export interface ExtensionOptions {
  language?: 'en' | 'zh-CN'
  colorScheme?: 'light' | 'dark'
  /** The X display on which to open a real window. Without one the browser is headless. */
  display?: string
}

/** Chromium with the built extension, in a profile of its own, able to reach loopback only. */
export class ExtensionBrowser {
  context: BrowserContext
  id: string
  private session: CDPSession
  private connections: Browser[] = []

  private constructor(
    readonly profile: string,
    private options: ExtensionOptions,
  ) {}

  static async launch(options: ExtensionOptions = {}) {
    const browser = new ExtensionBrowser(await mkdtemp(join(tmpdir(), 'formlens-test-')), options)
    // Pinned, as by `npm start`. Chrome slides an unpinned button into the toolbar before it opens the popup.
    await createProfile(browser.profile, EXTENSION)
    await browser.start()
    return browser
  }

  private async start() {
    const { language = 'en', colorScheme = 'light', display } = this.options
    this.context = await chromium.launchPersistentContext(this.profile, {
      ...launchOptions('loopback', [
        `--lang=${language}`,
        `--accept-lang=${language}`,
        '--window-size=1280,1000',
        '--screen-info={1600x1200}',
        '--remote-debugging-port=0',
        '--enable-unsafe-extension-debugging',
      ]),
      colorScheme,
      downloadsPath: join(this.profile, 'downloads'),
      viewport: null,
      headless: !display,
      env: { ...process.env, LANGUAGE: language.replace('-', '_'), ...(display && { DISPLAY: display }) },
      ignoreDefaultArgs: ['--disable-extensions'],
    })
    this.session = await this.context.browser().newBrowserCDPSession()
    this.id = (await this.session.send('Extensions.loadUnpacked', { path: EXTENSION })).id
  }

  /** Opens an address in a new tab. A path without a scheme is a page of the extension. */
  async open(address: string) {
    const page = await this.context.newPage()
    await page.goto(new URL(address, `chrome-extension://${this.id}/`).href)
    return page
  }

  /** Clicks the real toolbar button over a page, which grants activeTab, and returns the popup. */
  async clickToolbar(page: Page, address = page.url()) {
    await this.pressToolbar(page, address)
    return this.attachToPopup()
  }

  /** The click alone. Returns its time. */
  async pressToolbar(page: Page, address = page.url()) {
    await page.bringToFront()
    const { targetId } = await until(async () => {
      const { targetInfos } = await this.session.send('Target.getTargets', { filter: [{ type: 'tab' }] })
      return targetInfos.findLast((target) => target.url === address)
    })
    await until(async () => !(await this.popupTarget()))
    const time = Date.now()
    await this.session.send('Extensions.triggerAction', { id: this.id, targetId })
    return time
  }

  async attachToPopup() {
    const { url } = await until(() => this.popupTarget())

    // Playwright sees a popup only if it was there when the connection was made.
    const [port] = (await readFile(join(this.profile, 'DevToolsActivePort'), 'utf8')).split('\n')
    const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
    this.connections.push(connection)
    const pages = () => connection.contexts()[0].pages()
    const popup = await until(() => pages().find((page) => page.url() === url))
    await popup.emulateMedia({ colorScheme: this.options.colorScheme ?? 'light' })
    return popup
  }

  private async popupTarget() {
    const { targetInfos } = await this.session.send('Target.getTargets')
    return targetInfos.find(({ url }) => url.startsWith(`chrome-extension://${this.id}/src/extension/popup/`))
  }

  /**
   * Stands in for the user's "Allow", because a headless browser shows no prompt. test/window presses the real one.
   * It records the consent as chrome://extensions does, so that `permissions.request` for it succeeds at once.
   */
  async consentTo(...patterns: string[]) {
    const settings = await this.open('chrome://extensions')
    for (const pattern of patterns) {
      await settings.evaluate(
        ([id, host]) => globalThis.chrome.developerPrivate.addHostPermission(id, host),
        [this.id, pattern],
      )
    }
    await settings.close()
  }

  /** Turns off "Allow access to file URLs", which an extension loaded for debugging starts with. */
  async denyFileAccess() {
    const settings = await this.open('chrome://extensions')
    await settings.evaluate(async (extensionId) => {
      const { developerPrivate } = globalThis.chrome
      await developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })
      await developerPrivate.updateExtensionConfiguration({ extensionId, fileAccess: false })
    }, this.id)
    const info = () => settings.evaluate((id) => globalThis.chrome.developerPrivate.getExtensionInfo(id), this.id)
    await until(async () => (await info().catch(() => ({}))).state === 'ENABLED')
    await settings.close()
  }

  /** The extension's service worker. */
  worker() {
    return until(() => this.context.serviceWorkers().findLast((worker) => worker.url().includes(this.id)))
  }

  /** Stops the service worker, as Chrome does when it is idle. */
  async stopServiceWorker() {
    const page = await this.context.newPage()
    const session = await this.context.newCDPSession(page)
    let worker: { status: string; runningStatus: string }
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      worker = versions.find(({ scriptURL }) => scriptURL.includes(this.id)) ?? worker
    })
    await session.send('ServiceWorker.enable')
    await until(() => worker?.status === 'activated')
    await session.send('ServiceWorker.stopAllWorkers')
    await until(() => worker.runningStatus === 'stopped')
    await page.close()
  }

  /** Quits and starts again with the same profile. */
  async restart(options: ExtensionOptions = {}) {
    await this.quit()
    Object.assign(this.options, options)
    await this.start()
  }

  /** Drops the connections that `clickToolbar` made. Each one attaches to every new tab, which slows a long run. */
  async disconnectPopups() {
    for (const connection of this.connections.splice(0)) await connection.close()
    // Each connection took the downloads over.
    const downloadPath = join(this.profile, 'downloads')
    await this.session.send('Browser.setDownloadBehavior', { behavior: 'allowAndName', downloadPath })
  }

  private async quit() {
    for (const connection of this.connections.splice(0)) await connection.close()
    await this.context.close()
  }

  async close() {
    await this.quit()
    await rm(this.profile, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** Runs an action that saves a file, and returns the file. */
export async function downloadedBy(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()])
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') }
}

/** What axe-core finds wrong with a view, a line for each element. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'))
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }))
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
}
