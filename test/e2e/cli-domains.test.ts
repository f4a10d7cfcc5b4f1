import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { expect, test } from 'vitest'
import { formlens, jsonLines, searchForm, tempFolder } from '../support/cli.ts'
import { asJsonLines } from '../support/library.ts'
import { RECIPE_PAGES, sketchedPage } from '../support/sketched-pages.ts'

test('saved pages are recognised and unified across languages', async () => {
  const cwd = tempFolder({
    'a.html': searchForm(['Title', 'Author', 'ISBN']),
    'b.html': `<meta charset="utf-8">${searchForm(['作者', '书名', '出版社'])}`,
    'c.html': searchForm(['Make', 'Model', 'Mileage']),
  })
  const { stdout: input } = await formlens(['extract', '--format', 'jsonl', '.'], { cwd })
  const { stdout, stderr } = await formlens(['unify', '-'], { input })
  const { domain, attributes } = JSON.parse(stdout)
  expect(domain).toBe('books')
  expect(attributes.find(({ label }) => label === 'Author').members).toMatchObject([
    { url: expect.stringMatching(/a\.html$/), form: 0, attribute: 1 },
    { url: expect.stringMatching(/b\.html$/), form: 0, attribute: 0 },
  ])
  expect(stderr).toContain('left out 1 other')
})

test('five recipe sites make a domain, and the next is recognised', async () => {
  const next = [sketchedPage('next', ['Ingredient', 'Cuisine', 'Cook time']), sketchedPage('shop', ['Brand', 'Size'])]
  const cwd = tempFolder({ 'five.jsonl': asJsonLines(RECIPE_PAGES), 'next.jsonl': asJsonLines(next) })
  const build = ['ontology', '--domain', 'recipes', 'five.jsonl']
  expect((await formlens(build, { cwd })).stdout).toMatch(/─ Ingredients {2}80% .*食材/)

  writeFileSync(join(cwd, 'recipes.json'), (await formlens([...build, '--format', 'json'], { cwd })).stdout)
  const { stdout } = await formlens(['classify', '--ontology', 'recipes.json', '--format', 'jsonl', 'next.jsonl'], {
    cwd,
  })
  const [recipe, shop] = jsonLines(stdout).map(({ forms }) => forms[0])
  expect([recipe.domain, recipe.attributes[2].concept, shop.domain]).toEqual(['recipes', 'cooking-time', null])
})

test('corrections and HowNet are read from files, and faults name their cause', async () => {
  const correction = { url: 'https://b.test/', form: 0, attribute: 0, key: 'author' }
  const cwd = tempFolder({
    'pages.jsonl': asJsonLines([sketchedPage('a', ['Author']), sketchedPage('b', ['Quill\x1b[2J'])]),
    'right.json': JSON.stringify([correction]),
    'stray.json': JSON.stringify([{ ...correction, attribute: 5 }]),
    'hownet/GLOSSARY.DAT': '猫咪 N purrer|喵\n小狗 N beast|畜',
    'hownet/whole.dat': createMultibyteEncoder('gbk')('0 beast|畜 0\n1 purrer|喵 0'),
  })
  const run = (...args) => formlens(args, { cwd })
  const { stdout: table } = await run('unify', '--corrections', 'right.json', '--format', 'table', 'pages.jsonl')
  expect(table).toMatch(/author +Author +text +100% +Author, Quill\\u001b/)
  expect((await run('ontology', '--corrections', 'right.json', 'pages.jsonl')).stdout).toMatch(/Author {2}100% .*quill/)
  expect((await run('similarity', '--hownet', 'hownet', '猫咪', '小狗')).stdout).toBe('0.615\n')

  const failure = (cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })
  expect(await run('unify', '--corrections', 'stray.json', 'pages.jsonl')).toEqual(failure('attribute 5'))
  expect(await run('unify', '--hownet', '.', 'pages.jsonl')).toEqual(failure('found no glossary.dat'))
  expect(await run('classify', '--ontology', 'right.json', 'pages.jsonl')).toEqual(failure('right.json'))
  expect(await run('ontology', '--domain', 'recipes')).toEqual(failure('online-judge'))
})
