import { expect, test } from 'vitest'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { choices, numbers, outline, searchForm, searchForms, select } from '../support/summaries.ts'

const chromium = useBrowser()
const SEARCH = 'Title <input name="t"> Author <input name="a">'
const FOUND = ['Title: t', 'Author: a']
const SIGN_IN = 'User <input name="u"> Password <input name="p" type="password"> <input type="submit" value="Sign in">'
const NEWSLETTER =
  '<h3>Newsletter</h3><input name="e" type="email" placeholder="Your e-mail"> <button>Subscribe</button>'
const facet = (caption, name, ...texts) =>
  `<div><h3>${caption}</h3>${texts.map((text, at) => `<div><label><input type="checkbox" name="${name}" value="${at}"> ${text} <span>(${at + 7})</span></label></div>`).join('')}<a href="/more">More</a></div>`
const RESULTS = numbers(1, 8)
  .map(
    (n) =>
      `<div style="height:90px"><input type="checkbox" name="pick" value="${n}"> <a href="/${n}">Book ${n}</a><p>by Writer ${n}</p><p>In print</p></div>`,
  )
  .join('')

test.each([
  [
    'no form',
    `<div>${SEARCH} <button>Search</button></div><footer style="margin-top:90px">${NEWSLETTER}</footer>`,
    [FOUND],
  ],
  [
    'no form, and a link for a button',
    `<div>${SEARCH} <a href="javascript:go()">Search</a></div><div style="margin-top:60px">${NEWSLETTER}</div>`,
    [FOUND],
  ],
  [
    'no form, beside a sign-in box',
    `<div style="display:flex;gap:40px"><div>${SEARCH} <button>Search</button></div><div>${SIGN_IN}</div></div>`,
    [FOUND],
  ],
  [
    'two searches without forms',
    `<header><input name="q" placeholder="Search the site"><button>Go</button></header><main>${SEARCH} <button>Search</button></main>`,
    [['Search the site: q'], FOUND],
  ],
  [
    'form= beyond another form',
    `<form id="f" action="/find">Title <input name="t"><button>Search</button></form><form method="post">${SIGN_IN}</form><p>Author <input name="a" form="f"></p>`,
    [FOUND],
  ],
  [
    'an empty form that owns by form=',
    '<form id="f" action="/find"></form>Title <input name="t" form="f"> Author <input name="a" form="f"> <button form="f">Search</button>',
    [FOUND],
  ],
  [
    'forms mis-nested in one table',
    `<table><form action="/find"><tr><td>Title<td><input name="t"><tr><td>Author<td><input name="a"><input type="submit" value="Search"></form><form method="post"><tr><td colspan="2">${SIGN_IN}</form></table>`,
    [FOUND],
  ],
  [
    'a page-wide form with a sign-in box',
    `<form method="post"><div>${SIGN_IN}</div><div>${SEARCH} <input type="submit" value="Search"></div></form>`,
    [FOUND],
  ],
  [
    'a page-wide form with a newsletter',
    `<form method="post"><div>${SEARCH} <input type="submit" value="Search"></div><div style="margin-top:70px">${NEWSLETTER}</div></form>`,
    [FOUND],
  ],
  [
    'a page-wide form with two searches',
    `<form method="post"><header><input name="q" placeholder="Search the site"><button>Go</button></header><main style="margin-top:120px">${SEARCH} <button>Search</button></main></form>`,
    [['Search the site: q'], FOUND],
  ],
  [
    'a page-wide form of three columns',
    `<form method="post"><table width="100%"><tr><td>Members<br>E-mail<br><input name="u"><br>Password<br><input type="password" name="p"><br><input type="submit" value="Login"><td>Title <input name="t"><br>Author <input name="a"><br><input type="submit" value="Go"><td>Newsletter<br><input name="n"><input type="submit" value="Join"></table></form>`,
    [FOUND],
  ],
  [
    'one form with two searches',
    `<form method="post"><p>${SEARCH} <button>Search books</button></p><p>Artist <input name="r"> Album <input name="l"> <button>Search music</button></p></form>`,
    [FOUND, ['Artist: r', 'Album: l']],
  ],
  [
    'a shadow root inside a drawing',
    `<svg width="600" height="200"><foreignObject width="600" height="200"><x-search><template shadowrootmode="open"><form>${SEARCH} <button>Search</button></form></template></x-search></foreignObject></svg>`,
    [FOUND],
  ],
  [
    'a long form with two buttons',
    searchForm(
      `<p>Title <input name="t"></p><button>Search</button><h3>More options</h3><p>Author <input name="a"></p>`,
    ),
    [FOUND],
  ],
  [
    'a sidebar beside results',
    `<div style="display:flex"><div style="width:240px">${facet('Format', 'f', 'Cloth', 'Paper')}<div style="height:200px"></div>${facet('Language', 'l', 'Czech', 'Welsh')}</div><div>${RESULTS}</div></div>`,
    [['Format: f', 'Language: l']],
  ],
  ['results inside the search form', searchForm(`<p>${SEARCH}</p>${RESULTS}`), [FOUND]],
  [
    'selects only',
    `<form action="/cars">Make ${select('m', 'Any', 'Ford', 'Kia')} Year ${select('y', 'Any', 2020, 2021)} <button>Find</button></form>`,
    [['Make: m', 'Year: y']],
  ],
  [
    'nested shadow roots',
    `<x-a><template shadowrootmode="open"><form action="/find"><p>Title <x-b><template shadowrootmode="open"><input name="t"></template></x-b></p><slot></slot><button>Search</button></form></template><p>Author <input name="a"></p></x-a>`,
    [FOUND],
  ],
  [
    'frames within frames',
    `<iframe width="900" height="300" srcdoc="<iframe width=800 srcdoc='<form>Title <input name=t> Author <input name=a><button>Search</button></form>'></iframe>"></iframe>`,
    [FOUND],
  ],
  [
    'a closed panel',
    searchForm(
      `${SEARCH}<div style="height:0;overflow:hidden">ISBN <input name="i"></div><details><summary>More</summary>${choices('checkbox', 'c', 'Used')}</details>`,
    ),
    [FOUND],
  ],
])('%s', async (_, html, wanted) => {
  expect(searchForms(await chromium.extract(html)).map(outline)).toEqual(wanted)
})

