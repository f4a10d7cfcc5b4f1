import { describe, expect, test } from 'vitest'
import { siteOf } from '../../src/query/site-of.ts'
import { extractFrom } from '../support/browser.ts'
import { serve } from '../support/loopback.ts'
import { useSearchRuns } from '../support/search-runs.ts'
import { BOX, CHIPS, facets, LIVE_FACETS, shop } from '../support/shops.ts'

const runs = useSearchRuns()

async function saved(html: string) {
  const server = await serve({ '/': html, '/find': 'Found by the box', '/narrow': 'Found by the facets' })
  const page = await runs.own.browser.open(server.origin)
  const site = siteOf(await extractFrom(page))
  await page.close()
  return { server, site }
}

/** Returns the text of the page that it ends on. */
async function run(site, values) {
  const { tab, outcome } = await runs.search(site, values)
  expect(outcome).toBe('searched')
  const text = await tab.getByText(/^Found/).innerText()
  await tab.close()
  return text
}

describe('the extension', () => {
  test('sets live facets and the box, and presses its button', async () => {
    const { site } = await saved(LIVE_FACETS)
    expect(await run(site, ['Search teas=oolong', 'Kind=Green', 'Origin=India'])).toContain('Found oolong,true,in')
  })

  test('presses the button of the form that was filled', async () => {
    const { site, server } = await saved(shop(BOX, facets({ form: 'action=/narrow method=post' })))
    expect(await run(site, ['Kind=Green'])).toContain('Found by the facets')
    expect(server.requests.filter((request) => /find|narrow/.test(request))).toEqual(['POST /narrow'])
  })

  test('clicks a chip among the fields of a form, and then its button', async () => {
    const chips = CHIPS.replace("out.append('Found ' + event.target.textContent)", 'c.value = event.target.textContent')
    const inside = `<p><input type=hidden name=c id=c>${chips.replaceAll('<button', '<button type=button')}<button>`
    const { site, server } = await saved(shop(BOX.replace('<button>', inside)))
    await run(site, ['Search teas=oolong', 'Colour=Black'])
    expect(server.requests).toContain('GET /find?q=oolong&c=Black')
  })

  test('clicks a chip once, and not the same word outside its list', async () => {
    const { site } = await saved(shop(CHIPS))
    expect(await run(site, ['Colour=Black'])).toMatch(/Found Black(?!Found)/)
  })
})
