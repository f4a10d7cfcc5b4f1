// Pages a second and peak memory of `formlens extract` over saved pages, start-up included. Memory needs Linux's /proc.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { CLI } from '../support/cli.ts'
import { ordinaryPage, scratchFile } from './inputs.ts'
import { atBothSizes, cell, counted, figure } from './measure.ts'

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

export const batch = () => atBothSizes('Command', [100, 1000], measure)
