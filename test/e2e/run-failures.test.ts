import { describe, expect, test } from 'vitest'
import { serve } from '../support/loopback.ts'
import { api, useSearching } from '../support/searching.ts'
import {
  CHALLENGE,
  form,
  link,
  list,
  page,
  paged,
  SEEDS,
  SIGN_IN,
  seasons,
  seedShop,
  seedsFor,
  titlesFor,
} from '../support/seed-shops.ts'

const { ask, saved, newContext } = useSearching()
const BEANS = { Keyword: 'bean' }
const SPRING_BEANS = { Keyword: 'bean', Season: 'Spring' }

describe.each([
  ['an address', 'action=/find'],
  ['a live form', 'action=/find method=post'],
])('a search by %s that fails', (_, tag) => {
  const home = () => page(form({}, { tag }))

  test.each([
    ['404', () => 404, 'http-error', /404/],
    ['500', () => 500, 'http-error', /500/],
    ['503', () => 503, 'http-error', /503/],
    ['a sign-in', () => ({ to: '/login' }), 'sign-in', /sign in/],
    ['a challenge', () => CHALLENGE, 'challenge', /challenge/],
    ['nothing', () => undefined, 'timed-out', /4 s/],
  ])('with %s says so', async (_, find, cause, reason) => {
    const shop = await seedShop({ '/': home, '/find': find, '/login': () => SIGN_IN })
    const answer = await ask(await saved(shop), BEANS, cause === 'timed-out' ? { timeout: 4 } : {})
    expect(answer).toMatchObject({ status: 'failed', cause, reason: expect.stringMatching(reason), titles: [] })
    expect(shop.requests.join()).not.toMatch(/passed|POST \/login/)
  })

  test('with a refused connection says so', async () => {
    const shop = await seedShop({ '/': home })
    const schema = await saved(shop)
    shop.stop()
    const reason = expect.stringContaining('REFUSED')
    expect(await ask(schema, BEANS)).toMatchObject({ status: 'failed', cause: 'unreachable', reason })
  })

  test.each([
    ['a cut connection', (response) => response.destroy(), { cause: 'unreachable' }],
    [
      'an error without a body',
      (response) => response.writeHead(502).end(),
      { reason: expect.stringContaining('502') },
    ],
  ])('with %s says so', async (_, find, expected) => {
    expect(await ask(await serve({ '/': home(), '/find': find }), BEANS)).toMatchObject(expected)
  })
})

test.each([
  ['sign-in', () => ({ to: '/login' })],
  ['challenge', () => CHALLENGE],
  ['http-error', () => 500],
  ['no-form', () => page('<p>Closed for the winter')],
])('a first page that is no form fails as %s', async (cause, home) => {
  expect(await ask(await seedShop({ '/': home, '/login': () => SIGN_IN }), BEANS)).toMatchObject({
    status: 'failed',
    cause,
  })
})

test('the tab of a challenge is left open, and the others are closed', async () => {
  const shops = [await seedShop({ '/find': () => CHALLENGE }), await seedShop(), await seedShop({ '/': () => 500 })]
  const context = await newContext()
  await api.search(
    context,
    shops.map(({ origin }) => origin),
    BEANS,
  )
  expect(context.pages().map((tab) => tab.url())).toEqual([`${shops[0].origin}/find?q=bean&season=`])
})

test('a sign-in box beside the form or the results, or a search for "captcha", is no barrier', async () => {
  const aside =
    '<aside><form method=post><input name=u><input type=password name=p><button>Sign in</button></form></aside>'
  const shop = await seedShop({
    '/': () => `<header><form action=/find><input type=search name=q aria-label=Keyword></form></header>${aside}`,
    '/find': ({ q }) => page(aside, q === 'legume' ? list(seedsFor('bean'), null) : `<p>No results found for ${q}.`),
  })
  expect(await ask(shop, { Keyword: 'captcha' })).toMatchObject({ status: 'empty' })
  expect(await ask(shop, { Keyword: 'legume' })).toMatchObject({ titles: titlesFor('bean') })
})

describe('a form that has changed since it was saved', () => {
  async function changed(now: string) {
    let shown = form()
    const shop = await seedShop({
      '/': () => page(shown),
      '/find': ({ term, p }) =>
        page(
          shown,
          paged({ q: term, p }, (to) => link({ term, p: to })),
        ),
    })
    const schema = await saved(shop)
    shown = now
    return ask(schema, BEANS)
  }

  test('is searched by its new names', async () => {
    expect((await changed(form({}, { name: 'term' }))).titles).toEqual(titlesFor('bean'))
  })

  test('fails by the name of a field that is gone', async () => {
    const answer = await changed(`<form action=/find>${seasons()}<button>Search</button></form>`)
    expect(answer).toMatchObject({ status: 'failed', reason: 'The form has changed: “Keyword” is gone.', titles: [] })
  })
})

