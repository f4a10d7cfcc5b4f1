import { afterAll, beforeAll, expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults, ExtensionBrowser } from '../support/extension.ts'
import { serve } from '../support/loopback.ts'

const HOTELS = `<!doctype html><html lang=en><title>Hotels</title><form action=/find>
<p><label>Destination <input name=city></label>
<p><label>Check-in <input type=date name=in></label> <label>Check-out <input type=date name=out></label>
<p><label>Rooms <select name=rooms><option>1<option>2<option>3</select></label>
<p><label>Stars <select name=stars><option value="">Any<option>4 stars<option>5 stars</select></label>
<p><label><input type=checkbox name=breakfast checked> Breakfast included</label>
<p><button>Search hotels</button></form>`

let browser: ExtensionBrowser
beforeAll(async () => {
  browser = await ExtensionBrowser.launch()
})
afterAll(() => browser?.close())

test('the plan shows what is sent unasked, and a stay that ends before it starts is not searched', async () => {
  const { origin } = await serve({ '/': HOTELS })
  const popup = await browser.clickToolbar(await browser.open(`${origin}/`))
  await popup.getByRole('tab', { name: 'Unified' }).click()
  await popup.locator('.save-card button.primary').click()
  await popup.locator('[data-key=check-in] input').fill('2027-03-09')
  await eventually(() => popup.locator('.plan-presets').innerText()).toMatch(
    /^Also sent\s+Rooms 1\s+Breakfast included ☑\s*$/,
  )

  const checkOut = popup.locator('[data-key=check-out]')
  await checkOut.locator('input').fill('2027-03-08')
  await eventually(() => checkOut.getByRole('alert').innerText()).toBe('“Check-out” is before “Check-in”')
  expect(await popup.getByRole('button', { name: 'Search all' }).count()).toBe(0)
  expect(await popup.getByRole('button', { name: 'Fill this page' }).isDisabled()).toBe(true)
  expect(await accessibilityFaults(popup)).toEqual([])

  await checkOut.locator('input').fill('2027-03-10')
  await eventually(() => popup.getByRole('button', { name: 'Search all' }).isEnabled()).toBe(true)
})
