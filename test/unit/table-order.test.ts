import { expect, test } from 'vitest'
import type { MergedItem } from '../../src/extension/workbench/results/items.ts'
import { inOrder } from '../../src/extension/workbench/results/order.ts'

function sorted(texts: string[], direction: 1 | -1) {
  const items = texts.map((text) => ({ fields: new Map(text ? [['F', text]] : []) }) as MergedItem)
  return inOrder(items, { by: 'field F', direction }, 'en').map(({ fields }) => fields.get('F') ?? '')
}

test.each([
  ['amounts', ['900 km', '1,200 km', '15,000 km']],
  ['decimals', ['4.25', '4.5', '10']],
  ['dates', ['3 March 2019', '2020-01-15', 'April 2, 2020', '2021年2月3日']],
  ['amounts in two currencies, each on its own', ['$5', '$40', '¥7', '¥30']],
  ['text', ['Room 9', 'Room 10', 'suite']],
])('a field sorts %s, and what lacks it comes last', (_, texts) => {
  expect(sorted(['', ...texts.toReversed()], 1)).toEqual([...texts, ''])
  expect(sorted(['', ...texts], -1)).toEqual([...texts.toReversed(), ''])
})
