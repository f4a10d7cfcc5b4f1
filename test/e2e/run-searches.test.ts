import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { api, useSearching } from '../support/searching.ts'
import {
  form,
  items,
  link,
  list,
  PAGE_SIZE,
  page,
  paged,
  SEEDS,
  seasons,
  seedShop,
  seedsFor,
  titlesFor,
} from '../support/seed-shops.ts'

const { ask, saved, newPage } = useSearching()
const BEANS = { Keyword: 'bean' }
const SPRING_BEANS = { Keyword: 'bean', Season: 'Spring' }
const FEATURED = `<div id=out>${list(SEEDS.slice(0, 6), null)}</div>`

const rows = async ({ q = '', season = '' }) => {
  await sleep(200)
  return list(seedsFor(q, season))
}
const LOAD = `<script>const load = async (query = new URLSearchParams({ q: q.value, season: season.value })) =>
  out.innerHTML = await (await fetch('/rows?' + query)).text()</script>`
const scripted = (script: string) => form({}, { tag: `onsubmit="event.preventDefault(); ${script}"` })
const searches = ({ requests }) => requests.filter((request) => !request.includes('favicon'))

test('an address is read and searched in one tab, and a saved form goes straight to its results', async () => {
  const shop = await seedShop()
  const answer = await ask(shop, SPRING_BEANS)
  expect(answer).toMatchObject({ status: 'ok', total: 7, pages: 2, titles: titlesFor('bean', 'spring') })
  expect(answer.conditions.Season).toMatchObject({ outcome: 'exact', confirmed: ['address', 'control'] })
  const results = ['GET /find?q=bean&season=spring', 'GET /find?q=bean&season=spring&p=2']
  expect(searches(shop)).toEqual(['GET /', ...results])

  const schema = await saved(shop)
  shop.requests.length = 0
  expect((await ask(schema, SPRING_BEANS)).titles).toEqual(answer.titles)
  expect(searches(shop)).toEqual(results)
})

test('no result, and one', async () => {
  const shop = await seedShop()
  expect(await ask(shop, { Keyword: 'turnip' })).toMatchObject({ status: 'empty', titles: [] })
  expect(await ask(shop, { Keyword: 'Jade pea' })).toMatchObject({ status: 'ok', titles: ['Jade pea'] })
})

describe('results are waited for, and the rows before them are not taken, when they come', () => {
  const framed = (src: string) => `<iframe name=shown src="${src}" width=900 height=700></iframe>`
  const bare = (asked) => page(list(seedsFor(asked.q, asked.season)))
  const live = `<div role=search><label>Keyword <input type=search id=q oninput="later()"></label> ${seasons('', 'onchange=load()')}</div>
    <script>let timer; const later = () => { clearTimeout(timer); timer = setTimeout(() => load(), 400) }</script>`

  test.each(
    Object.entries({
      'by a request': { '/': () => page(scripted('load()'), FEATURED, LOAD) },
      'after a timer': { '/': () => page(scripted('setTimeout(() => load(), 700)'), FEATURED, LOAD) },
      'as one types, without a button': { '/': () => page(live, FEATURED, LOAD) },
      'after their page has loaded': {
        '/find': (asked) => page(form(asked), FEATURED, LOAD, '<script>setTimeout(() => load(), 300)</script>'),
      },
      'behind a page that asks to wait': {
        '/find': (asked) =>
          page(`<meta http-equiv=refresh content="1;/done?${new URLSearchParams(asked)}"><p>Searching…`),
        '/done': bare,
      },
      'in a new tab': { '/': () => page(form({}, { tag: 'action=/find method=post target=results' })) },
      'in a window that a script opens': {
        '/': () => page(scripted("window.open('/find?q=' + q.value + '&season=' + season.value)")),
      },
      'in a frame that the form names': {
        '/': () => page(form({}, { tag: 'action=/find method=post target=shown' }), framed('/featured')),
        '/featured': () => page(FEATURED),
      },
      'in the frame that holds the form': {
        '/': () => page(framed('/inner'), FEATURED),
        '/inner': () => page(form({}, { tag: 'action=/find method=post' })),
      },
    }),
  )('%s', async (_, routes) => {
    const answer = await ask(await seedShop({ '/rows': rows, ...routes }), SPRING_BEANS)
    expect(answer).toMatchObject({ status: 'ok', titles: titlesFor('bean', 'spring') })
    expect(answer.conditions).toMatchObject({ Keyword: { outcome: 'exact' }, Season: { outcome: 'exact' } })
  })

  test('in a frame of another origin', async () => {
    const inner = await seedShop({ '/': () => page(form({}, { tag: 'action=/find method=post' })) })
    const shop = await seedShop({ '/': () => page(framed(inner.origin)) })
    expect((await ask(shop, BEANS)).titles).toEqual(titlesFor('bean'))
  })

  test('beside a larger list that stays', async () => {
    const all = `<section><h2>Our range</h2>${list(SEEDS.slice(0, 12), null)}</section>`
    const shop = await seedShop({ '/': () => page(scripted('load()'), all, '<div id=out></div>', LOAD), '/rows': rows })
    expect((await ask(shop, SPRING_BEANS)).titles).toEqual(titlesFor('bean', 'spring'))
  })
})

