import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { onTestFinished } from 'vitest'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'
import { tempFolder } from './cli.ts'

/** The DevTools address of a Chromium that someone else started. It reaches loopback, by WebRTC too. */
export async function remoteBrowser() {
  const profile = tempFolder()
  const args = ['--remote-debugging-port=0', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  const context = await chromium.launchPersistentContext(profile, { executablePath: findBrowser(), args })
  onTestFinished(() => context.close())
  return `http://127.0.0.1:${readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n')[0]}`
}
