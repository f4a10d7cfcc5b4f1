import { describe, expect, test } from 'vitest'
import { buildRequest, buildRequests } from '../../src/query/build-request.ts'
import { exportSource } from '../../src/query/export/export-source.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { parsePageSchemas } from '../../src/schema/parse.ts'
import { unify } from '../../src/unify/unify.ts'
import { ORIGIN, useBrowser } from '../support/browser.ts'
import { formlens, labelsOf, records, tempFolder } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'
import { BOX, facets, HEADER_AND_MAIN, LINK_FACETS, LIVE_FACETS, SORT, shop } from '../support/shops.ts'

const { extract } = useBrowser()

const labelsIn = ({ attributes }) => attributes.map(({ label }) => label)
const sitesIn = (page, options = {}) => unify([page], options).sites.map(({ schema }) => labelsIn(schema))
const sent = (page, ...values: string[]) => {
  const { url, replay } = buildRequest(page, values)
  return `${replay} ${url.replace(ORIGIN, '')}`
}

test('live facets and the box beside them are one interface', async () => {
  const page = await extract(LIVE_FACETS)
  expect(page.forms.map(labelsIn)).toEqual([['Kind', 'Origin', 'Search teas']])
  expect(page.forms[0].attributes[1].values).toEqual(['India', 'Kenya'])
  expect(buildRequest(page, ['Search teas=oolong', 'Kind=Green']).replay).toBe('browser')
})

describe('a box, facets and a sort menu in three <form>s', () => {
  const read = async (more = {}) => parsePageSchemas(JSON.stringify(await extract(shop(BOX, facets(more), SORT))))[0]

  test('are one site, whose members name their own forms', async () => {
    const page = await read()
    const unified = unify([page])
    expect(sitesIn(page)).toEqual([['Search teas', 'Sort by', 'Kind', 'Origin']])
    const named = unified.attributes.flatMap(({ members }) =>
      members.map(({ form, attribute }) => page.forms[form].attributes[attribute].label),
    )
    expect(named.sort()).toEqual(['Kind', 'Origin', 'Search teas', 'Sort by'])
    const [{ request }] = buildRequests(unified, ['Search teas=a', 'Origin=Kenya'])
    expect(request.url).toBe(`${ORIGIN}/find?q=a&origin=ke`)
  })

  test('take a correction by the form that the attribute stands in', async () => {
    const page = await read()
    const form = page.forms.findIndex(({ joins }) => joins)
    const { attributes } = unify([page], { corrections: [{ url: page.url, form, attribute: 1, key: 'land' }] })
    expect(attributes.find(({ key }) => key === 'land').members).toMatchObject([{ form, attribute: 1 }])
  })

  test('are asked in one address, and only those that are asked are sent', async () => {
    const page = await read()
    expect(sent(page, 'Search teas=a b', 'Kind=Green', 'Sort by=Price')).toBe(
      'url /find?q=a+b&sort=price&kind=green&origin=',
    )
    expect(sent(page, 'Kind=Black')).toBe('url /find?kind=black&origin=')
    expect(sent(page, 'Search teas=a')).toBe('url /find?q=a')
    expect(buildRequest(page, ['Search teas=a']).plan).toHaveLength(1)
  })

  test('let the box supply the copy of the query that the facets pass on', async () => {
    const page = await extract(
      shop(BOX, facets({ hidden: '<input type=hidden name=q value=assam>' })),
      {},
      { url: `${ORIGIN}/find?q=assam` },
    )
    expect(sent(page, 'Search teas=a', 'Kind=Green')).toBe('url /find?q=a&kind=green&origin=')
  })

  test.each([
    ['another address', { form: 'action=/narrow' }],
    ['POST', { form: 'action=/find method=post' }],
  ])('do not replay together where the facets go by %s', async (_, more) => {
    const page = await read(more)
    const values = ['Search teas=a', 'Kind=Green']
    expect(buildRequest(page, values)).toMatchObject({ replay: 'browser', reason: expect.stringContaining('“Kind”') })
    expect(() => exportSource('curl', siteOf(page), values)).toThrow('“Kind”')
    expect(buildRequest(page, ['Kind=Green']).replay).toBe(more.form.includes('post') ? 'post' : 'url')
  })

  test('are each rehearsed', async () => {
    const meddles = '<script>document.forms[1].addEventListener("formdata", (e) => e.formData.set("sig", "1"))</script>'
    const { origin } = await serve({ '/': shop(BOX, SORT.replace('</form>', '<button>Go</button></form>')) + meddles })
    const [page] = (await records('extract', [origin])).pages
    expect(page.forms).toHaveLength(1)
    expect(buildRequest(page, ['Search teas=a']).replay).toBe('url')
    expect(buildRequest(page, ['Search teas=a', 'Sort by=Price']).replay).toBe('browser')
  })
})

