import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'
import { readPageSchemas } from '../../src/cli/read-schemas.ts'
import { tempFolder } from '../support/cli.ts'

const schema = JSON.stringify({ formatVersion: 1, url: 'https://site.test/', title: 'é书', forms: [], warnings: [] })

test('schema files are read as Windows saves them, from folders too', async () => {
  const utf16 = Buffer.from(`\ufeff${schema}\r\n`, 'utf16le')
  const folder = tempFolder({
    'bom.json': `\ufeff${schema}\r\n`,
    'more/powershell.JSONL': utf16,
    'more/big-endian.ndjson': Buffer.from(utf16).swap16(),
    'readme.txt': 'not a schema',
  })
  expect((await readPageSchemas([folder])).map(({ title }) => title)).toEqual(Array(3).fill('é书'))
})

test.for([
  ['ansi.json', /ansi\.json: this is not UTF-8/],
  ['empty.json', /Found no schema in .*empty\.json/],
  ['missing.json', /missing\.json: no such file/],
  ['cut.jsonl', /cut\.jsonl: line 2: /],
])('%s is refused with its name and the cause', async ([name, message]) => {
  const folder = tempFolder({
    'ansi.json': Buffer.from(schema, 'latin1'),
    'empty.json': '\n',
    'cut.jsonl': `${schema}\n{"for`,
  })
  await expect(readPageSchemas([join(folder, name)])).rejects.toThrow(message)
})

test('the browser is found by CHROME_PATH, then on PATH, then in the usual places', () => {
  const names = ['own', 'bin/google-chrome', 'Google/Chrome/Application/chrome.exe']
  const folder = tempFolder(Object.fromEntries([...names, 'first/chromium/a-folder'].map((name) => [name, ''])))
  const [own, onPath, usual] = names.map((name) => join(folder, name))
  for (const path of [own, onPath, usual]) chmodSync(path, 0o755)
  const PATH = [join(folder, 'first'), join(folder, 'bin')].join(delimiter)
  expect(findBrowser({ CHROME_PATH: own, PATH, PROGRAMFILES: folder }, 'win32')).toBe(own)
  expect(findBrowser({ PATH, PROGRAMFILES: folder }, 'win32')).toBe(onPath)
  expect(findBrowser({ PROGRAMFILES: folder }, 'win32')).toBe(usual)
  expect(() => findBrowser({}, 'win32')).toThrow('Found no Chrome or Chromium. Install one, or set CHROME_PATH')
})
