import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Features, scoreOf } from '../../src/extract/weights.ts'
import { fitTable, fitWeights, type TrainingChoice, yesOrNo } from '../../src/tools/train/fit.ts'
import { byFold, heldOutIn, siteOf, trainingFor } from '../../src/tools/train/folds.ts'

const on = (...names: string[]): Features => names.map((name) => [name, 1])

test('without a pull, a fitted score is the log of the odds in the data', () => {
  const weights = fitWeights(
    [
      yesOrNo(on('bias'), true, 10),
      yesOrNo(on('bias'), false, 30),
      yesOrNo(on('bias', 'colon'), true, 90),
      yesOrNo(on('bias', 'colon'), false, 10),
    ],
    { pull: 0 },
  )
  expect(scoreOf(on('bias'), weights)).toBeCloseTo(Math.log(1 / 3), 1)
  expect(scoreOf(on('bias', 'colon'), weights)).toBeCloseTo(Math.log(9), 1)
})

test('a weight keeps its prior as far as the data is silent', () => {
  const prior = { seen: 2, unseen: 2 }
  const fitted = (pull: number) => fitWeights([yesOrNo(on('seen'), false)], { pull, prior })
  expect(fitted(1).unseen).toBe(2)
  expect(fitted(1).seen).toBeLessThan(fitted(10).seen as number)
  expect(fitted(10).seen).toBeLessThan(2)
})

test('any of several right rivals will do, and a choice without one teaches nothing', () => {
  const rivals = (...right: string[]): TrainingChoice => ({
    rivals: ['left', 'above', 'below'].map((side) => ({ features: on(side), right: right.includes(side) })),
  })
  const choices = [rivals('left', 'above'), rivals('left')]
  const weights = fitWeights(choices, { pull: 0.1 })
  expect(weights.left).toBeGreaterThan(weights.above as number)
  expect(weights.above).toBeGreaterThan(weights.below as number)
  expect(fitWeights([...choices, rivals()], { pull: 0.1 })).toEqual(weights)
})

test('a column without data of its own takes a part of what the others learn', () => {
  const [taught = 0, untaught = 0] = fitTable([yesOrNo(on('left'), true, 9)], { pull: 1, priors: [{}, {}] }).left ?? []
  expect(taught).toBeGreaterThan(1)
  expect(untaught).toBeCloseTo(taught / 2, 1)
})

test('a feature that is no number is named', () => {
  expect(() => fitWeights([yesOrNo([['gap', Number.NaN]], true)], { pull: 1 })).toThrow('"gap" is NaN')
})

test.each([
  ['ebay', 'm-ebay', 'r-ebay', 'halfebay-movies', 'ebay.com'],
  ['t-trizen-cars-mock', 't-trizen-hotels-mock'],
  ['app-mediawiki-log', 'wikipedia'],
  ['m-cars-oodle', 'r-oodle'],
])('%s and its other pages are one site', (...names) => {
  expect(new Set(names.map(siteOf)).size).toBe(1)
})

test('each site is held out once, and no fold learns from a site that it holds out', () => {
  const property = fc.property(fc.array(fc.option(fc.string({ maxLength: 2 })), { size: 'medium' }), (sites) => {
    const examples = sites.map((site) => ({ site }))
    const heldOut = byFold((fold) => {
      const [test, training] = [heldOutIn(fold, examples), trainingFor(fold, examples)]
      expect(training.filter(({ site }) => test.some((other) => other.site === site))).toEqual([])
      expect(training.length + test.length).toBe(examples.length)
      expect(training).toEqual(expect.arrayContaining(trainingFor(fold, examples, 0.5)))
      expect(trainingFor(fold, examples, 0)).toEqual(examples.filter(({ site }) => site === null))
      return test
    })
    expect(heldOut.flat().length).toBe(sites.filter((site) => site !== null).length)
  })
  fc.assert(property, { seed: 1 })
})