test('a lone sort menu is no site of its own', async () => {
  expect(sitesIn(await extract(shop(BOX, SORT)))).toEqual([['Search teas', 'Sort by']])
})

describe('a box in the header and the form of the page', () => {
  test('stay two forms, and are one site', async () => {
    const page = await extract(HEADER_AND_MAIN)
    expect(page.forms.map(labelsIn)).toEqual([['Search'], ['Applicant', 'District']])
    for (const options of [{}, { domain: 'permits' }])
      expect(sitesIn(page, options)).toEqual([['Applicant', 'District']])
    expect([sent(page), sent(page, 'District=North'), sent(page, 'Search=a')]).toEqual([
      'url /permits?a=&d=',
      'url /permits?a=&d=North',
      'url /everything?q=a',
    ])
  })

  test('are told apart by the labels given to the command', async () => {
    const cwd = tempFolder({ 's.json': JSON.stringify(await extract(HEADER_AND_MAIN)) })
    const run = (...words: string[]) => formlens(words, { cwd })
    expect(JSON.parse((await run('request', 's.json', 'District=North')).stdout).url).toContain('/permits?')
    expect((await run('export', 'curl', 's.json', 'Search=a')).stdout).toContain('/everything?q=a')
    expect((await run('export', 'tool', 's.json')).stdout).toContain('District')
    expect((await run('request', 's.json', 'Search=a', 'District=North')).stderr).toMatch(
      /Form 0 has .*Search.*Form 1 has .*District/,
    )
  })
})

test('Flights and Hotels stay two sites, also with one address', async () => {
  const form = (what: string, labels: string[]) =>
    `<h2>${what}</h2><form action=/go>${labels.map((label) => `<p><label>${label} <input name="${label}"></label>`).join('')}<p><button>Search ${what}</button></form>`
  const page = await extract(form('flights', ['From', 'To']) + form('hotels', ['City', 'Hotel name']))
  expect(labelsOf(page)).toHaveLength(4)
  expect(sitesIn(page, { domain: 'travel' })).toEqual([
    ['From', 'To'],
    ['City', 'Hotel name'],
  ])
})

test('link filters are asked with the box, and are a search without one', async () => {
  const page = await extract(shop(BOX.replace('action=/find', ''), LINK_FACETS))
  expect(page.forms.map(labelsIn)).toEqual([['Search teas', 'Habitat', 'Verified']])
  expect(sent(page, 'Search teas=heron', 'Habitat=Marsh', 'Verified=No')).toBe('url /?q=heron&habitat=marsh&ok=0')
  const alone = await extract(shop(LINK_FACETS))
  expect([sent(alone), sent(alone, 'Habitat=Forest')]).toEqual(['url /?', 'url /?habitat=forest'])
  const [{ request }] = buildRequests(unify([alone]), ['Habitat=Forest', 'Verified=Yes'])
  expect(request.url).toBe(`${ORIGIN}/?habitat=forest&ok=1`)
})

test.each([
  [
    ['印度（12）', '肯尼亚（7）'],
    ['印度', '肯尼亚'],
  ],
  [['Alien (1979)', 'Heat (1995)']],
  [['Room (1)', 'Room (2)']],
])('the options %j lose their figures only if those are counts', async (texts, bare = texts) => {
  const page = await extract(BOX.replace('<button', `<select name=s><option>${texts.join('<option>')}</select><button`))
  expect(page.forms[0].controls[1].options.map(({ text }) => text)).toEqual(bare)
})
