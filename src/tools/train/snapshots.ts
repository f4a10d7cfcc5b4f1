import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Rolldown } from 'vite'
import type { Snapshot } from '../../extract/snapshot.ts'
import { VIEWPORT } from '../../page/viewport.ts'

export interface PageMarkup {
  id: string
  html: string | Buffer
}

export type Captured<Page, Shot = Snapshot> = Page & { snapshot: Shot }

/** The scripts that define `snapshot()` in a page. */
const ENTRIES = { forms: 'src/tools/train/capture-entry.ts', results: 'src/tools/records/capture-entry.ts' }
type Capture = keyof typeof ENTRIES

export const CACHE = process.env.FORMLENS_CACHE ?? '.cache'
/** The sets whose snapshots must come from today's capture code. The others may be older. Unset, it means all. */
const RECAPTURED = process.env.FORMLENS_RECAPTURE?.split(',')

const digestOf = (...parts: (string | Buffer)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest('hex')

// Vite and Playwright load slowly, and a run on cached snapshots may need neither.
async function buildScript(capture: Capture): Promise<string> {
  const { build } = await import('vite')
  const lib = { entry: ENTRIES[capture], formats: ['iife' as const], name: 'capture' }
  const built = await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { write: false, lib } })
  return (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? ''
}

const building: Partial<Record<Capture, Promise<string>>> = {}
const captureScript = (capture: Capture): Promise<string> => (building[capture] ??= buildScript(capture))

const folderOf = ({ id, html }: PageMarkup, capture: Capture): string =>
  `${CACHE}/${capture === 'forms' ? 'snapshots' : capture}/${digestOf(id, html)}`

const newestIn = (folder: string): string | undefined =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => (name.endsWith('.json') ? `${folder}/${name}` : []))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]

async function captureAll(jobs: { page: PageMarkup; file: string }[], capture: Capture): Promise<void> {
  const { chromium } = await import('playwright-core')
  const { launchOptions, UNATTENDED } = await import('../../cli/browser/launch-options.ts')
  const script = await captureScript(capture)
  const browser = await chromium.launch(launchOptions('none', UNATTENDED))
  try {
    const tab = await browser.newPage({ viewport: VIEWPORT })
    let body: PageMarkup['html'] = ''
    await tab.route('**/*', (route) =>
      route.request().isNavigationRequest() && route.request().frame() === tab.mainFrame()
        ? route.fulfill({ body, contentType: 'text/html' })
        : route.abort(),
    )
    for (const { page, file } of jobs) {
      // Another run may share the cache.
      if (existsSync(file)) continue
      body = page.html
      await tab.goto(`https://corpus.invalid/${page.id}.html`, { timeout: 0 })
      const json = await tab.evaluate<string>(`${script};snapshot()`)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(`${file}.${process.pid}`, json)
      renameSync(`${file}.${process.pid}`, file)
    }
  } finally {
    await browser.close()
  }
}

/** Captures pages with the network blocked. A snapshot is kept until its page or the capture code changes. */
export async function captured<Page extends PageMarkup, Shot = Snapshot>(
  set: string,
  pages: Page[],
  capture: Capture = 'forms',
): Promise<Captured<Page, Shot>[]> {
  const mayBeOlder = RECAPTURED !== undefined && !RECAPTURED.includes(set)
  const jobs: { page: Page; file: string }[] = []
  for (const page of pages) {
    const folder = folderOf(page, capture)
    jobs.push({
      page,
      file: (mayBeOlder && newestIn(folder)) || `${folder}/${digestOf(await captureScript(capture))}.json`,
    })
  }
  const missing = jobs.filter(({ file }) => !existsSync(file))
  if (missing.length > 0) {
    console.error(`Capturing ${missing.length} pages of ${set}`)
    await captureAll(missing, capture)
  }
  return jobs.map(({ page, file }) => ({ ...page, snapshot: JSON.parse(readFileSync(file, 'utf8')) }))
}
