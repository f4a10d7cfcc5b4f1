import { type ChildProcess, spawn } from 'node:child_process'
import type { Readable, Writable } from 'node:stream'
import { findBrowser } from '../../cli/browser/find-browser.ts'
import { launchOptions } from '../../cli/browser/launch-options.ts'
import { createProfile } from './create-profile.ts'

interface BrowserOptions {
  url: string
  extension: string
  profile: string
  args: string[]
}

const LAST_WORDS = 600
/** The first version with `Extensions.loadUnpacked`. The extension itself runs in older ones. */
const FIRST_TO_LOAD = 126
const METHOD_NOT_FOUND = -32601

/**
 * Google Chrome ignores --load-extension, and takes an unpacked extension only over its DevTools pipe.
 * Playwright would also take over the user's downloads and dialogs, so the one command is sent directly.
 */
export async function openBrowser({
  url,
  extension,
  profile,
  args,
}: BrowserOptions): Promise<{ closed: Promise<unknown> }> {
  const program = findBrowser()
  await createProfile(profile, extension)
  const flags = [
    ...(launchOptions('open').args ?? []),
    `--user-data-dir=${profile}`,
    '--no-first-run',
    '--no-default-browser-check',
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  const browser = spawn(program, [...flags, ...args, url], { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] })
  await loadExtension(browser, extension)
  return { closed: new Promise((done) => browser.once('exit', done)) }
}

function loadExtension(browser: ChildProcess, path: string): Promise<void> {
  const commands = browser.stdio[3] as Writable
  const replies = browser.stdio[4] as Readable
  let log = ''
  let reply = ''
  return new Promise((resolve, reject) => {
    browser.stderr?.on('data', (chunk) => {
      log = (log + chunk).slice(-LAST_WORDS)
    })
    browser.once('error', reject)
    browser.once('close', () =>
      reject(new Error(`It quit at once. Is there a display, and no other \`npm start\`?\n${log}`)),
    )
    // A broken pipe means that the browser quit, which is reported above.
    for (const pipe of [commands, replies]) pipe.on('error', () => {})

    replies.on('data', (chunk) => {
      reply += chunk
      if (!reply.endsWith('\0')) return
      const { error }: { error?: { code: number; message: string } } = JSON.parse(reply.slice(0, reply.indexOf('\0')))
      if (error?.code === METHOD_NOT_FOUND) {
        reject(new Error(`\`npm start\` needs Chrome ${FIRST_TO_LOAD} or later, and ${browser.spawnfile} is older.`))
      } else if (error) reject(new Error(`The browser answered: ${error.message}`))
      else resolve()
    })
    commands.write(`${JSON.stringify({ id: 1, method: 'Extensions.loadUnpacked', params: { path } })}\0`)
  })
}
