import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { parsePageSchemas } from '../../src/schema/parse.ts'
import { eventually } from '../support/eventually.ts'
import { downloadedBy } from '../support/extension.ts'
import { BOOK_FORM, exportedSchema, LOGIN_FORM, labelsIn, marksOn, SITE, useExtension } from '../support/popup.ts'

const { browser, answers, serve, click } = useExtension()
const BOOK_LABELS = ['Title', 'Author', 'Format']

test('a toolbar click reads a search page, highlights it and exports its schema', async () => {
  const demo = await startDemoServer()
  onTestFinished(() => demo.close())
  const page = await browser().open(`${demo.url}pagewright/`)
  const untouched = await page.content()
  const popup = await browser().clickToolbar(page)
  await eventually(() => labelsIn(popup)).toEqual(expect.arrayContaining(['Title', 'Author']))
  const labels = await labelsIn(popup)

  const highlight = popup.getByRole('button', { name: 'Highlight' })
  await highlight.click()
  await eventually(async () => new Set((await marksOn(page)).flatMap(({ tag }) => tag ?? [])).size).toBe(labels.length)
  await highlight.click()
  await eventually(() => page.content()).toBe(untouched)

  const file = await downloadedBy(popup, () => popup.getByRole('button', { name: 'Export JSON' }).click())
  const [schema] = parsePageSchemas(file.text)
  const exported = schema.forms.filter(({ kind }) => kind === 'search').flatMap(({ attributes }) => attributes)
  expect(file.name).toBe('127.0.0.1.formlens.json')
  expect(schema.url).toBe(page.url())
  expect(exported.map(({ label }) => label).sort()).toEqual(labels.sort())
})

test('the extension asks for three permissions, and sites cannot detect it', async () => {
  const page = await browser().open('src/extension/popup/index.html')
  const manifest = await page.evaluate(() => globalThis.chrome.runtime.getManifest())
  expect(manifest.permissions).toEqual(['activeTab', 'scripting', 'storage', 'unlimitedStorage', 'webRequest'])
  for (const key of ['host_permissions', 'content_scripts', 'web_accessible_resources', 'externally_connectable']) {
    expect(manifest).not.toHaveProperty(key)
  }
})

test('Copy puts the schema on the clipboard', async () => {
  const { popup } = await click(BOOK_FORM)
  await popup.getByRole('button', { name: 'Copy', exact: true }).click()
  await popup.getByRole('button', { name: 'Copied' }).waitFor()
  await popup.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus())
  await popup.keyboard.press('ControlOrMeta+V')
  expect(JSON.parse(await popup.locator('textarea').inputValue())).toEqual(await exportedSchema(popup))
})

test('the richest form comes first, and another kind can be opened as a search form', async () => {
  const siteSearch =
    '<form role="search"><input type="search" name="q" aria-label="Search the site"><button>Go</button></form>'
  const { popup } = await click(`${siteSearch}<hr>${LOGIN_FORM}<hr>${BOOK_FORM}`)
  await eventually(() => labelsIn(popup)).toEqual([...BOOK_LABELS, 'Search the site'])
  expect(await popup.getByText('Sign-in').isVisible()).toBe(false)

  await popup.getByText('Other forms').click()
  expect(await popup.getByText('Sign-in').isVisible()).toBe(true)
  await popup.getByRole('button', { name: 'Open as search form' }).click()
  await eventually(() => labelsIn(popup)).toContain('Username')
  expect((await exportedSchema(popup)).forms.map(({ kind }) => kind)).toEqual(['search', 'search', 'search'])
})

test('typed text, passwords and tokens are not in the export', async () => {
  serve(
    SITE,
    BOOK_FORM.replace('<h2>', '<input type="hidden" name="csrf_token" value="9f8e7d6c5b4a39281706"><h2>') + LOGIN_FORM,
  )
  const page = await browser().open(SITE)
  await page.fill('[name=title]', 'my private ailment')
  await page.fill('[name=password]', 'hunter2hunter2')
  const exported = JSON.stringify(await exportedSchema(await browser().clickToolbar(page)))
  expect(exported).toContain('csrf_token')
  expect(exported).not.toMatch(/ailment|hunter2|9f8e7d6c/)
})

test('a form in a closed shadow root is read', async () => {
  const { popup } = await click(
    `<book-search><template shadowrootmode="closed">${BOOK_FORM}</template></book-search><svg><g/></svg>`,
  )
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
})

test('Explain gives the template and the reasons of a group', async () => {
  const { popup } = await click(
    BOOK_FORM.replace('</h2>', '</h2><p>Year <input name=a size=4> – <input name=b size=4></p>'),
  )
  await popup.getByRole('tab', { name: 'Explain' }).click()
  await eventually(() => popup.locator('.group-list').innerText()).toMatch(
    /^Year\s+Range\s.*A dash or “to” stands between them/,
  )
})

test('Explain is reached by keyboard, and shows the expression, the listing, the rules and the reasons', async () => {
  const { page, popup } = await click(
    BOOK_FORM.replace('name="author"', 'name="author" aria-label="Written by"') + LOGIN_FORM,
  )
  const [search, login] = (await exportedSchema(popup)).forms
  await popup.getByRole('tab', { name: 'Schema' }).press('End')
  await popup.keyboard.press('ArrowLeft')
  const panel = () => popup.getByRole('tabpanel').innerText()
  await eventually(panel).toContain(search.expression)
  for (const text of ['[Author, text, {contains}]', 'It has search words', 'Declared as its label', '“Written by”']) {
    expect(await panel()).toContain(text)
  }

  await popup.getByRole('button', { name: 'Blocks and rows' }).click()
  const rowsDrawn = async () => (await marksOn(page)).filter(({ kind }) => kind === 'row').length
  await eventually(rowsDrawn).toBe(new Set(search.controls.map(({ row }) => row)).size)

  await popup.getByRole('combobox', { name: 'Form' }).selectOption('1')
  await eventually(panel).toContain('It has a password box')
  await eventually(rowsDrawn).toBe(new Set(login.controls.map(({ row }) => row)).size)
})

