// Pages a second and peak memory of `formlens extract` over saved pages, start-up included. Memory needs Linux's /proc.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { VIEWPORT } from '../../src/page/viewport.ts'
import { CLI } from '../support/cli.ts'
import { ordinaryPage, scratchFile } from './inputs.ts'
import { atBothSizes, cell, counted, figure, median, numbered, type Row, repeated, timed } from './measure.ts'

const TABS = 3

/** A process may end while it is being looked at. */
function orElse(fallback, look) {
  try {
    return look()
  } catch {
    return fallback
  }
}

const childrenOf = (pid) =>
  orElse([], () =>
    readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
    ),
  )
const descendantsOf = (pid) => childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)])
/** Proportional set size, which counts memory that Chromium's processes share once. */
const megabytesOf = (pid) =>
  orElse(0, () => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1] / 1024)

async function measure(count: number) {
  const page = scratchFile('page.html', ordinaryPage())
  const started = performance.now()
  const child = spawn(process.execPath, [CLI, 'extract', '--format', 'jsonl', '--quiet', '--list', '-'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  child.stdin.end(`${page}\n`.repeat(count))
  let read = 0
  createInterface({ input: child.stdout }).on('line', () => read++)
  const peak = { node: 0, all: 0 }
  const sampler = setInterval(() => {
    const node = megabytesOf(child.pid)
    peak.node = Math.max(peak.node, node)
    peak.all = Math.max(
      peak.all,
      descendantsOf(child.pid).reduce((sum, pid) => sum + megabytesOf(pid), node),
    )
  }, 1000)
  const [code] = await once(child, 'close')
  clearInterval(sampler)
  if (code !== 0 || read !== count) throw new Error(`${read} of ${count} pages were read, and the exit code is ${code}`)
  const seconds = (performance.now() - started) / 1000
  const input = counted(count, 'pages')
  const memory = (megabytes: number) => (megabytes ? cell(`${figure(megabytes)} MB`, input) : 'not measured')
  return {
    'Batch, pages a second': cell(figure(count / seconds), input),
    'Batch, peak memory of Node': memory(peak.node),
    'Batch, peak memory with the browser': memory(peak.all),
  }
}

const FOLDER = process.env.FORMLENS_PAGES ?? 'data/invented/today'

/** The same browser and as many tabs, which load each page and read nothing. */
async function merelyLoad(files: string[]) {
  const browser = await chromium.launch(launchOptions('none', UNATTENDED))
  const left = [...files]
  async function loadAll() {
    const tab = await browser.newPage({ viewport: VIEWPORT })
    for (let file = left.pop(); file; file = left.pop()) await tab.goto(pathToFileURL(file).href)
  }
  await Promise.all(numbered(TABS, loadAll))
  await browser.close()
}

async function besideLoading(): Promise<Row> {
  const files = readdirSync(FOLDER).flatMap((name) => (name.endsWith('.html') ? resolve(FOLDER, name) : []))
  const extract = () =>
    execFileSync(process.execPath, [CLI, 'extract', '--format', 'jsonl', '--quiet', '-j', `${TABS}`, ...files], {
      stdio: 'ignore',
    })
  const ratios = await repeated(3, async () => (await timed(() => merelyLoad(files))) / (await timed(extract)))
  const input = counted(files.length, 'whole pages')
  return ['Batch, share of the rate of mere loading', 'Command', cell(median(ratios).toFixed(2), input), '']
}

export const batch = async () => [await besideLoading(), ...(await atBothSizes('Command', [100, 1000], measure))]
