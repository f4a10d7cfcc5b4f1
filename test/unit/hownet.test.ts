import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hownetSimilarity } from '../../src/language/hownet/hownet-similarity.ts'
import { readHowNet } from '../../src/language/hownet/read-hownet.ts'
import { loadLexicon } from '../../src/language/lexicon.ts'
import { InputError } from '../../src/schema/input-error.ts'
import { rankCorrelation } from '../../src/tools/domains/rank-correlation.ts'
import { unify } from '../../src/unify/unify.ts'
import { sketchedPage } from '../support/sketched-pages.ts'

// Made up, in HowNet's format.
const TREE = ['0 root|根 0', '1 beast|畜 0', '2 purrer|喵 1', '3 barker|汪 1', '4 hue|彩 4', '5 dark|暗 4'].join('\n')
const GLOSSARY = [
  '猫咪\tN\tpurrer|喵',
  '狸奴\tN\tpurrer|喵',
  '小狗\tN\tbarker|汪',
  '黑猫\tN\tpurrer|喵,dark|暗',
  '猫粮\tN\troot|根,#purrer|喵,user=(Tom|汤姆)',
  '夜色\tN\tdark|暗',
  '而且\tCONJ\t{purrer|喵}',
].join('\n')

const similarity = (hownet, a, b) => hownetSimilarity(hownet, hownet.definitions(a), hownet.definitions(b))

test.each([
  ['狸奴', 1],
  ['小狗', 1.6 / 3.6],
  ['黑猫', 0.5 + 0.5 * 0.2],
  ['夜色', 0],
  ['而且', 0],
  ['未知', 0],
])('猫咪 and %s', (word, wanted) => {
  expect(similarity(readHowNet(GLOSSARY, TREE), '猫咪', word)).toBeCloseTo(wanted)
})

test('a byte order mark, CRLF, padding and a closing Ctrl-Z change nothing', () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '  \r\n').replaceAll('\t', '   \t')}\r\n\x1a`
  expect(similarity(readHowNet(saved(GLOSSARY), saved(TREE)), '猫咪', '小狗')).toBeCloseTo(1.6 / 3.6)
})

test.each([
  [TREE, GLOSSARY, /sememe tree, line 1/],
  ['', TREE, /glossary is empty/],
  [`${GLOSSARY}\n残缺`, TREE, /glossary, line 8/],
  [GLOSSARY, '0 a|甲 1\n1 b|乙 0', /parents of 0 loop/],
  [GLOSSARY, '0 a|甲 7', /no sememe 7/],
])('a damaged file is refused with the cause (%#)', (glossary, tree, cause) => {
  expect(() => readHowNet(glossary, tree)).toThrow(cause)
})

test('damage at random gives an InputError or similarities from 0 to 1', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.oneof(fc.constantFrom(...'0123,=#{}()|\n\t '), fc.string({ unit: 'binary', maxLength: 3 })),
  )
  const damaged = (text: string) =>
    fc
      .array(edit, { maxLength: 3 })
      .map((edits) =>
        edits.reduce(
          (now, [at, cut, added]) => now.slice(0, at % now.length) + added + now.slice((at % now.length) + cut),
          text,
        ),
      )
  const outcomes = new Set()
  const property = fc.property(damaged(GLOSSARY), damaged(TREE), (glossary, tree) => {
    try {
      const hownet = readHowNet(glossary, tree)
      const values = ['猫咪', '黑猫', '猫粮'].map((word) => similarity(hownet, word, '猫粮'))
      outcomes.add('read')
      return values.every((value) => value >= 0 && value <= 1)
    } catch (error) {
      outcomes.add('refused')
      return error instanceof InputError
    }
  })
  fc.assert(property, { seed: 4, numRuns: 2000 })
  expect(outcomes.size).toBe(2)
})

test('unify joins Chinese synonyms that only HowNet knows', async () => {
  const pages = ['猫咪', '狸奴', '夜色'].map((label, at) => sketchedPage(`s${at}`, [`${label}:boolean`]))
  const sizes = async (hownet?) =>
    unify(pages, { lexicon: await loadLexicon(hownet) }).attributes.map(({ members }) => members.length)
  expect(await sizes()).toEqual([1, 1, 1])
  expect(await sizes(readHowNet(GLOSSARY, TREE))).toEqual([2, 1])
})

test('rank correlation shares ranks among ties', () => {
  expect(rankCorrelation([1, 5, 9], [30, 20, 10])).toBe(-1)
  expect(rankCorrelation([1, 2, 2, 3], [1, 2, 3, 4])).toBeCloseTo(Math.sqrt(0.9))
})
