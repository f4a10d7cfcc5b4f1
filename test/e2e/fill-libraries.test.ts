import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { useHiddenTabs } from '../support/hidden-tabs.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const tabs = useHiddenTabs()
let apps: Awaited<ReturnType<typeof serveWidgetApps>>
beforeAll(async () => {
  apps = await serveWidgetApps()
})
afterAll(() => apps?.close())

// Each is another day with its day and month swapped.
const YEAR = new Date().getFullYear() + 1
const [IN, OUT] = [`${YEAR}-03-09`, `${YEAR}-04-02`]

describe.each([
  ['in the background', true],
  ['in front', false],
])('%s', (_, hidden) => {
  test.each([
    [
      'antd-hotels.html?format=DD/MM/YYYY',
      ['Destination=Vienna', `Check-in=${IN}`, `Check-out=${OUT}`, 'Guests=3', 'Room type=Suite', 'Amenities=Pool'],
      { city: 'VIE', in: IN, out: OUT, guests: 3, room: 'SUI', amenities: ['Pool'] },
    ],
    ['antd-hotels.html?format=MM/DD/YYYY', [`Tour dates=${IN}..${OUT}`, 'Max price=90'], { tour: [IN, OUT], max: 90 }],
    [
      'element-flights.html?format=DD/MM/YYYY',
      ['From=Paris', 'To=Tokyo', `Departure date=${IN}`, 'Cabin=First', 'Adults=3', 'Nonstop only=true'],
      { from: 'Par', to: 'Tok', date: IN, cabin: 'Fir', adults: 3, direct: true },
    ],
    [
      'mui-hotels.html',
      ['Destination=London', `Check-in=${IN}`, 'Guests=3', 'Price=50..200'],
      { city: 'London', in: IN, guests: 3, price: [50, 200] },
    ],
  ])('%s takes the values into its state', async (app, values, state) => {
    const tab = await tabs.open(apps.url + app, { hidden })
    expect(await tab.fill(values)).toEqual([])
    expect(await tab.state()).toMatchObject(state)
    expect(new Set(Object.values(await tab.check(values)))).toEqual(new Set(['held']))
  })
})

test.each([
  ['range', [], [IN, OUT]],
  ['single', [{ label: 'Travel dates' }], expect.anything()],
])('a period is asked of one calendar in %s mode', async (mode, problems, stay) => {
  const tab = await tabs.open(`${apps.url}flatpickr-stay.html?mode=${mode}`)
  expect(await tab.fill([`Travel dates=${IN}..${OUT}`])).toMatchObject(problems)
  expect(await tab.state()).toEqual({ stay })
})

test.each([
  ['antd-hotels.html', 'Destination=Vienna', { city: 'VIE' }],
  ['mui-hotels.html', 'Destination=London', { city: 'London' }],
  ['element-flights.html', 'From=Paris', { from: 'Par' }],
])('a searchable select of %s that was looked into is filled', async (app, value, state) => {
  const tab = await tabs.open(apps.url + app, { hidden: false, lookInside: true })
  expect(tab.site.schema.attributes[0].values).toContain(value.split('=')[1])
  expect(await tab.fill([value])).toEqual([])
  expect(await tab.state()).toMatchObject(state)
})

test('an option that a virtual list lacks is named', async () => {
  const tab = await tabs.open(`${apps.url}antd-hotels.html`)
  expect(await tab.fill(['Room type=Igloo'], { patienceMs: 200 })).toEqual([
    { code: 'option-gone', label: 'Room type', detail: 'Igloo' },
  ])
})

test.each([
  [
    'antd-hotels.html',
    ['Destination=Oslo', `Check-in=${IN}`, 'Guests=3', 'Meals=Lunch', 'Max price=90', 'Amenities=Pool'],
    ['Meals=Dinner'],
    { guests: 2, meals: ['DIN'] },
  ],
  [
    'mui-hotels.html',
    ['Destination=Paris', `Check-in=${IN}`, 'Price=50..450'],
    ['Guests=2'],
    { guests: 2, price: [0, 500] },
  ],
])('a second filling of %s leaves only its own values', async (app, first, second, state) => {
  const tab = await tabs.open(apps.url + app, { hidden: false })
  for (const values of [first, second]) expect(await tab.fill(values, { searching: false })).toEqual([])
  const given = Object.entries(await tab.state()).filter(([, value]) => `${value ?? ''}`)
  expect(Object.fromEntries(given)).toEqual(state)
})
