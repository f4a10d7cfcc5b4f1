import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formlens } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'
import { downloadedBy } from '../support/extension.ts'
import { exportedSchema, labelsIn, useExtension } from '../support/popup.ts'
import { button, importText, openWorkbench, rowTitles, workbenchBeside } from '../support/workbench.ts'

// What release 0.1 stored and exported after saving these pages, one file and some corrections. Never regenerate it.
const fixture = (name: string) => JSON.parse(readFileSync(`test/fixtures/profile-v1/${name}.json`, 'utf8'))
const [PAGES, DATABASE, EXPORT] = ['pages', 'indexeddb', 'export'].map(fixture)

const { browser, serve } = useExtension()

/** Puts the database back as it was dumped, and opens the workbench on it. */
async function upgraded(dump = DATABASE) {
  const page = await browser().open('manifest.json')
  await page.evaluate(async ({ name, version, stores }) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve))
    const opening = indexedDB.open(name, version)
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, keys, values } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath })
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index)
        for (const [at, value] of values.entries()) store.put(value, keyPath ? undefined : keys[at])
      }
    }
    await new Promise((resolve) => (opening.onsuccess = resolve))
    opening.result.close()
  }, dump)
  const workbench = await openWorkbench(browser())
  await eventually(() => rowTitles(workbench)).toHaveLength(5)
  return workbench
}

const download = async (page, name: string) =>
  JSON.parse((await downloadedBy(page, () => button(page, name).click())).text)
const fieldsOf = (attributes, sites) =>
  attributes.map(({ members }) =>
    members.map(({ site, attribute }) => sites[site].schema.attributes[attribute].label).sort(),
  )
const follow = (page, name: string | RegExp) => page.getByRole('link', { name }).first().click()

test('a profile of release 0.1 opens whole, and its export adds nothing to it', async () => {
  const page = await upgraded()
  await importText(page, JSON.stringify(EXPORT))
  await page.getByText('Added 0 sites to the library, and updated 5').waitFor()
  expect(await download(page, 'Export library')).toEqual(EXPORT)
  await page.getByRole('link', { name: 'Trackers 2' }).waitFor()
  await follow(page, /HowNet/)
  await page.getByText('HowNet is loaded').waitFor()
})

test('a match that release 0.1 stored holds when its other side is relabelled', async () => {
  const page = await upgraded()
  await follow(page, /Inkwell/)
  await page.getByLabel('Label of Zorblat').fill('Wibble')
  await page.keyboard.press('Enter')
  await page.locator('.corrected').waitFor()
  await follow(page, /^Books/)
  const { attributes, sites } = await download(page, 'Export JSON')
  expect(fieldsOf(attributes, sites)).toContainEqual(['Quux', 'Wibble'])
})

test('the command takes the export of release 0.1 with its corrections', async () => {
  const { stdout } = await formlens(['unify', '--domain', 'books', 'test/fixtures/profile-v1/export.json'])
  const { attributes, sites } = JSON.parse(stdout)
  const fields = fieldsOf(attributes, sites)
  expect(fields).toEqual(expect.arrayContaining([['Quux', 'Zorblat'], ['出版社']]))
  expect(fields.flat()).not.toContain('Autor')
})

test('a library that an impossible time had locked opens again', async () => {
  const page = await upgraded(JSON.parse(JSON.stringify(DATABASE).replace(/"readAt":\d+/, '"readAt":1e18')))
  await importText(page, JSON.stringify(await download(page, 'Export library')))
  await page.getByText('updated 5').waitFor()
})

test('a database of version 2 opens whole, and its label and match hold in the popup', async () => {
  const dump = JSON.parse(readFileSync('test/fixtures/profile-v2/indexeddb.json', 'utf8'))
  const workbench = await upgraded(dump)
  const stored = dump.stores.find(({ name }) => name === 'sites').values.map(({ site }) => site)
  expect(new Set((await download(workbench, 'Export library')).sites)).toEqual(new Set(stored))

  const url = 'https://books.test/find?ref=nav'
  serve(url, PAGES[url])
  const popup = await browser().clickToolbar(await browser().open(url))
  await eventually(() => labelsIn(popup)).toEqual(['Title', 'Author', 'Wibble', 'Format'])
  expect((await exportedSchema(popup)).forms[0].attributes[2]).toMatchObject({ label: 'Wibble', corrected: ['label'] })
  await button(popup, 'Correct Wibble').click()
  await popup.getByLabel('Label of Zorblat').fill('Series')
  await popup.keyboard.press('Enter')
  await popup.getByText('Saved in your library').waitFor()

  const later = await workbenchBeside(popup)
  await follow(later, /^Books/)
  const { attributes, sites } = await download(later, 'Export JSON')
  expect(fieldsOf(attributes, sites)).toContainEqual(['Quux', 'Series'])
})

test('its sites are known on their pages and result pages, and keep the name that they are given there', async () => {
  const workbench = await upgraded()
  const books = PAGES['https://books.test/find?ref=nav']
  const results = books.replace('name=title', 'name=title value=Emma').replace('<option>Hard', '<option selected>Hard')
  const pages = Object.entries({ ...PAGES, 'https://books.test/results?title=Emma&format=Hardcover': results })
  for (const [at, [url, html]] of pages.entries()) {
    serve(url, html as string)
    const popup = await browser().clickToolbar(await browser().open(url))
    await popup.getByRole('tab', { name: 'Unified' }).click()
    await button(popup, 'Saved').waitFor()
    const name = popup.getByLabel('Name of this site')
    expect(await name.inputValue()).toBe(html === results ? 'Site 0' : '')
    await name.fill(`Site ${at}`)
    await button(popup, 'Save to library').click()
    await button(popup, 'Saved').waitFor()
    await popup.locator('.search-site').getByText(`Site ${at}`).waitFor()
    await browser().disconnectPopups()
  }
  await eventually(() => rowTitles(workbench)).toEqual(['Shelf', 'Site 3', 'Site 2', 'Site 1', 'Site 4'])
}, 120_000)
