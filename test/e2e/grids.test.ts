import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { choices, numbers, outline, searchForm, select } from '../support/summaries.ts'

const chromium = useBrowser()
const cells = (texts: string[]) => texts.map((text) => `<td align=center width=90>${text}</td>`).join('')
const row = (text: string, ...fields: string[]) => `<tr><td>${text}</td>${cells(fields)}</tr>`
const answers = (...texts: string[]) => row('', ...texts)
const question = (text: string, name: string) =>
  row(text, ...[0, 1, 2].map((value) => `<input type=radio name=${name} value=${value}>`))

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

const table = async (...rows: string[]) =>
  (await chromium.extract(searchForm(`<table>${rows.join('')}</table>`))).forms[0]

test('each row of a grid of checkboxes is a list', async () => {
  const ticks = (name: string) => [0, 1].map((value) => `<input type=checkbox name=${name} value=${value}>`)
  const rows = answers('Morning', 'Evening') + row('Outbound', ...ticks('a')) + row('Return', ...ticks('b'))
  expect(await read(rows)).toEqual(['Outbound: Morning,Evening', 'Return: Morning,Evening'])
})

test.each([
  ['Min', 'Max', 'Price', 'Rooms', 'Floor'],
  ['最低', '最高', '价格', '面积', '楼层'],
])('each row under %s and %s is a range', async (min, max, ...names) => {
  const rows = names.map((name, at) => row(name, `<input name=a${at} size=5>`, `<input name=b${at} size=5>`))
  const form = await table(answers(min, max), ...rows)
  expect(outline(form)).toEqual(names.map((name, at) => `${name}: a${at} b${at}`))
  expect(form.attributes.map(({ operators }) => operators[0])).toEqual(names.map(() => 'between'))
})

test('lists in a grid are named by their columns, and grouped by their rows', async () => {
  const room = (at: number) => row(`Room ${at}`, select(`a${at}`, 1, 2, 3), select(`b${at}`, 0, 1, 2))
  const { attributes } = await table(answers('Adults', 'Children'), room(1), room(2))
  expect(attributes.map(({ label, group }) => `${group}, ${label}`)).toEqual([
    'Room 1, Adults',
    'Room 1, Children',
    'Room 2, Adults',
    'Room 2, Children',
  ])
})

describe('rows of dates keep their own labels', () => {
  const date = (label: string, name: string) =>
    row(label, select(`${name}1`, ...numbers(1, 31)), select(`${name}2`, ...numbers(1, 12)))
  const dates = [date('Check-in', 'a'), date('Check-out', 'b')]

  test('under the names of their pieces', async () => {
    expect(outline(await table(answers('Day', 'Month'), ...dates))).toEqual(['Check-in: a1 a2', 'Check-out: b1 b2'])
  })

  test.each([
    ['the texts of options', row('Stay', choices('radio', 's', 'Hotel'), choices('radio', 's', 'Hostel'))],
    ['a title and a link', answers('<b>Your stay</b>', '<a href=/map>City map</a>')],
  ])('under %s', async (_, above) => {
    const lists = (await table(above, ...dates)).controls.filter(({ type }) => type === 'select')
    expect(lists.map(({ label }) => label)).toEqual(['Check-in', 'Check-in', 'Check-out', 'Check-out'])
  })
})

const boxes = (label: string, name: string) =>
  row(label, `<input name=${name}1 size=5>`, `<input name=${name}2 size=5>`)

test('headings do not reach past another field', async () => {
  const grid = [answers('Min', 'Max'), boxes('Price', 'a'), boxes('Area', 'b')]
  const form = await table(...grid, row('Town', '<input name=t size=5>'), boxes('Phone', 'p'))
  expect(form.controls.filter(({ label }) => label === 'Max').map(({ name }) => name)).toEqual(['a2', 'b2'])
})

test('the labels under one row are no headings of the rows that follow', async () => {
  const name = row('Name', '<input id=f size=5>', '<input id=l size=5>')
  const under = answers('<label for=f>First</label>', '<label for=l>Last</label>')
  const form = await table(name, under, boxes('Phone', 'p'), boxes('Fax', 'x'))
  expect(form.attributes.map(({ label }) => label)).toEqual(expect.arrayContaining(['Phone', 'Fax']))
  expect(form.controls.filter(({ label }) => label === 'Last')).toHaveLength(1)
})
