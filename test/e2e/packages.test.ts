import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import manifest from '../../package.json'
import { CLI, jsonLines, labelsOf, searchForm, tempFolder } from '../support/cli.ts'

const run = promisify(execFile)

test('the packed files run outside the checkout, with the declared dependencies alone', async () => {
  const cwd = tempFolder({ 'page.html': searchForm() })
  // Without scripts, because a build would replace dist/ under the other tests.
  const [{ filename }] = JSON.parse(
    (await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', cwd])).stdout,
  )
  await run('tar', ['-xzf', filename], { cwd })
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(cwd, 'node_modules', name)), { recursive: true })
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name))
  }
  const node = (...args) => run(process.execPath, args, { cwd })
  const { stdout } = await node(
    join('package', manifest.bin.formlens),
    'extract',
    '-f',
    'jsonl',
    '--screenshot',
    'shots',
    'page.html',
  )
  expect(jsonLines(stdout).map(labelsOf)).toEqual([['Title', 'Author']])

  const importEveryChunk = `for (const name of fs.readdirSync('package/dist/cli'))
    if (/-.*\\.js$|^index/.test(name)) await import('./package/dist/cli/' + name)
    console.log('imported')`
  expect((await node('--input-type=module', '-e', importEveryChunk)).stdout).toBe('imported\n')
})

test.skipIf(process.platform === 'win32')(
  'the command is executable as it is built, without npm linking it again',
  async () => {
    expect((await run(CLI, ['--version'])).stdout).toBe(`${manifest.version}\n`)
  },
)

test.skipIf(process.platform === 'win32')('in a fresh clone, packing installs before it builds', async () => {
  // The scripts' own calls of npm are noted instead of run, so that the test needs no registry.
  const cwd = tempFolder()
  for (const path of ['package.json', 'config/install.js']) cpSync(path, join(cwd, path))
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true })
  writeFileSync(join(cwd, 'node_modules/.bin/npm'), '#!/bin/sh\necho "$1 $2" >> calls\n', { mode: 0o755 })
  await run('npm', ['pack', '--ignore-scripts=false'], { cwd })
  expect(readFileSync(join(cwd, 'calls'), 'utf8')).toBe('ci --include=dev\nrun build:package\n')
})

/** The packages that shipped code imports. Scripts for pages are bundled apart, and are in no build's list. */
function importedPackages() {
  const files = readdirSync('src', { recursive: true }).filter((file) => /^(?!tools|demo).*\.tsx?$/.test(file))
  const imports = /^import (?!type )[^']*'((?:@[\w-]+\/)?[\w-]+)[/']/gm
  const names = files.flatMap((file) => [...readFileSync(join('src', file), 'utf8').matchAll(imports)])
  return names.map(([, name]) => name).filter((name) => !(name in manifest.dependencies) && name !== manifest.name)
}

test('the store zip holds the manifest at its top, what that names, and the licences; NOTICES.md names all that is bundled', async () => {
  const { stdout } = await run('npm', ['run', '--silent', 'zip'], { env: { ...process.env, NODE_ENV: 'production' } })
  const files = unzipSync(readFileSync(stdout.trim().split('\n').pop()))
  const { version, action, background, icons } = JSON.parse(strFromU8(files['manifest.json']))
  expect(version).toBe(manifest.version)
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      action.default_popup,
      background.service_worker,
      ...Object.values(icons),
      'LICENSE',
      'NOTICES.md',
    ]),
  )
  const listed = strFromU8(files['bundled-licenses.md']).match(/^## \S+ - /gm)
  // The second is in the worker alone, and the third in the worker and the pages.
  for (const name of ['preact', 'valibot', 'idb']) expect(listed.filter((it) => it === `## ${name} - `)).toHaveLength(1)

  const lists = strFromU8(files['bundled-licenses.md']) + readFileSync('dist/cli/bundled-licenses.md', 'utf8')
  const bundled = new Set([...lists.match(/(?<=^## )\S+(?= - )/gm), ...importedPackages()])
  const licenceOf = (name) => JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8')).license
  const noticed = readFileSync('NOTICES.md', 'utf8').matchAll(/^\| `(\S+)` \| (.+) \| <https:\S+> \|$/gm)
  expect(Object.fromEntries([...noticed].map(([, name, licence]) => [name, licence]))).toEqual(
    Object.fromEntries([...bundled].map((name) => [name, licenceOf(name)])),
  )
})
