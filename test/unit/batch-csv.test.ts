import { expect, test } from 'vitest'
import { toCsv } from '../../src/extension/workbench/batch/csv.ts'
import { pageWith } from '../support/library.ts'

const rowsFor = (label) =>
  toCsv([{ path: 'a.html', schema: pageWith('https://a.test/', { q: label }) }])
    .trimEnd()
    .split('\r\n')

test.each([
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-1', `"'-1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['\t\r=1', `"' =1"`],
  ['＝1', `"'＝1"`],
  ['a;=1', `"a;'=1"`],
  ['a","=1', `"a"",""=1"`],
  ['two\nlines', '"two lines"'],
  ['Check-in', '"Check-in"'],
])('the label %j stays text in one cell', (label, cell) => {
  const [, row, further] = rowsFor(label)
  expect(row).toContain(`,"GET",${cell},`)
  expect(further).toBeUndefined()
})

test('a page that failed has a row with its error', () => {
  const schema = { url: 'file:///a.html', title: '', forms: [], error: 'The file is empty.' }
  expect(toCsv([{ path: 'a.html', schema }])).toContain('"a.html","file:///a.html","","The file is empty.",""')
})
