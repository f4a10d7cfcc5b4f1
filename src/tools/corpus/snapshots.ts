import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { chromium } from 'playwright-core'
import { build, type Rolldown } from 'vite'
import { launchOptions } from '../../cli/browser/launch-options.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import { VIEWPORT } from '../../page/viewport.ts'

export interface SavedPage {
  id: string
  html: string | Buffer
}

const CACHE = '.cache/snapshots'

async function captureScript(): Promise<string> {
  const lib = { entry: 'src/tools/corpus/capture-entry.ts', formats: ['iife' as const], name: 'capture' }
  const built = await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { write: false, lib } })
  return (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? ''
}

/** Captures pages with the network blocked. The snapshots are kept until a page or the capture code changes. */
export async function snapshotsOf(pages: SavedPage[]): Promise<Snapshot[]> {
  const script = await captureScript()
  const hash = createHash('sha1').update(script)
  for (const { id, html } of pages) hash.update(id).update(html)
  const file = `${CACHE}/${hash.digest('hex')}.json`
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'))

  const browser = await chromium.launch(launchOptions('none'))
  const snapshots: Snapshot[] = []
  try {
    const tab = await browser.newPage({ viewport: VIEWPORT })
    let body: SavedPage['html'] = ''
    await tab.route('**/*', (route) =>
      route.request().isNavigationRequest() && route.request().frame() === tab.mainFrame()
        ? route.fulfill({ body, contentType: 'text/html' })
        : route.abort(),
    )
    for (const { id, html } of pages) {
      body = html
      await tab.goto(`https://corpus.invalid/${id}.html`)
      snapshots.push(JSON.parse(await tab.evaluate<string>(`${script};snapshot()`)))
    }
  } finally {
    await browser.close()
  }
  mkdirSync(CACHE, { recursive: true })
  writeFileSync(file, JSON.stringify(snapshots))
  return snapshots
}
