// Marks go with what the page hides or leaves, and come back with what it draws again.
import { expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { expectMarkOn, tagsOn, useHighlight } from '../support/highlight.ts'
import { BOOK_FORM, marksOn } from '../support/popup.ts'

const { click, highlight } = useHighlight()

const ALL = ['1', '2', '3']

test.each([
  ['a folded <details>', 'panel.open = false'],
  ['visibility', 'panel.style.visibility = "hidden"'],
  ['opacity', 'panel.style.opacity = 0'],
  ['no height', 'panel.style.cssText = "height: 0; overflow: hidden"'],
  ['content-visibility', 'panel.style.contentVisibility = "hidden"'],
  ['a style sheet', 'document.styleSheets[0].insertRule("#panel { visibility: hidden }")'],
])('marks go with a panel that is hidden by %s, and come back', async (_, hide) => {
  const { page } = await highlight(`<style></style><form><label>Title <input name="title"></label>
    <details id="panel" open><summary>More</summary>Author <input name="author"><p><label>ISBN <input name="isbn"></label></p>
    </details><button>Search</button></form>`)
  await eventually(() => tagsOn(page)).toEqual(ALL)
  await page.evaluate(`void (${hide})`)
  await eventually(async () => (await marksOn(page)).map(({ tag }) => tag)).toEqual(['1', '1'])
  await page.evaluate('panel.open = true, panel.style.cssText = "", document.querySelector("style").textContent = " "')
  await eventually(() => tagsOn(page, 'label')).toEqual(ALL)
})

const nameless = (labels: string[]) =>
  `<form>${labels.map((label) => `<span>${label}</span><input><br>`).join('')}<button>Search</button></form>`

const prompts = (labels: string[]) =>
  `<form>${labels.map((label) => `<p><input placeholder="${label}"></p>`).join('')}<button>Search</button></form>`

const generated = (labels: string[], run: number) =>
  `<form>${labels
    .map(
      (label, at) => `<p><label for="r${run}${at}">${label}</label><input id="r${run}${at}" name="f${run}${at}"></p>`,
    )
    .join('')}<button>Search</button></form>`

const LABELS = ['Title', 'Author', 'ISBN']
const REORDERED = ['Series', 'Author', 'ISBN', 'Title']

const draw = (page, html: string) => page.evaluate((html) => (document.querySelector('main').innerHTML = html), html)

test.each([
  ['names', BOOK_FORM, `<p>3 results</p><div>${BOOK_FORM}</div>`, 1],
  ['labels alone, after a new field', nameless(LABELS), nameless(['Series', ...LABELS]), 2],
  ['prompts, in another order', prompts(LABELS), prompts(REORDERED), 1],
  ['generated names', generated(LABELS, 1), generated(['Series', ...LABELS], 2), 2],
  ['names, beside a hidden twin', BOOK_FORM, `<div hidden>${BOOK_FORM}</div><br>${BOOK_FORM}`, 3],
])('fields that are drawn again are found by %s', async (_, before, after, author) => {
  const { page } = await highlight(`<main style="margin: 40px">${before}</main>`)
  const labelled = await tagsOn(page, 'label')
  await draw(page, '<p>Loading…</p>')
  await eventually(() => marksOn(page)).toEqual([])
  await draw(page, after)
  await expectMarkOn(page.locator('input').nth(author), '2')
  expect(await tagsOn(page)).toEqual(ALL)
  expect(await tagsOn(page, 'label')).toEqual(labelled)
})

test('facets are found again though their counts change and one has gone', async () => {
  const facets = (counts: Record<string, number>) =>
    `<form><input name="q" placeholder="Search"><fieldset><legend>Country</legend>${Object.entries(counts)
      .map(([text, count]) => `<div><label><input type="checkbox"> ${text} (${count})</label></div>`)
      .join('')}</fieldset><button>Search</button></form>`
  const { page } = await highlight(`<main>${facets({ India: 12, Japan: 7, Kenya: 3 })}</main>`)
  await draw(page, `<p>Fewer</p>${facets({ Japan: 2, Kenya: 1 })}`)
  await expectMarkOn(page.getByRole('checkbox').first(), '2')
  expect((await marksOn(page)).filter(({ kind, tag }) => kind === 'control' && tag === '2')).toHaveLength(2)
})

test('a page that was drawn again before the click, with its whole body, is marked and pointed at', async () => {
  const { page, popup } = await click(BOOK_FORM)
  await popup.getByText('Author', { exact: true }).waitFor()
  const replace = (html: string) => page.evaluate((html) => (document.documentElement.innerHTML = html), html)
  await replace(`<div style="height: 2500px"></div>${BOOK_FORM}`)
  await popup.getByText('Author', { exact: true }).hover()
  await expectMarkOn(page.locator('[name=author]'), '2')
  expect(await page.evaluate('scrollY')).toBeGreaterThan(1000)
  await replace(`<div style="height: 2400px"></div>${BOOK_FORM}`)
  await expectMarkOn(page.locator('[name=author]'), '2')
})

test('a component with a shadow root is found again', async () => {
  const { page } = await highlight(`<main><x-search></x-search></main><script>
    customElements.define('x-search', class extends HTMLElement {
      connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = \`${BOOK_FORM}\` } })</script>`)
  await draw(page, '<p>Again</p><x-search></x-search>')
  await expectMarkOn(page.locator('[name=author]'), '2')
})

test('the next view gets no marks, though it uses the same elements, and going back brings them back', async () => {
  const { page } = await highlight(`<main>${nameless(LABELS)}</main>`)
  const show = (labels: string[]) =>
    page.evaluate((labels) => {
      for (const [at, span] of [...document.querySelectorAll('span')].entries()) span.firstChild.nodeValue = labels[at]
    }, labels)
  await show(['Customer', 'City', 'Phone'])
  await eventually(() => marksOn(page)).toEqual([])
  await show(LABELS)
  await eventually(() => tagsOn(page, 'label')).toEqual(ALL)
})

test('another form at another address gets no marks for a field in common', async () => {
  const { page } = await highlight(`<main>${nameless(LABELS)}</main>`)
  await page.evaluate('history.pushState(null, "", "/films")')
  await draw(page, nameless(['Title', 'Director', 'Year']))
  await eventually(() => marksOn(page)).toEqual([])
  await page.evaluate('history.pushState(null, "", "/results?title=a")')
  await draw(page, nameless(LABELS))
  await eventually(() => tagsOn(page)).toEqual(ALL)
})

test('a field keeps its mark as its prompt rotates, and as its label makes way for typing', async () => {
  const { page } = await highlight(`<form><p><input placeholder="Search for shoes"></p>
    <p><label for="city">City</label><input id="city"></p><button>Search</button></form>`)
  await page.locator('#city').fill('Oslo')
  await page.evaluate(() => {
    document.querySelector('input').placeholder = 'Search for hats'
    document.querySelector('label').remove()
  })
  await expectMarkOn(page.locator('#city'), '2')
  expect(await tagsOn(page)).toEqual(['1', '2'])
})
