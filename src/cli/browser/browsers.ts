import { type Browser, chromium, type LaunchOptions } from 'playwright-core'
import { InputError } from '../../schema/input-error.ts'
import { launchOptions, type Network, UNATTENDED } from './launch-options.ts'
import { readStorageState, type StorageState } from './storage-state.ts'

export interface BrowserOptions {
  /** The address of a browser that is already running. */
  browser?: string
  /** The file that holds a sign-in. */
  storageState?: string
}

/** Starts each browser when it is first needed, and again if it dies. With an endpoint, all work goes there. */
export class Browsers {
  readonly #running = new Map<string, Promise<Browser>>()
  #closed = false

  private readonly endpoint?: string
  /** For the tabs of live pages, and never for those of saved files. */
  readonly storageState?: StorageState

  constructor({ browser, storageState }: BrowserOptions = {}) {
    this.endpoint = browser
    if (storageState !== undefined) this.storageState = readStorageState(storageState)
  }

  /** A browser that dies takes every open page with it, so each gets one more try in a new one. */
  async use<Result>(network: Network, work: (browser: Browser) => Promise<Result>): Promise<Result> {
    const browser = await this.#get(network)
    return whileConnected(browser, work).catch(async (error) => {
      if (browser.isConnected()) throw error
      return whileConnected(await this.#get(network), work)
    })
  }

  #get(network: Network): Promise<Browser> {
    if (this.#closed) return Promise.reject(new Error('The run has ended.'))
    const key = this.endpoint ?? network
    let browser = this.#running.get(key)
    if (!browser) {
      browser = (this.endpoint ? connect(this.endpoint) : launch(network, { args: UNATTENDED })).then((started) =>
        started.once('disconnected', () => this.#running.delete(key)),
      )
      this.#running.set(key, browser)
      browser.catch(() => this.#running.delete(key))
    }
    return browser
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.allSettled([...this.#running.values()].map(async (browser) => (await browser).close()))
  }
}

/** A call that is under way when a browser dies, such as one for a new tab, may never answer. */
async function whileConnected<Result>(browser: Browser, work: (browser: Browser) => Promise<Result>): Promise<Result> {
  let died = () => {}
  const death = new Promise<never>((_, reject) => {
    died = () => reject(new Error('The browser ended while it read this page.'))
  })
  browser.on('disconnected', died)
  return Promise.race([work(browser), death]).finally(() => browser.off('disconnected', died))
}

/** No page can be read without a browser, so this ends the whole run. */
export class NoBrowserError extends InputError {}

export async function launch(network: Network, { args = [], headless }: LaunchOptions): Promise<Browser> {
  try {
    // The command answers Ctrl-C itself, to finish its output first.
    return await chromium.launch({
      ...launchOptions(network, args),
      headless,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
  } catch (error) {
    throw launchFailure(error as Error)
  }
}

function launchFailure(error: Error): NoBrowserError {
  if (error instanceof InputError) return new NoBrowserError(error.message)
  if (/X ?server|\$DISPLAY/i.test(error.message)) {
    return new NoBrowserError('There is no display to open a window on. Sign in on a desktop, and copy the file here.')
  }
  const advice = /sandboxing failed|no usable sandbox/i.test(error.message)
    ? 'This system does not allow its sandbox. To run it without one, set FORMLENS_NO_SANDBOX=1.'
    : 'Set CHROME_PATH to a working Chrome or Chromium.'
  return new NoBrowserError(`The browser did not start (${gist(error)}). ${advice}`)
}

/** Both Chrome's DevTools and a Playwright server listen at ws: addresses, and only trying tells them apart. */
async function connect(endpoint: string): Promise<Browser> {
  if (!/^(http|ws)s?:\/\//.test(endpoint) || !URL.canParse(endpoint)) {
    throw new NoBrowserError('--browser takes an address such as http://127.0.0.1:9222 or ws://127.0.0.1:3000/.')
  }
  const attempts = [chromium.connectOverCDP(endpoint)]
  if (endpoint.startsWith('ws')) attempts.push(chromium.connect(endpoint, { timeout: 30_000 }))
  return Promise.any(attempts).catch(() => {
    // The rest of the address often holds a key.
    throw new NoBrowserError(`No browser answers at ${new URL(endpoint).host}.`)
  })
}

/** The first line of a Playwright error, without the name of the call. */
export const gist = (error: Error) => (error.message.split('\n')[0] ?? '').replace(/^\w+\.\w+: /, '')