test('a condition that a redirect strips fails by name, and is not reported as applied', async () => {
  const find = (asked) => (asked.season ? { to: `/find?q=${asked.q}` } : page(form(asked), paged(asked)))
  const answer = await ask(await seedShop({ '/find': find }), SPRING_BEANS)
  expect(answer).toMatchObject({
    status: 'failed',
    cause: 'lost',
    reason: expect.stringContaining('Season'),
    titles: [],
  })
  expect(answer.conditions.Season.outcome).toBe('dropped')
})

test('a condition that the result page shows as unset is in doubt', async () => {
  const { conditions } = await ask(
    await seedShop({ '/find': ({ q }) => page(form({ q }), paged({ q })) }),
    SPRING_BEANS,
    { pages: 1 },
  )
  expect(conditions.Keyword).toMatchObject({ outcome: 'exact', confirmed: ['address', 'control', 'rows'] })
  expect(conditions.Season).toMatchObject({ outcome: 'approximated', confirmed: [], reasons: [{ code: 'not-shown' }] })
})

test.each([
  ['does nothing', '', 'no-answer'],
  ['gets an error', "fetch('/broken?q=' + q.value)", 'http-error'],
])('rows that were there before are not the results of a button that %s', async (_, script, cause) => {
  const home = () =>
    page(form({}, { tag: `onsubmit="event.preventDefault(); ${script}"` }), list(SEEDS.slice(0, 6), null))
  expect(await ask(await seedShop({ '/': home, '/broken': () => 500 }), BEANS)).toMatchObject({ cause, titles: [] })
})

test.each([
  [
    'says that it is not found',
    (response) =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(page('<h1>Nothing found</h1><p>No results here.')),
    'http-error',
  ],
  ['states results that it does not show', page('<h1>Search</h1><p>Showing 1–5 of 14 results</p>'), 'no-rows'],
  [
    'says "no results" because its request failed',
    page(
      `<p id=out></p><script>fetch('/broken' + location.search).then(() => out.append('No results found.'))</script>`,
    ),
    'http-error',
  ],
])('a page that %s is not called empty', async (_, find, cause) => {
  const site = await serve({ '/': page(form()), '/find': find, '/broken': (response) => response.writeHead(500).end() })
  expect(await ask(site, BEANS)).toMatchObject({ status: 'failed', cause })
})

test('a button that only changes the form has not found nothing', async () => {
  const tag = `onsubmit="this.append('Please choose a season'); return false"`
  expect(await ask(await seedShop({ '/': () => page(form({}, { tag })) }), BEANS)).toMatchObject({ cause: 'no-answer' })
})

test('a button that saves is not pressed for the next page', async () => {
  const next = () =>
    '<form method=post action=/save class=pagination><button rel=next class=next>Save and next</button></form>'
  const shop = await seedShop({ '/find': (asked) => page(form(asked), paged(asked, next)) })
  expect((await ask(shop, BEANS)).titles).toHaveLength(5)
  expect(shop.requests.join()).not.toContain('/save')
})

test('a failure on page 3 keeps pages 1 and 2', async () => {
  const shop = await seedShop({ '/find': (asked) => (asked.p === '3' ? 503 : page(form(asked), paged(asked))) })
  const answer = await ask(shop, BEANS)
  expect(answer).toMatchObject({ status: 'failed', pages: 2, reason: expect.stringMatching(/^Page 3 .*503/) })
  expect(answer.titles).toEqual(titlesFor('bean').slice(0, 10))
})

test('a pager that forgets the keyword adds no rows', async () => {
  const shop = await seedShop({
    '/find': (asked) =>
      page(
        form(asked),
        paged(asked, (p) => link({ p })),
      ),
  })
  expect(await ask(shop, BEANS)).toMatchObject({ cause: 'lost', titles: titlesFor('bean').slice(0, 5) })
})

test('a host that is not allowed is never asked, even at the end of a redirect', async () => {
  const other = await seedShop()
  const shop = await seedShop({ '/find': () => ({ to: `${other.origin}/find?q=bean` }) })
  const allows = (url: string) => new URL(url).origin === shop.origin
  expect(await ask(shop, BEANS, { allows })).toMatchObject({ cause: 'not-allowed' })
  expect(await ask(other, BEANS, { allows })).toMatchObject({ cause: 'not-allowed' })
  expect(other.requests).toEqual([])
})

test('an abort ends the run with the rows that it has', async () => {
  const stopping = new AbortController()
  const shop = await seedShop({
    '/find': (asked) => (asked.p ? void stopping.abort() : page(form(asked), paged(asked))),
  })
  const answer = await ask(shop, BEANS, { signal: stopping.signal })
  expect(answer).toMatchObject({ cause: 'aborted', titles: titlesFor('bean').slice(0, 5) })
})
