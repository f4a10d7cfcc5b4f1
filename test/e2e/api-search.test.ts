import { expect, onTestFinished, test } from 'vitest'
import { api, titlesOf, useSearching } from '../support/searching.ts'
import { form, page as html, paged, seedShop, titlesFor } from '../support/seed-shops.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const { newPage, newContext } = useSearching()
const BEANS = { Keyword: 'bean' }

test("searches the form that the caller's page shows, and leaves the page on its results", async () => {
  const { origin } = await seedShop()
  const page = await newPage()
  await page.goto(origin)
  expect(titlesOf(await api.search(page, [], BEANS, { pages: 1 }))).toEqual(titlesFor('bean').slice(0, 5))
  expect(page.url()).toBe(`${origin}/find?q=bean&season=`)

  expect(await api.readResults(page)).toMatchObject({ total: 14, next: { url: expect.stringContaining('p=2') } })
  expect(titlesOf(await api.readResults(page, { pages: 9 }))).toEqual(titlesFor('bean'))
})

test("a quick site's rows come while a slow one is still at work, and leaving the loop stops it", async () => {
  const [slow, quick] = [await seedShop({ '/find': () => undefined }), await seedShop()]
  const context = await newContext()
  for await (const row of api.search(context, [slow.origin, quick.origin], BEANS)) {
    expect(row).toMatchObject({ site: 1, title: 'Amber bean' })
    break
  }
  expect(context.pages()).toEqual([])
})

test('a loop over the rows ends with the failure of a site, after the rows that were read', async () => {
  const { origin } = await seedShop({ '/find': (asked) => (asked.p ? 500 : html(form(asked), paged(asked))) })
  const titles = []
  const reading = async () => {
    for await (const { title } of api.search(await newPage(), origin, BEANS)) titles.push(title)
  }
  await expect(reading()).rejects.toThrow(api.SearchError)
  expect(titles).toEqual(titlesFor('bean').slice(0, 5))
})

test('an option of a list that is closed, and so unknown, is looked for in the page', async () => {
  const apps = await serveWidgetApps()
  onTestFinished(() => apps.close())
  const page = await newPage()
  await apps.show(page, 'mui-hotels')
  const { sites } = await api.search(page, [], { Destination: 'London', Guests: 3 })
  expect(await page.evaluate('state()')).toMatchObject({ city: 'London', guests: 3 })
  expect(sites[0].plan.slice(0, 2)).toMatchObject([
    { confirmed: ['control'] },
    { outcome: 'exact', confirmed: ['control'] },
  ])
})

test('bad input names its cause', async () => {
  const page = await newPage()
  await expect(api.search(page, 'file:///form.html')).rejects.toThrow('is no http or https address')
  await expect(api.search(page, ['http://a.test', 'http://b.test'])).rejects.toThrow('give its context')
  await expect(api.search(page, 'http://a.test', {}, { pages: 0 })).rejects.toThrow('pages must be')
  await expect(api.search({} as never, 'http://a.test')).rejects.toThrow(api.InputError)
})
