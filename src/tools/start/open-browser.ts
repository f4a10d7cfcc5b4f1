import { type ChildProcess, spawn } from 'node:child_process'
import { on, once } from 'node:events'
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

const BLANK = 'about:blank'
const LAST_WORDS = 600
/** The first version with `Extensions.loadUnpacked`. The extension itself runs in older ones. */
const FIRST_TO_LOAD = 126
const METHOD_NOT_FOUND = -32601

/**
 * Google Chrome ignores --load-extension, and takes an unpacked extension only over its DevTools pipe.
 * Playwright would also take over the user's downloads and dialogs, so the few commands are sent directly.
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
  const browser = spawn(program, [...flags, ...args, BLANK], { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] })
  const send = connect(browser)
  await send('Extensions.loadUnpacked', { path: extension })
  // A page that is on its way while an extension with `webRequest` loads may never arrive, so it is opened afterwards.
  const { targetInfos } = await send<{ targetInfos: { targetId: string; url: string }[] }>('Target.getTargets')
  await send('Target.createTarget', { url })
  for (const { targetId, url } of targetInfos) if (url === BLANK) await send('Target.closeTarget', { targetId })
  return { closed: new Promise((done) => browser.once('exit', done)) }
}

/** Sends DevTools commands over the browser's pipe, one at a time. */
function connect(browser: ChildProcess): <Result>(method: string, params?: object) => Promise<Result> {
  const commands = browser.stdio[3] as Writable
  const replies = browser.stdio[4] as Readable
  let log = ''
  browser.stderr?.on('data', (chunk) => {
    log = (log + chunk).slice(-LAST_WORDS)
  })
  // A broken pipe means that the browser quit, which is reported below.
  for (const pipe of [commands, replies]) pipe.on('error', () => {})
  const quit = once(browser, 'close').then(() => {
    throw new Error(`It quit at once. Is there a display, and no other \`npm start\`?\n${log}`)
  })

  async function nextReply() {
    let reply = ''
    for await (const [chunk] of on(replies, 'data')) {
      reply += chunk
      if (reply.endsWith('\0')) break
    }
    return JSON.parse(reply.slice(0, reply.indexOf('\0')))
  }

  let id = 0
  return async (method, params) => {
    commands.write(`${JSON.stringify({ id: ++id, method, params })}\0`)
    const { result, error } = await Promise.race([nextReply(), quit])
    if (error?.code === METHOD_NOT_FOUND)
      throw new Error(`\`npm start\` needs Chrome ${FIRST_TO_LOAD} or later, and ${browser.spawnfile} is older.`)
    if (error) throw new Error(`The browser answered: ${error.message}`)
    return result
  }
}
