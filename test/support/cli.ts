import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { onTestFinished, TestRunner } from 'vitest'

export const CLI = fileURLToPath(new URL('../../dist/cli/formlens.js', import.meta.url))

/** Runs the built command. It does not block, so servers in the test's own process can answer it. */
export async function formlens(args: string[], { input = '' as string | Buffer, cwd = process.cwd(), env = {} } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } })
  // A command that hangs must not outlive its test.
  if (TestRunner.getCurrentTest()) onTestFinished(() => void child.kill('SIGKILL'))
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { stdout, stderr, code }
}

export const jsonLines = (output: string) =>
  output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** A folder that holds these files until the running test ends. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'formlens-test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** `formlens extract` or `discover` as JSON Lines, with the records parsed. */
export async function records(command: string, args: string[], options = {}) {
  const run = await formlens([command, '--format', 'jsonl', ...args], options)
  return { ...run, pages: jsonLines(run.stdout) }
}

/** Starts the built command, and resolves once it has printed that many lines. `finished` gives all its output. */
export async function startUntil(lines: number, args: string[]) {
  const child = spawn(process.execPath, [CLI, ...args], { stdio: ['ignore', 'pipe', 'ignore'] })
  onTestFinished(() => void child.kill())
  let stdout = ''
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    stdout += chunk
  })
  const finished = once(child, 'close').then(([code]) => ({ stdout, code }))
  while (stdout.split('\n').length <= lines) await once(child.stdout, 'data')
  return { child, finished }
}

/** A search form with one box for each label, named as the label is. */
export const searchForm = (labels = ['Title', 'Author'], action = '/find') =>
  `<form action="${action}" role="search">${labels
    .map((label) => `<p><label>${label} <input name="${label.toLowerCase()}"></label></p>`)
    .join('')}<button>Search</button></form>`

export const labelsOf = (page) => page.forms.flatMap((form) => form.attributes.map(({ label }) => label))

/** Declares the name that becomes a schema's `title`. A script can change it through `site.content`. */
export const siteNamed = (name = '') => `<meta id="site" name="application-name" content="${name}">`
