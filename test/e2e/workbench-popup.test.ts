import { expect, onTestFinished, test } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { eventually } from '../support/eventually.ts'
import { ExtensionBrowser } from '../support/extension.ts'
import { statesIn, titlesIn } from '../support/merged-table.ts'
import { LOOPBACK } from '../support/search-runs.ts'
import { button, fieldLabels, openWorkbench } from '../support/workbench.ts'

test('three sites saved in the popup, one Chinese, have their unified form after a restart', async () => {
  const demo = await startDemoServer()
  const browser = await ExtensionBrowser.launch()
  onTestFinished(async () => {
    await browser.close()
    await demo.close()
  })
  for (const slug of ['pagewright', 'foxed-folio', 'moxiang']) {
    const popup = await browser.clickToolbar(await browser.open(`${demo.url}${slug}/`))
    await popup.getByRole('tab', { name: 'Unified' }).click()
    await button(popup, 'Save to library').click()
    await button(popup, 'Saved').waitFor()
  }

  await browser.restart()
  const page = await openWorkbench(browser)
  await page.getByRole('link', { name: 'Books 3' }).click()
  await eventually(() => fieldLabels(page)).toEqual(
    expect.arrayContaining(['Title', 'Author', 'Publisher', 'Format', 'Price']),
  )

  await page.getByLabel('Author', { exact: true }).fill('Austen')
  await page.getByLabel('Hardcover').check()
  await browser.consentTo(LOOPBACK)
  await button(page, 'Search all').click()
  await eventually(() => statesIn(page)).toEqual(Array(3).fill('1 result'))
  expect(await titlesIn(page)).toEqual(['Emma'])

  await page.goBack()
  await page.getByRole('tab', { name: 'Matches' }).click()
  await page.locator('.match-table').waitFor()
  const column = (await page.locator('thead th').allTextContents()).findIndex((text) => text.startsWith('Author'))
  expect(await page.locator(`tbody td:nth-child(${column + 1})`).allTextContents()).toEqual([
    'Author',
    'Author',
    '作者',
  ])
})
