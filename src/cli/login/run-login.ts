import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { BrowserContext } from 'playwright-core'
import { isWebAddress } from '../../query/site-of.ts'
import { InputError } from '../../schema/input-error.ts'
import { failedSchema } from '../batch/failed-schema.ts'
import { launch } from '../browser/browsers.ts'
import { readStorageState, type StorageState } from '../browser/storage-state.ts'
import { interruption } from '../interruption.ts'
import { printable } from '../terminal.ts'
import { checkWritable, writePrivately } from './private-file.ts'

const say = (text: string) => console.error(printable(text))

export async function runLogin(url: string, path: string): Promise<void> {
  if (!isWebAddress(url)) throw new InputError('Give the page to sign in on, with its http:// or https://.')
  await checkWritable(path)
  const storageState = earlierState(path)
  const interrupted = interruption()
  const browser = await launch('open', { headless: false })
  try {
    const context = await browser.newContext({ viewport: null, storageState })
    const page = await context.newPage()
    await page.goto(url, { waitUntil: 'commit' }).catch((error) => {
      throw new InputError(`${failedSchema(url, error).error}`)
    })
    say('Sign in, then close the window or press Enter here. Ctrl-C saves nothing.')
    await untilDone(context, interrupted)
    if (interrupted.aborted) return
    const state = await context.storageState({ indexedDB: true }).catch(() => {
      throw new InputError('The browser ended before the sign-in was saved. Close only its window, or press Enter.')
    })
    const hosts = [
      ...state.cookies.map(({ domain }) => domain),
      ...state.origins.map((it) => new URL(it.origin).hostname),
    ]
    if (!hosts.length) throw new InputError('The site has set no cookie and stored nothing, so nothing was saved.')
    await writePrivately(path, JSON.stringify(state))
    say(
      `Saved the cookies and storage of ${[...new Set(hosts)].join(', ')} in ${path}. Keep it as you would a password.`,
    )
  } finally {
    await browser.close()
  }
}

function earlierState(path: string): StorageState | undefined {
  try {
    return readStorageState(path)
  } catch {
    if (existsSync(path)) say(`${path} holds no storage state, and will be replaced.`)
  }
}

/** A sign-in may go on in a second window. */
function untilDone(context: BrowserContext, interrupted: AbortSignal): Promise<void> {
  const lines = createInterface({ input: process.stdin, terminal: false })
  return new Promise<void>((resolve) => {
    const check = () => (interrupted.aborted || !context.pages().length) && resolve()
    lines.once('line', () => resolve())
    interrupted.addEventListener('abort', check)
    for (const page of context.pages()) page.on('close', check)
    context.on('page', (page) => page.on('close', check))
    check()
  }).finally(() => process.stdin.destroy())
}
