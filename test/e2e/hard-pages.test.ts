import { expect, test } from 'vitest'
import { MOST_CONTROLS, MOST_OPTIONS } from '../../src/page/capture/limits.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { numbers, outline, searchForm, searchForms } from '../support/summaries.ts'

const chromium = useBrowser()
const SEARCH = 'Title <input name="t"> Author <input name="a">'
const times = (count, make) => numbers(1, count).map(make).join('')

test('2,000 fields keep their labels', async () => {
  const rows = times(
    1000,
    (n) =>
      `<tr><td>Field ${n}<td><input name="a${n}"><td>Kind ${n}<td><select name="b${n}"><option>Any<option>New</select>`,
  )
  const [form] = searchForms(await chromium.extract(searchForm(`<table>${rows}</table>`)))
  expect(outline(form)).toEqual(numbers(1, 1000).flatMap((n) => [`Field ${n}: a${n}`, `Kind ${n}: b${n}`]))
})

test('past the limit of controls, a search form at the very end survives', async () => {
  const cart = (n) =>
    `<form method="post" action="/cart" hidden>${times(9, (k) => `<input type="hidden" name="h${k}" value="${n}">`)}<button>Buy</button></form>`
  const schema = await chromium.extract(times(MOST_CONTROLS / 10 + 50, cart) + searchForm(SEARCH))
  expect(searchForms(schema).map(outline)).toEqual([['Title: t', 'Author: a']])
  expect(schema.warnings).toEqual([expect.stringContaining('503 least likely')])
})

test('past the limit of options, the long list is cut and the short one is whole', async () => {
  const page = await chromium.open(
    searchForm(
      'Place <select name="p" style="width:99px;contain:strict;height:20px"></select> Size <select name="s"><option>S<option>L</select>',
    ),
  )
  await page.evaluate((count) => {
    document.querySelector('select').innerHTML = '<option>x'.repeat(count)
  }, MOST_OPTIONS + 10)
  await page.addScriptTag({ path: 'dist/page.js' })
  const read = await page.evaluate(() => {
    const { forms, warnings } = formlens.extract()
    return { warnings, counts: forms[0].controls.slice(0, 2).map(({ options }) => options.length) }
  })
  expect(read).toEqual({ counts: [MOST_OPTIONS - 2, 2], warnings: [expect.stringContaining('Lists were cut')] })
})

test('nesting 5,000 deep', async () => {
  const page = await chromium.open(searchForm(SEARCH))
  await page.evaluate(() => {
    let inner = document.querySelector('form')
    inner.remove()
    for (let depth = 0; depth < 5000; depth++) {
      const outer = document.createElement('div')
      // Chromium's own layout does not survive this many boxes.
      outer.style.display = 'contents'
      outer.append(inner)
      inner = outer
    }
    document.body.append(inner)
  })
  expect(searchForms(await extractFrom(page)).map(outline)).toEqual([['Title: t', 'Author: a']])
})

test('fields and forms named after DOM properties', async () => {
  const names =
    'parentNode parentElement firstChild nextSibling nodeType localName tagName getAttribute matches closest children childNodes shadowRoot assignedSlot querySelectorAll querySelector getBoundingClientRect checkVisibility previousElementSibling nextElementSibling textContent contains id action constructor __proto__'.split(
      ' ',
    )
  const shadowing =
    'title URL documentElement body defaultView characterSet createRange querySelectorAll getElementById baseURI createElement'.split(
      ' ',
    )
  const fields = names.map((name, at) => `<p>Field ${at} <input name="${name}"></p>`).join('')
  const schema = await chromium.extract(
    `<title>Shop</title><a href="/">Shop</a>${searchForm(fields)}${shadowing.map((name) => `<form name="${name}"></form>`).join('')}`,
  )
  expect(schema).toMatchObject({ title: 'Shop', url: 'https://site.test/' })
  expect(schema.forms.map(outline)).toEqual([names.map((name, at) => `Field ${at}: ${name}`)])
  expect(schema.forms[0].action).toBe('https://site.test/search')
})

test('a reading changes nothing in the page, and gives the same bytes twice', async () => {
  const page = await chromium.open(searchForm(`${SEARCH} <input type="range" name="r">`))
  await page.evaluate(() => {
    globalThis.changes = 0
    new MutationObserver((records) => {
      globalThis.changes += records.length
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  })
  expect(JSON.stringify(await extractFrom(page))).toBe(JSON.stringify(await extractFrom(page)))
  expect(await page.evaluate('changes')).toBe(0)
})

test.each([
  ['an empty page', ''],
  ['an SVG with a stray input', '<svg><input name="a"></input><select></select></svg>'],
])('%s has no search form', async (_, html) => {
  expect(searchForms(await chromium.extract(html))).toEqual([])
})
