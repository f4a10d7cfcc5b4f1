import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { TYPED, USES } from '../fixtures/widgets/uses.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { outline } from '../support/outline.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const chromium = useBrowser()
let apps: Awaited<ReturnType<typeof serveWidgetApps>>
beforeAll(async () => {
  apps = await serveWidgetApps()
})
afterAll(() => apps?.close())

interface Expected {
  empty: string[]
  /** The lines that differ from `empty`, by position: once filled, and with each list open. */
  filled?: Record<number, string>
  open?: Record<number, string>[]
}

const EXPECTED: Record<string, Expected> = {
  select2: {
    empty: [
      'Keywords: text [q]',
      'Sector: enum [sector] = Banking, Education, Health care, Retail',
      'Skills: enum [skills] = Accounting, Nursing, Welding',
      'Employer: enum [employer] …',
      'Contract type: enum [contract] = Permanent, Temporary',
      'Sort by: enum [sort] = Relevance, Newest',
    ],
    filled: { 2: 'Skills: enum [skills] = Accounting, Nursing, Welding …' },
    open: [{}, { 2: 'Skills: enum [skills] = Accounting, Nursing, Welding …' }],
  },
  'tom-select': {
    empty: [
      'Title: text [title]',
      'Format: enum [format] = Hardcover, Paperback, E-book',
      'Language: enum [language] = English, French, Chinese',
      'Subjects: text [<text> subjects/carrier] …',
      'Author: enum [author] …',
      'Branch: enum [branch] = Central, North, South',
    ],
    filled: { 2: 'Language: enum [language] = English, Chinese, French' },
  },
  flatpickr: {
    empty: [
      'Destination: text [city]',
      'Check-in: date [<text> checkin/carrier]',
      'Check-out: date [checkout]',
      'Guests: number [guests] = 1..8',
      'Arrival time: time [arrival]',
    ],
  },
  bootstrap: {
    empty: [
      'Keywords: text [q]',
      'Make: enum [make] = Audi, Ford',
      'Model: enum [model] …',
      'Price: money [price_min/min price_max/max]',
      'Postcode: text [zip]',
      'Gearbox: enum [gearbox] = Automatic, Manual',
      'Distance: number [distance] = 10..200',
      'Only with photos: boolean [photos]',
    ],
  },
  mui: {
    empty: [
      'Keywords: text [q]',
      'City: text [city] …',
      'Property type: enum [<combobox> type/carrier] …',
      'Features: text [<text>] …',
      'Price: money [price/min price/max] = 50..900',
      'Sort by: enum [<combobox> sort/carrier] …',
      'Tenure: enum [tenure] = Freehold, Leasehold',
      'Heating: enum [gas electric] = Gas, Electric',
      'Include sold homes: boolean [sold]',
      'Energy rating: enum [rating] = 1 Star, 2 Stars, 3 Stars',
    ],
    open: [{ 2: 'Property type: enum [<combobox> type/carrier] = House, Flat, Bungalow' }],
  },
  antd: {
    empty: [
      'Trip: enum [trip] = Round trip, One way',
      'Origin: text [<text>]',
      'Destination: text [<text>] …',
      'Departure date: date [<text>]',
      'Return date: date [<text>]',
      'Cabin: enum [<text>] …',
      'Airlines: text [<text>] …',
      'Adults: number [<text>] = 1..9',
      'Price: money [<slider>/min <slider>/max] = 50..900',
      'Stops: enum [<checkbox>] = Direct, One stop',
      'Flexible dates: boolean [<switch>]',
      'Sort by: enum [generated] = Cheapest, Fastest',
      'Meal preference: enum [<text>] …',
    ],
    // A choice takes the place of the placeholder, which was the only name in the page.
    filled: { 12: 'null: enum [<text>] …' },
    open: [{ 5: 'Cabin: enum [<text>] = Economy, Business …' }],
  },
  'element-plus': {
    empty: [
      '书名: text [<text>]',
      '作者: text [<text>] …',
      '分类: enum [<text>] = 文学, 历史, 科学',
      '标签: text [<text>] …',
      '出版日期: date [<text>/min <text>/max]',
      '价格: money [<slider>/min <slider>/max] = 10..500',
      '页数: number [<number>] = 1..2000',
      '装帧: enum [generated] = 平装, 精装',
      '语种: enum [<checkbox>] = 中文, 英文',
      '仅看有货: boolean [<checkbox>]',
      '出版社: enum [<text>] = 墨香书局, 青山文库',
    ],
    filled: { 10: 'null: enum [<text>] = 墨香书局, 青山文库' },
  },
  shoelace: {
    empty: [
      'Title: text [title]',
      'Director: text [director]',
      'Genre: enum [genre] = Comedy, Drama, Western',
      'Language: enum [language] = English, French',
      'Released after: date [after/min]',
      'Length: number [length] = 60..240',
      'Format: enum [format] = DVD, Blu-ray',
      'With subtitles: boolean [subtitles]',
      'Sort by: enum [sort] = Newest, Rating',
      'In stock only: boolean [stock]',
    ],
  },
}

// The numbers and dates that the uses enter.
const ENTERED = new RegExp(`${TYPED}|\\b(437|137|170|7351)\\b|-1[79]\\b`, 'i')

describe.each(Object.entries(EXPECTED))('%s', (name, { empty, filled, open }) => {
  const { fill, open: openers } = USES[name]
  const states = [
    ['empty', async () => {}, {}],
    ['filled', fill, filled],
    ...openers.map((opener, at) => [`with list ${at + 1} open`, opener, open?.[at]] as const),
  ] as const

  test.each(states)('%s', async (_, use, changes) => {
    const page = await chromium.newPage()
    await apps.show(page, name)
    await use(page)
    const read = async () => {
      const schema = await extractFrom(page)
      const lines = schema.forms.map((form) =>
        outline(form).map((line) => line.replace(/el-id-[\d-]+|_r_\w+_/, 'generated')),
      )
      return { schema, lines }
    }
    // Lists fade in and out.
    await expect
      .poll(async () => (await read()).lines, { timeout: 10_000 })
      .toEqual([Object.assign([...empty], changes)])

    const { schema } = await read()
    const [form] = schema.forms
    expect(form.kind).toBe('search')
    expect(form.controls.find(({ id }) => id === form.submission.submitter).label).toMatch(/^(Search|查询)$/)
    expect(form.attributes.flatMap(({ group }) => group ?? [])).toEqual([])
    expect(JSON.stringify(schema).replace(/el-id-[\d-]+/g, '')).not.toMatch(ENTERED)
  })
})

test.each([
  ['antd-admin.html', ['用户名: 1', '状态: 1', '创建时间: 2']],
  ['antd-admin.html?en&cards', ['Customer: 1', 'Status: 1', 'Created: 2']],
  [
    'mui-jobs.html',
    [
      'Job title or keyword: 1',
      'Location: 1',
      'Date posted: 1',
      'Skills: 1',
      'Salary (£ per year): 2',
      'Job type: 3',
      'Easy apply: 1',
      'Workplace: 1',
    ],
  ],
])('%s has its controls in the right groups', async (path, expected) => {
  const page = await chromium.newPage()
  await page.goto(apps.url + path)
  await page.getByRole('button', { name: /^(Search|查\s*询)/ }).waitFor()
  const [form] = (await extractFrom(page)).forms
  const sizes = form.attributes.map(
    ({ label, members }) => `${label}: ${members.filter(({ duty }) => duty !== 'carrier').length}`,
  )
  expect(sizes).toEqual(expected)
})
