import type { Page } from 'playwright-core'
import { build, type Rolldown } from 'vite'
import type { Snapshot } from '../../src/extract/snapshot.ts'

let script: Promise<string>

async function captureScript(): Promise<string> {
  const lib = { entry: 'src/tools/train/capture-entry.ts', formats: ['iife' as const], name: 'capture' }
  const built = await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { write: false, lib } })
  return (built as Rolldown.RolldownOutput[])[0].output[0].code
}

/** What the capture hands to the engine, which dist/page.js does not show. */
export async function snapshotOf(page: Page): Promise<Snapshot> {
  script ??= captureScript()
  return JSON.parse(await page.evaluate(`${await script};snapshot()`))
}
