import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { useSearchRuns } from '../support/search-runs.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

// A few turns of the calendar away.
const DAY = `${new Date().getFullYear() + 1}-03-09`

const runs = useSearchRuns()
let apps: Awaited<ReturnType<typeof serveWidgetApps>>
beforeAll(async () => {
  apps = await serveWidgetApps()
})
afterAll(() => apps?.close())

async function search(app: string, values: string[]) {
  const { tab, outcome } = await runs.search(await runs.save(`${apps.url}${app}.html`), values)
  expect(outcome).toBe('searched')
  return tab
}

test.each([
  ['select2', ['Sector=Retail', 'Skills=Nursing', 'Skills=Welding'], { sector: '4', skills: 'Nursing,Welding' }],
  [
    'tom-select',
    ['Title=Emma', 'Format=E-book', 'Language=French', 'Branch=North'],
    { title: 'Emma', format: 'e', language: 'fr', branch: 'n' },
  ],
  [
    'bootstrap',
    ['Make=Ford', 'Gearbox=Manual', 'Distance=120', 'Only with photos=true'],
    { make: 'Ford', gearbox: 'm', distance: '120', photos: 'on' },
  ],
  ['flatpickr', [`Check-in=${DAY}`, 'Guests=2'], { checkin: DAY, guests: '2' }],
  [
    'mui',
    ['Keywords=garden', 'City=Leeds', 'Property type=Flat', 'Tenure=Leasehold', 'Price=200..300'],
    { q: 'garden', city: 'Leeds', type: 'flat', tenure: 'l', price: '200,300' },
  ],
  [
    'shoelace',
    ['Title=Rio', 'Genre=Western', 'Format=Blu-ray', 'With subtitles=true'],
    { title: 'Rio', genre: 'w', format: 'bd', subtitles: 'on' },
  ],
])('%s submits what was asked', async (app, values, expected) => {
  const tab = await search(app, values)
  // The apps have no result pages, so the address is taken from the tab's history.
  const session = await runs.own.browser.context.newCDPSession(tab)
  const submitted = async () =>
    (await session.send('Page.getNavigationHistory')).entries.find(({ url }) => url.includes('?'))
  const { searchParams } = new URL(
    (await vi.waitUntil(() => submitted().catch(() => undefined), { timeout: 20_000 })).url,
  )
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, searchParams.getAll(name).join()]))).toEqual(
    expected,
  )
  await tab.close()
})

test("Vue's own state takes the values of Element Plus", async () => {
  const tab = await search('element-plus', [
    '书名=红楼梦',
    '页数=300',
    '分类=历史',
    '价格=20..480',
    '装帧=精装',
    '仅看有货=true',
    '出版日期=2020-01-02..2021-03-04',
  ])
  const state = await tab.evaluate(`JSON.parse(JSON.stringify(app._vnode.component.data.form))`)
  expect(state).toMatchObject({
    title: '红楼梦',
    pages: 300,
    category: '历史',
    price: [20, 480],
    binding: 'h',
    stocked: true,
    dates: [expect.stringMatching(/^2020-01-0/), expect.stringMatching(/^2021-03-0/)],
  })
})

test('Ant Design draws the values from its state', async () => {
  const tab = await search('antd', [
    'Trip=One way',
    'Origin=Oslo',
    'Cabin=Business',
    'Adults=3',
    'Flexible dates=true',
    'Price=110..690',
    'Departure date=2031-03-09',
    'Return date=2031-03-12',
  ])
  expect(await tab.locator('.ant-radio-button-wrapper-checked').innerText()).toBe('One way')
  expect(await tab.locator('#origin').getAttribute('value')).toBe('Oslo')
  expect(await tab.locator('.ant-select:has(#cabin)').innerText()).toContain('Business')
  expect(await tab.locator('#flexible').getAttribute('aria-checked')).toBe('true')
  expect(await tab.getByRole('slider').evaluateAll((ends) => ends.map((end) => end.ariaValueNow))).toEqual([
    '110',
    '690',
  ])
  expect(await tab.locator('.ant-picker input').evaluateAll((ends) => ends.map((end) => end.value))).toEqual([
    '2031-03-09',
    '2031-03-12',
  ])
  expect(await tab.locator('#adults').getAttribute('aria-valuenow')).toBe('3')
})
