import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CLI, records, searchForm, tempFolder } from '../support/cli.ts'

describe.skipIf(!existsSync('/dev/full'))('output that cannot be written', () => {
  /** Runs a line in which `formlens` is the built command. */
  function shell(line: string, cwd = tempFolder({ 'a.html': searchForm() })) {
    const script = `set -o pipefail; formlens() { "$0" "$CLI" "$@"; }; ${line}`
    const env = { ...process.env, CLI }
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script, process.execPath], {
      cwd,
      env,
      encoding: 'utf8',
    })
    return { status, stdout, stderr }
  }

  test.for(['--version', 'extract --help', 'similarity book novel', 'extract a.html', 'extract -f json a.html'])(
    '`%s` on a full device gives one line with the cause',
    (words) => {
      expect(shell(`formlens ${words} > /dev/full`)).toMatchObject({
        status: 1,
        stderr: 'error: standard output: no space left on device\n',
      })
    },
  )

  test('a file that takes only the start of the last write is a failure', () => {
    expect(
      shell('formlens extract -f json a.html > a.json; ulimit -f 1; formlens unify a.json > b.json'),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/error: standard output: file too large\n$/),
    })
  })

  test('a pipe that its reader has closed ends the command quietly', () => {
    expect(shell('formlens extract a.html | true')).toMatchObject({ status: 0, stderr: '' })
  })

  test('progress that cannot be written costs no result', () => {
    const { status, stdout } = shell('formlens extract -f jsonl a.html a.html 2> /dev/full | wc -l')
    expect([status, Number(stdout)]).toEqual([0, 2])
  })
})

test('an address without its scheme is told from a missing file', async () => {
  const addresses = [
    'shop.test',
    'www.shop.test/search?token=9f8e7d6c5b4a39281706f5e4d3c2b1a0',
    'ann:hunter2@shop.test/a.html',
    '//shop.test/a',
    'localhost:9/a',
    '127.0.0.1:9',
    '书店.test/搜索',
  ]
  const files = ['missing.html', 'pages/missing', 'mirror.test/missing.html']
  const cwd = tempFolder({ 'list.txt': [...addresses, ...files].join('\n'), 'mirror.test/a.txt': '' })
  const { pages, stdout, stderr, code } = await records('extract', ['--quiet', '--list', 'list.txt'], { cwd })
  expect(pages.map(({ error }) => error)).toEqual([
    ...addresses.map(() => 'A web address must be given with its http:// or https://.'),
    ...files.map(() => 'There is no such file or folder.'),
  ])
  expect([code, stderr.trim().split('\n').length]).toEqual([1, pages.length])
  expect(stdout + stderr).not.toMatch(/hunter2|9f8e7d6c/)
})
