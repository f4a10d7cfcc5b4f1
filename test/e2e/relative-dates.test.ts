import { describe, expect, test } from 'vitest'
import { api, useSearching } from '../support/searching.ts'
import { form, list, page, SEEDS, seedShop } from '../support/seed-shops.ts'

const { ask, saved } = useSearching()

/** One seed was added on each day of March. */
const dayOf = (day: number) => `2027-03-${String(day).padStart(2, '0')}`
const choices = (today: number) => [
  ['Any date', ''],
  ['Today', dayOf(today)],
  ['Past 3 days', dayOf(today - 2)],
  ['Past 7 days', dayOf(today - 6)],
]

const FILTERS = {
  links: (today, since) =>
    `${form({}, { more: '' })}<aside class=filters><h3>By date added</h3><ul>${choices(today)
      .map(([text, day]) => `<li class="${day === since ? 'selected' : ''}"><a href="/find?since=${day}">${text}</a>`)
      .join('')}</ul></aside>`,
  'a list': (today, since) =>
    form(
      {},
      {
        more: `<label>By date added <select name=since>${choices(today)
          .map(([text, day]) => `<option value="${day}" ${day === since ? 'selected' : ''}>${text}`)
          .join('')}</select></label>`,
      },
    ),
  radios: (today, since) =>
    form(
      {},
      {
        more: `<fieldset><legend>By date added</legend>${choices(today)
          .map(
            ([text, day]) =>
              `<label><input type=radio name=since value="${day}" ${day === since ? 'checked' : ''}> ${text}</label>`,
          )
          .join('')}</fieldset>`,
      },
    ),
}

describe.each(Object.entries(FILTERS))('dates that count from today, as %s', (_, filter) => {
  test('are those of the day of the search, and have no request that would last', async () => {
    let today = 10
    const draw = ({ since = '' }) =>
      page(filter(today, since), list(SEEDS.filter(({ id }) => id <= today && dayOf(id) >= since)))
    const schema = await saved(await seedShop({ '/': draw, '/find': draw }))
    today = 20
    const values = { 'By date added': 'Past 3 days' }
    const answer = await ask(schema, values)
    expect(answer.titles).toEqual(SEEDS.slice(17, 20).map(({ title }) => title))
    expect(answer.conditions['By date added'].outcome).toBe('exact')
    expect(api.buildRequest(schema, values)).toMatchObject({ replay: 'browser', reason: expect.stringMatching(/date/) })
    expect(api.buildRequest(schema, { Keyword: 'bean' }).replay).toBe('url')
  })
})

test('a date that counts from today is renewed in a path too', async () => {
  const pathOf = (day) => `/since/${day.replaceAll('-', '/')}`
  let today = 10
  const draw = (since) => () =>
    page(
      FILTERS.links(today, since).replace(/\/find\?since=([\d-]*)/g, (_, day) => (day ? pathOf(day) : '/')),
      list(SEEDS.filter(({ id }) => id <= today && dayOf(id) >= since)),
    )
  const days = Array.from({ length: 20 }, (_, at) => dayOf(at + 1))
  const schema = await saved(
    await seedShop({ '/': draw(''), ...Object.fromEntries(days.map((day) => [pathOf(day), draw(day)])) }),
  )
  today = 20
  const answer = await ask(schema, { 'By date added': 'Past 3 days' })
  expect(answer.titles).toEqual(SEEDS.slice(17, 20).map(({ title }) => title))
})

test('a choice that names its date keeps its address', async () => {
  const more = `<label>Issue <select name=issue><option value="">Any<option value=2027-03-01>March 2027
    <option value=2027-04-01>1 Apr</select></label>`
  const schema = await saved(await seedShop({ '/': () => page(form({}, { more })) }))
  for (const Issue of ['March 2027', '1 Apr']) expect(api.buildRequest(schema, { Issue }).replay).toBe('url')
})