test('a request that never ends does not hold up the results', async () => {
  const poll = "<script>fetch('/poll'); (function tick() { setTimeout(tick, 100) })()</script>"
  const shop = await seedShop({ '/poll': () => undefined, '/find': (asked) => page(form(asked), paged(asked), poll) })
  expect(await ask(shop, BEANS, { pages: 1 })).toMatchObject({ status: 'ok' })
})

test('an exact match that leads to its own page is the one record', async () => {
  const related = `<aside><h2>Others bought</h2>${list(SEEDS.slice(0, 3), null)}</aside>`
  const shop = await seedShop({
    '/find': () => ({ to: '/seed/29' }),
    '/seed/29': () =>
      page(`<h1>Jade pea</h1><p>${'A sweet and hardy pea for the late garden. '.repeat(8)}</p>`, related),
  })
  const { status, records } = await ask(shop, { Keyword: 'Jade pea' })
  expect([status, records]).toMatchObject(['ok', [{ title: 'Jade pea', url: `${shop.origin}/seed/29` }]])
})

describe('a keyword and a filter both hold with', () => {
  const links = (hrefOf, chosen = '') =>
    `<aside><h2>Narrow down</h2><h3>Season</h3><ul>${['Any', 'Spring', 'Autumn']
      .map((text) => [text, text === 'Any' ? '' : text.toLowerCase()])
      .map(([text, value]) => `<li ${value === chosen ? 'class=selected' : ''}><a href="${hrefOf(value)}">${text}</a>`)
      .join('')}</ul></aside>`
  const everywhere = (draw) => ({ '/': draw, '/find': draw })
  const found = ({ q, season }) => list(seedsFor(q, season))
  const script = `onsubmit="location = '/find?q=' + q.value; return false"`

  test('a form that a script hears, which takes the link along to spare a page', async () => {
    const shown = (asked) =>
      page(
        form(asked, { tag: 'action=/find onsubmit="this.by.value = 7"', more: '<input type=hidden name=by>' }),
        links((season) => `/find?season=${season}`, asked.season),
        paged(asked),
      )
    const shop = await seedShop({ '/': shown, '/find': shown })
    const answer = await ask(shop, SPRING_BEANS, { pages: 1 })
    expect(answer.titles).toEqual(titlesFor('bean', 'spring').slice(0, PAGE_SIZE))
    expect(searches(shop)).toEqual(['GET /', 'GET /find?q=bean&by=7&season=spring'])
  })

  test.each(
    Object.entries({
      'a menu that reloads the page and empties the box': everywhere((asked) =>
        page(
          `<form><input type=search name=q aria-label=Keyword value="${asked.q ?? ''}"><input type=hidden name=season><button>Search</button></form>`,
          `<div role=combobox tabindex=0 aria-label=Season aria-controls=m aria-expanded=false style="width:90px;border:1px solid" onclick="m.hidden=false">Season
        <div id=m role=listbox hidden><a role=option href="?season=spring">Spring</a><br><a role=option href="?season=autumn">Autumn</a></div></div>
        <script>document.forms[0].season.value = new URLSearchParams(location.search).get('season') ?? ''</script>`,
          found(asked),
        ),
      ),
      'links that keep the keyword of a posted form': everywhere((asked) =>
        page(
          form(asked, { tag: 'action=/find method=post', more: '' }),
          links((season) => `/find?season=${season}&q=${asked.q ?? ''}`, asked.season),
          found(asked),
        ),
      ),
      'links and a box that each forget the other': everywhere((asked) =>
        page(
          form(asked, { tag: script, more: '' }),
          links((season) => `/find?season=${season}`, asked.season),
          found(asked),
        ),
      ),
      'a filter in the path': Object.fromEntries(
        ['/', '/spring', '/autumn'].map((path) => [
          path,
          ({ q }) =>
            page(
              form({ q }, { tag: 'action=/', more: '' }),
              links((season) => `/${season}${q ? `?q=${q}` : ''}`, path.slice(1)),
              found({ q, season: path.slice(1) }),
            ),
        ]),
      ),
      'a list that submits its form as it changes': everywhere((asked) =>
        page(
          form(asked, { tag: 'action=/find method=post', more: seasons(asked.season, 'onchange=form.submit()') }),
          found(asked),
        ),
      ),
      'a list that reloads the form without searching': {
        '/': (asked) => page(form(asked, { more: seasons(asked.season, `onchange="location = '/?season=' + value"`) })),
      },
      'a facet in a second form': everywhere((asked) =>
        page(
          form(asked, { tag: 'action=/find method=post role=search', more: '' }),
          `<aside style="margin-top:200px"><form action=/find method=post><input type=hidden name=q value="${asked.q ?? ''}">${seasons(asked.season)}<button>Apply filters</button></form></aside>`,
          found(asked),
        ),
      ),
    }),
  )('%s', async (_, routes) => {
    const answer = await ask(await seedShop(routes), SPRING_BEANS)
    expect(answer).toMatchObject({ status: 'ok', titles: titlesFor('bean', 'spring') })
    expect(answer.conditions).toMatchObject({ Keyword: { outcome: 'exact' }, Season: { outcome: 'exact' } })
  })
})

