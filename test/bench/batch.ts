// Pages per second and peak memory of `formlens extract` over saved pages, start-up included. Needs Linux's /proc.
// usage: tsx test/bench/batch.ts [--pages FOLDER] [COUNT...]
// It reads the folder's pages round and round, or else one generated page of a usual size.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({ allowPositionals: true, options: { pages: { type: 'string' } } })
const scratch = mkdtempSync(join(tmpdir(), 'formlens-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

const times = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join('')

function generatedPage() {
  const boxes = ['Title', 'Author', 'ISBN', 'Publisher', 'Keywords'].map(
    (label) => `<tr><td>${label}<td><input name=${label}>`,
  )
  const subjects = `<tr><td>Subject<td><select name=subject>${times(40, (i) => `<option>Subject ${i}`)}</select>`
  const articles = times(
    150,
    (i) => `<article><h3><a href=/${i}>Book ${i}</a></h3><p>${'About the book. '.repeat(15)}</article>`,
  )
  const path = join(scratch, 'page.html')
  writeFileSync(
    path,
    `<!doctype html><title>Books</title><form action=/find><table>${boxes.join('')}${subjects}</table><button>Search</button></form>${articles}`,
  )
  return path
}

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

async function measure(files, count) {
  const started = performance.now()
  const child = spawn(
    process.execPath,
    ['dist/cli/formlens.js', 'extract', '--format', 'jsonl', '--quiet', '--list', '-'],
    { stdio: ['pipe', 'pipe', 'inherit'] },
  )
  child.stdin.end(times(count, (i) => `${files[i % files.length]}\n`))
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
  return [count, seconds.toFixed(1), (count / seconds).toFixed(1), Math.round(peak.node), Math.round(peak.all)]
}

const files = values.pages
  ? readdirSync(values.pages)
      .filter((name) => name.endsWith('.html'))
      .map((name) => join(values.pages, name))
  : [generatedPage()]
console.log(
  '| Pages | Seconds | Pages a second | Peak MB, Node | Peak MB, with the browser |\n| --- | --- | --- | --- | --- |',
)
for (const count of positionals.length ? positionals.map(Number) : [100, 1000]) {
  console.log(`| ${(await measure(files, count)).join(' | ')} |`)
}
