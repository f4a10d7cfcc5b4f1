import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { expect, test } from 'vitest'

const CORE = ['schema', 'language', 'domains', 'extract', 'corrections', 'unify', 'query', 'records', 'merge']
const MAY_IMPORT = {
  schema: [],
  language: ['schema'],
  domains: ['schema', 'language'],
  extract: ['schema', 'language', 'domains'],
  corrections: ['schema', 'language', 'domains', 'extract'],
  unify: ['schema', 'language', 'domains', 'corrections'],
  query: ['schema', 'language', 'domains', 'unify'],
  records: ['schema', 'language', 'domains', 'extract'],
  merge: ['schema', 'language', 'domains', 'unify', 'query'],
  page: CORE,
  run: [...CORE, 'page'],
  saved: [],
  extension: [...CORE, 'page', 'run', 'saved'],
  cli: [...CORE, 'page', 'run', 'saved'],
  demo: [],
  tools: [...CORE, 'page', 'cli', 'demo'],
}

const FILES = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file))

test('imports run one way between the folders of src', () => {
  const imports = FILES.flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from|import)\s*\(?'(\.[^']+)'/g)].map(([, path]) => ({
      file,
      from: file.split(sep)[0],
      to: relative('src', join('src', dirname(file), path)).split(sep)[0],
    })),
  )
  expect(imports.length).toBeGreaterThan(FILES.length)
  expect(imports.filter(({ from, to }) => to !== from && to !== '..' && !MAY_IMPORT[from].includes(to))).toEqual([])
})

test('no two exported types share a name', () => {
  const names = FILES.flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(/^export (?:interface|type|class) (\w+)/gm)].map(
      ([, name]) => name,
    ),
  )
  expect(names.length).toBeGreaterThan(100)
  expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([])
})