describe('every row is read once through', () => {
  const slice = ({ q, p }) => items(seedsFor(q).slice((p - 1) * PAGE_SIZE, p * PAGE_SIZE)) || ' '
  const appending = (asked, total: number | null, rest: string) =>
    page(
      form(asked),
      list(seedsFor(asked.q).slice(0, PAGE_SIZE), total),
      `<script>let p = 1
      const more = async () => rows.insertAdjacentHTML('beforeend', await (await fetch('/slice?q=${asked.q}&p=' + ++p)).text())</script>`,
      rest,
    )

  test.each(
    Object.entries({
      'a posted pager': (asked) =>
        page(
          paged(
            asked,
            (p) =>
              `<form method=post class=pagination><input type=hidden name=q value=${asked.q}><button name=p value=${p}>Next page</button></form>`,
          ),
        ),
      'a pager that a script draws': (asked) =>
        asked.p
          ? paged(asked, (p) => `<nav class=pagination><a href="#" onclick="go(${p}); return false">Next</a></nav>`)
          : page(
              form(asked),
              `<div id=out></div><script>const go = async (p) => out.innerHTML = await (await fetch('/find?q=bean&p=' + p)).text(); go(1)</script>`,
            ),
      'a button that loads more': (asked) =>
        appending(asked, 14, '<button onclick="more(); if (p > 2) remove()">Load more</button>'),
      'an endless list': (asked) =>
        appending(
          asked,
          null,
          `<div id=end style="margin-top:600px">&nbsp;</div><script>new IntersectionObserver(([it]) => it.isIntersecting && more()).observe(end)</script>`,
        ),
      'a virtual list': ({ q }) =>
        page(
          `<p>14 results</p><div id=box style="height:400px;overflow:auto"><div style="height:1540px"><ul id=rows class=results style="position:relative;margin:0"></ul></div></div>
          <script>const all = ${JSON.stringify(seedsFor(q).map((seed) => items([seed]).replace('90px', '110px;overflow:hidden')))}
          box.onscroll = () => { const at = Math.floor(box.scrollTop / 110); rows.style.top = at * 110 + 'px'; rows.innerHTML = all.slice(at, at + 5).join('') }
          box.onscroll()</script>`,
        ),
      'a pager that goes round': (asked) =>
        page(
          form(asked),
          paged(asked, () => ''),
          link({ q: asked.q, p: (Number(asked.p ?? 1) % 3) + 1 }),
        ),
      'pages that list a row under two headings': (asked) => page(paged(asked).replace(/<li.*<\/li>/s, '$&$&')),
      'pages that overlap': ({ q, p = '1' }) =>
        page(
          list(seedsFor(q).slice(4 * Number(p) - 4, 4 * Number(p) + 2), 14),
          p === '3' ? '' : link({ q, p: Number(p) + 1 }),
        ),
    }),
  )('%s', async (_, find) => {
    const answer = await ask(await seedShop({ '/find': find, '/slice': slice }), BEANS)
    expect(answer).toMatchObject({ status: 'ok', titles: titlesFor('bean'), more: undefined })
  })
})

