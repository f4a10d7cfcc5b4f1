import { expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { searchForm } from '../support/summaries.ts'

const chromium = useBrowser()
const cells = (texts: string[]) => texts.map((text) => `<td align=center width=90>${text}</td>`).join('')
const answers = (...texts: string[]) => `<tr><td></td>${cells(texts)}</tr>`
const question = (text: string, name: string) =>
  `<tr><td>${text}</td>${cells([0, 1, 2].map((value) => `<input type=radio name=${name} value=${value}>`))}</tr>`

async function read(rows: string, attributes = '') {
  const { forms } = await chromium.extract(searchForm(`<table ${attributes}>${rows}</table>`))
  return forms[0].attributes.map(({ label, values }) => `${label}: ${values?.join()}`)
}

test.each([
  ['', ['With', 'Without', 'Planned'], ['Garden', 'Garage', 'Lift', 'Balcony', 'Cellar', 'Pool', 'Sauna', 'Attic']],
  ['', ['必须', '排除', '优先'], ['电梯', '车位']],
  ['dir=rtl', ['עם', 'בלי', 'רצוי'], ['גינה', 'חניה', 'מעלית']],
])('the headings of a grid of radios name the answers in every row %s %s', async (direction, headings, questions) => {
  const rows = answers(...headings) + questions.map((text, at) => question(text, `f${at}`)).join('')
  expect(await read(rows, direction)).toEqual(questions.map((text) => `${text}: ${headings.join()}`))
})

test('new headings start a new grid', async () => {
  const first = answers('Low', 'Medium', 'High') + question('Noise', 'a') + question('Rent', 'b')
  const second = answers('Near', 'Walkable', 'Far') + question('School', 'c') + question('Station', 'd')
  expect(await read(first + second)).toEqual([
    'Noise: Low,Medium,High',
    'Rent: Low,Medium,High',
    'School: Near,Walkable,Far',
    'Station: Near,Walkable,Far',
  ])
})

test('answers that are declared under one row are no headings of the next', async () => {
  const under = (name: string, ...texts: string[]) =>
    `<tr><td></td>${cells(texts.map((_, at) => `<input type=radio name=${name} id=${name}${at}>`))}</tr>` +
    answers(...texts.map((text, at) => `<label for=${name}${at}>${text}</label>`))
  const { forms } = await chromium.extract(
    searchForm(`<table>${under('a', 'Low', 'Medium', 'High')}${under('b', 'Near', 'Walkable', 'Far')}</table>`),
  )
  expect(forms[0].attributes.map(({ values }) => values.join())).toEqual(['Low,Medium,High', 'Near,Walkable,Far'])
})