test('the method selector reads the page again by that method', async () => {
  // The element-based method looks only backwards for a label, so it misses those that follow their boxes.
  const { popup } = await click(`<form action="/search"><p><input id="t" name="t"> <label for="t">Title</label></p>
    <p><input id="a" name="a"> <label for="a">Author</label></p><button>Search</button></form>`)
  await eventually(() => labelsIn(popup)).toEqual(['Title', 'Author'])
  await popup.getByRole('tab', { name: 'Explain' }).click()
  await popup.getByRole('combobox', { name: 'Extraction method' }).selectOption('eb')
  await popup.getByRole('tab', { name: 'Schema' }).click()
  await popup.getByText('Read by another method than the default: EB').waitFor()
  await eventually(() => labelsIn(popup)).not.toEqual(['Title', 'Author'])
  await popup.getByRole('button', { name: 'Use the default' }).click()
  await eventually(() => labelsIn(popup)).toEqual(['Title', 'Author'])
})

test('a frame of another site is read once the user allows that site', async () => {
  await browser().consentTo('https://widget.test/*')
  serve('https://widget.test/', BOOK_FORM.replace('Title', 'ISBN'))
  serve('https://adverts.test/', LOGIN_FORM)
  const frames = ['adverts', 'widget'].map(
    (name) => `<iframe id="${name}" src="https://${name}.test/" width="400" height="260"></iframe>`,
  )
  const { page, popup } = await click(BOOK_FORM + frames.join(''))
  await popup.getByRole('button', { name: 'Allow widget.test' }).click()
  await eventually(() => labelsIn(popup)).toEqual([...BOOK_LABELS, 'ISBN', 'Author', 'Format'])

  const schema = await exportedSchema(popup)
  const ids = schema.forms.flatMap(({ controls }) => controls.map(({ id }) => id))
  expect(new Set(ids).size).toBe(ids.length)
  expect(schema.unreadFrames).toEqual(['https://adverts.test'])
  expect(schema.warnings.join()).toContain('adverts.test')
  expect(schema.warnings.join()).not.toContain('widget.test')
  const { controls, attributes, submission } = schema.forms[1]
  const references = [
    submission.submitter,
    ...submission.entries.map(({ control }) => control),
    ...attributes.flatMap(({ controls, members }) => [...controls, members[0].control]),
  ]
  expect(new Set(references)).toEqual(new Set(controls.map(({ id }) => id)))
  const [{ path, selector, index }] = controls
  expect(index).toBeNull()
  expect(await page.frameLocator(path[0].selector).locator(selector).getAttribute('name')).toBe('title')

  const overlays = () => page.frameLocator('#widget').locator('formlens-highlight').count()
  await popup.getByRole('button', { name: 'Highlight' }).click()
  await eventually(overlays).toBe(1)

  // With the popup closed, Esc in either frame clears both.
  await popup.close()
  await page.locator('[name=title]').press('Escape')
  await eventually(overlays).toBe(0)
})

test('text typed on one side of an allowed frame is cut from its echoes on the other', async () => {
  const echoing = BOOK_FORM.replace('<button>', '<input type="hidden" name="last"><button>')
  await browser().consentTo('https://echo.test/*')
  serve('https://echo.test/', echoing)
  const { page, popup: first } = await click(
    `${echoing}<iframe src="https://echo.test/" width="400" height="260"></iframe>`,
  )
  await first.getByRole('button', { name: 'Allow echo.test' }).click()
  await eventually(() => first.locator('.attribute-label').count()).toBe(6)
  await first.close()

  const frame = page.frameLocator('iframe')
  for (const [typedIn, echoedIn, text] of [
    [page, frame, 'quokka habitats'],
    [frame, page, 'wombat burrows'],
  ]) {
    await typedIn.locator('[name=title]').fill(text)
    await echoedIn.locator('[name=last]').evaluate((input, text) => input.setAttribute('value', text), text)
    await echoedIn.locator('h2').evaluate((heading, text) => heading.append(` like “${text}”`), text)
  }
  const schema = await exportedSchema(await browser().clickToolbar(page))
  expect(schema.forms).toHaveLength(2)
  expect(JSON.stringify(schema)).not.toMatch(/quokka|wombat/)
})

test('a page without a form, a protected page, a PDF and an error page each say why', async () => {
  const { popup } = await click('<p>Only prose.')
  await popup.getByRole('heading', { name: 'No form on this page' }).waitFor()

  answers.set(`${SITE}paper`, (route) => route.fulfill({ body: '%PDF-1.1', contentType: 'application/pdf' }))
  for (const [url, name] of [
    ['chrome://version/', 'The browser protects this page'],
    [`${SITE}paper`, 'This is a PDF'],
    [`${SITE}down`, 'This page did not load'],
  ]) {
    const page = await browser().context.newPage()
    await page.goto(url).catch(() => {})
    await (await browser().clickToolbar(page, url)).getByRole('heading', { name }).waitFor()
  }
})

test('a local file is read with file access, and says what to do without it', async () => {
  const path = join(browser().profile, 'saved.html')
  await writeFile(path, BOOK_FORM)
  const page = await browser().open(pathToFileURL(path).href)
  const popup = await browser().clickToolbar(page)
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)

  await browser().denyFileAccess()
  await (await browser().clickToolbar(page)).getByRole('heading', { name: 'No access to this page' }).waitFor()
})