test('a field that a script draws when its panel opens is found, filled, and borne out by its column', async () => {
  const more = `<button type=button onclick="panel.innerHTML = panel.innerHTML ? '' : fields.innerHTML">More filters</button>
    <span id=panel></span><template id=fields>${seasons()}</template>`
  const send = `event.preventDefault(); fetch('/rows?q=' + q.value + '&s=' + season.selectedIndex).then((it) => it.text()).then((it) => out.innerHTML = it)`
  const cells = ({ title, season, price }) =>
    `<tr><td>${title}<td>${season === 'spring' ? 'Spring' : 'Autumn'}<td>$${price}.50`
  const shop = await seedShop({
    '/': () => page(form({}, { more, tag: `onsubmit="${send}"` }), '<div id=out></div>'),
    '/rows': ({ q, s }) =>
      `<table><tr><th>Name<th>Season<th>Price${seedsFor(q, ['', 'spring', 'autumn'][s]).map(cells).join('')}</table>`,
  })
  const { titles, conditions } = await ask(shop, SPRING_BEANS)
  expect(titles).toEqual(titlesFor('bean', 'spring'))
  expect(conditions.Season).toMatchObject({ outcome: 'exact', confirmed: ['control', 'rows'] })
})

test('the links of the footer are not the results of a page that found nothing in silence', async () => {
  const table = '<table><tr><th>Age<th>Name<th>Grower</table>'
  const credits = `<div class=footer>made by <a href="/tools/sower/about/">sower v1.2.3</a>
    (<a href="/tools/trowel/">trowel 2.39.1</a>) at 2027-01-04 23:13:11 +0000</div>`
  const shop = await seedShop({ '/find': (asked) => `<!doctype html>${form(asked)}${table}${credits}` })
  expect(await ask(shop, { Keyword: 'turnip' })).toMatchObject({ status: 'empty', titles: [] })
})

test('the count of the last page replaces the estimate of the first', async () => {
  const shop = await seedShop({
    '/find': (asked) => page(form(asked), paged(asked).replace('14 results', asked.p ? '$&' : 'About 30 results')),
  })
  expect(await ask(shop, BEANS)).toMatchObject({ status: 'ok', total: 14, titles: titlesFor('bean') })
})

test('the page limit is stated, with the address to go on from', async () => {
  const shop = await seedShop()
  const answer = await ask(shop, BEANS, { pages: 2 })
  expect(answer).toMatchObject({ status: 'ok', pages: 2, total: 14, titles: titlesFor('bean').slice(0, 10) })
  expect(answer.more).toEqual({ url: `${shop.origin}/find?q=bean&season=&p=3` })
  expect(shop.requests.join()).not.toContain('p=3')
})

