import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import manifest from '../../package.json'
import { jsonLines, labelsOf, searchForm, tempFolder } from '../support/cli.ts'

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

test('the store zip holds the manifest at its top, what that names, and the licences', async () => {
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
})