test('every selector and path leads to its own control', async () => {
  const page = await chromium.open(
    `<form><input id="x" name="a"><input id="x" name="a"><input name='b"c'><input id="1 2">${choices('radio', 'r', 'A', 'B')}</form>
    <div><template shadowrootmode="open"><input><p><input></p><input></template></div><iframe srcdoc="<input><input>"></iframe>`,
  )
  const controls = (await extractFrom(page)).forms.flatMap((form) => form.controls)
  const reached = await page.evaluate((list) => {
    const enter = (root, { via, selector }) =>
      root.querySelector(selector)[via === 'frame' ? 'contentDocument' : 'shadowRoot']
    const found = list.map(({ path = [], selector }) => [...path.reduce(enter, document).querySelectorAll(selector)])
    return { counts: found.map((elements) => elements.length), distinct: new Set(found.flat()).size }
  }, controls)
  expect(reached).toEqual({ counts: Array(11).fill(1), distinct: 11 })
  expect(controls.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5, null, null, null, null, null])
})

test('a frameset is read', async () => {
  const html = '<frameset cols="20%,80%"><frame src="menu.html"><frame src="find.html"></frameset>'
  const schema = await chromium.extract(html, {}, { files: { 'menu.html': 'Menu', 'find.html': searchForm(SEARCH) } })
  expect(schema.forms.map(outline)).toEqual([FOUND])
})

test("a frame that cannot be read is named, without its address's query", async () => {
  const files = { 'https://other.test/find?session=abc': searchForm(SEARCH) }
  const schema = await chromium.extract('<iframe src="https://other.test/find?session=abc"></iframe>', {}, { files })
  expect(schema).toMatchObject({
    forms: [],
    unreadFrames: ['https://other.test'],
    warnings: ['A frame could not be read: https://other.test'],
  })
})

test('a form that is not drawn is left out with a warning', async () => {
  const schema = await chromium.extract(`<div hidden>${searchForm(SEARCH)}</div>`)
  expect(schema).toMatchObject({ forms: [], warnings: [expect.stringContaining('not drawn')] })
})

test('a form can be taken for a search form against the verdict', async () => {
  const html = `<form method="post">${NEWSLETTER}</form>`
  expect((await chromium.extract(html)).forms[0].kind).toBe('subscribe')
  expect((await chromium.extract(html, { searchForms: [0] })).forms[0].kind).toBe('search')
})