test('a row of field and value is confirmed when the site folds it into one parameter and draws it blank', async () => {
  const row = `<p><select name=column><option value="">- column -<option>season<option>origin<option>colour</select>
    <select name=op><option value=exact>equals<option value=like>contains</select> <input name=value></p>`
  const shop = await seedShop({
    '/': () => page(form({}, { more: row })),
    '/find': ({ q, column, op, value, season__exact: season }) =>
      column
        ? { to: `/find?q=${q}&${column}__${op}=${value}` }
        : page(form({ q }, { more: row }), list(seedsFor(q, season))),
  })
  const { titles, conditions } = await ask(shop, { Keyword: 'bean', season: 'spring' })
  expect([titles, conditions.season.outcome]).toEqual([titlesFor('bean', 'spring'), 'exact'])
})

test('a menu that writes its choice among the keywords is confirmed', async () => {
  const menu = `<label>Season <select onchange="location = '/find?q=' + q.value + ' season:' + value">
    <option value="">Any<option value=spring>Spring<option value=autumn>Autumn</select></label>`
  const shop = await seedShop({
    '/': () => page(form({}, { more: menu })),
    '/find': ({ q }) => page(form({ q }, { more: menu }), list(seedsFor(...q.split(' season:')))),
  })
  expect((await ask(shop, { Keyword: 'bean', Season: 'Spring' })).titles).toEqual(titlesFor('bean', 'spring'))
})

test('an empty answer to a posted form that comes without the form is no failure', async () => {
  const shop = await seedShop({
    '/': () => page(form({}, { tag: 'action=/find method=post' })),
    '/find': () => page(list([])),
  })
  expect(await ask(shop, { Keyword: 'turnip' })).toMatchObject({ status: 'empty' })
  expect(shop.requests.filter((request) => request.startsWith('POST'))).toHaveLength(1)
})

describe('a filter that is drawn only once it is added', () => {
  const adding = `<script>const draw = (name) => more.innerHTML = name === 'Season' ? ${JSON.stringify(seasons())} : ''</script>`
  const MENUS = {
    'a select': `<label>Add filter <select onchange="draw(value); value = ''"><option><option>Origin<option>Season</select></label>`,
    'a button': `<button type=button onclick="names.hidden = !names.hidden">添加筛选</button>
      <ul id=names hidden onclick="draw(event.target.textContent); hidden = true"><li>Origin</li><li>Season</li></ul>`,
  }
  const shopWith = (menu: string) => {
    const own = (asked = {}) => form(asked, { tag: 'action=/find method=post', more: `<p id=more></p><p>${menu}</p>` })
    return seedShop({ '/': () => page(own(), adding), '/find': ({ q, season }) => page(list(seedsFor(q, season))) })
  }

  test.each(Object.entries(MENUS))('from %s is asked by its name', async (_, menu) => {
    const { titles } = await ask(await shopWith(menu), { Keyword: 'bean', Season: 'Spring' })
    expect(titles).toEqual(titlesFor('bean', 'spring'))
  })

  test('is added again for a form that was saved with it', async () => {
    const shop = await shopWith(MENUS['a select'])
    const tab = await newPage()
    await tab.goto(shop.origin)
    await tab.getByLabel('Add filter').selectOption('Season')
    const { titles } = await ask(await api.extract(tab), { Keyword: 'bean', Season: 'Spring' })
    expect(titles).toEqual(titlesFor('bean', 'spring'))
  })
})

test('a box and a form that applies a filter to the same page are asked together', async () => {
  const forms = ({ q = '', season = '' }) => `${form({ q }, { more: '' })}<hr>
    <form action=/find><label>Sowing time <input name=season value="${season}"></label> <button>Apply</button></form>`
  const shop = await seedShop({ '/': () => page(forms({})), '/find': (asked) => page(forms(asked), paged(asked)) })
  expect((await ask(shop, { Keyword: 'bean', 'Sowing time': 'spring' })).titles).toEqual(titlesFor('bean', 'spring'))
})
