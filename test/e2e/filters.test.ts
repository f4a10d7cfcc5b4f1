import { describe, expect, onTestFinished, test } from 'vitest'
import { extractFrom, ORIGIN, useBrowser } from '../support/browser.ts'
import { outlineAll } from '../support/outline.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const chromium = useBrowser()

const STYLE = `<meta charset="utf-8"><style>body{font:14px sans-serif}.row{display:flex;gap:14px;align-items:center;list-style:none;margin:8px 0;padding:0}
  main{display:flex;gap:40px}aside{width:240px}main>div{flex:1}article{height:110px}</style>`
const BOX = '<form action="/s"><input type="search" name="q" aria-label="Search"><button>Search</button></form>'
const RESULTS = `<div>${[1, 2, 3, 4].map((n) => `<article><h3><a href="/item/${n}">Field guide, volume ${n}</a></h3><p>${'All about the birds of the coast. '.repeat(4)}</p></article>`).join('')}</div>`

const links = (href: (at: number) => string, ...texts: string[]) =>
  texts.map((text, at) => `<a href="${href(at)}">${text}</a>`)
const list = (items: string[], name = '') =>
  `<ul class="${name}">${items.map((item) => `<li>${item}</li>`).join('')}</ul>`
const pageWith = (side: string, top = '') =>
  `<!doctype html>${STYLE}<h1>Guides</h1>${BOX}<main><aside>${side}</aside><div>${top}${RESULTS}</div></main>`
const read = (html: string, path = '/s') => chromium.extract(html, {}, { url: ORIGIN + path })

async function filtersOf(html: string, path?: string) {
  const { forms } = await read(html, path)
  return forms.flatMap(({ attributes, controls }) =>
    attributes
      .map((attribute) => ({ ...attribute, control: controls.find(({ id }) => id === attribute.controls[0]) }))
      .filter(({ control }) => control.type === 'listbox'),
  )
}

const HABITAT = `<h3>Habitat</h3>${list(links((at) => ['?', '?habitat=marsh', '?habitat=forest'][at], 'Any', 'Marsh', 'Forest'))}`
const VERIFIED = `<h3>Verified</h3>${list(links((at) => ['?', '?ok=1', '?ok=0'][at], 'Any', 'Yes', 'No'))}`

test('lists of links are attributes, with their parameter and addresses', async () => {
  const page = await chromium.open(
    `<!doctype html><div style="display:flex;gap:40px">${BOX}<aside><h2>Narrow down</h2>${HABITAT}${VERIFIED}</aside></div>`,
    { url: `${ORIGIN}/s` },
  )
  const schema = await extractFrom(page)
  expect(outlineAll(schema)).toEqual([
    'Search: text [q]',
    'Habitat: enum [habitat] = Marsh, Forest',
    'Verified: enum [ok] = Yes, No',
  ])
  const control = schema.forms.flatMap(({ controls }) => controls).find(({ name }) => name === 'habitat')
  expect(control).toMatchObject({ type: 'listbox', index: null, labelSource: 'above' })
  expect(control.options).toEqual([
    { text: 'Any', value: '', url: `${ORIGIN}/s`, prompt: true },
    { text: 'Marsh', value: 'marsh', url: `${ORIGIN}/s?habitat=marsh` },
    { text: 'Forest', value: 'forest', url: `${ORIGIN}/s?habitat=forest` },
  ])
  expect(await page.locator(control.selector).innerText()).toBe('Any\nMarsh\nForest')
})

test('a page with link filters alone has a search form', async () => {
  const { forms } = await read(pageWith(HABITAT + VERIFIED).replace(BOX, ''))
  expect(forms.map(({ kind, attributes }) => [kind, attributes.length])).toEqual([['search', 2]])
})

const BRANDS = ['Acme', 'Borel', 'Corvo', 'Dunmore']
const brand = (at: number) => `?brand=${at}`
const brands = links(brand, ...BRANDS)

test.each([
  ['counts in brackets', `<h3>Brand</h3>${list(links(brand, ...BRANDS.map((it) => `${it} (1,204)`)))}`],
  ['counts in badges', `<h3>Brand</h3>${list(brands.map((it) => `${it} <span>12</span>`))}`],
  ['counts between the links', `<h3>Brand</h3><p>${brands.map((it) => `${it} <i>(3)</i><br>`).join('')}</p>`],
  [
    'counts with words',
    `<h3>Brand</h3>${list(links(brand, ...BRANDS.map((it) => `${it} <span>12<span> items</span></span>`)))}`,
  ],
  [
    'words for screen readers',
    `<h3>Brand</h3>${list(links(brand, ...BRANDS.map((it) => `${it} (3)<span style="position:absolute;height:1px;overflow:hidden"> Apply filter</span>`)))}`,
  ],
  [
    'pictures before the same words',
    `<h3>Brand</h3>${list(BRANDS.map((it, at) => `<a href="${brand(at)}" aria-label="${it}"><svg width="12" height="12"></svg> only</a>`))}`,
  ],
  [
    'an index of letters',
    `<div><h3>Brand</h3><div>${list(
      links(() => '#', 'A', 'B', 'C', 'D'),
      'row',
    )}${list(brands)}</div></div>`,
  ],
  [
    'a branch under an option',
    `<h3>Brand</h3>${list([brands[0] + list(links((at) => `?line=${at}`, 'Pro (2)', 'Lite (5)')), ...brands.slice(1)])}`,
  ],
  ['the choice in force as plain text', `<h3>Brand</h3>${list(['<b>Acme</b>', ...brands.slice(1)])}`],
  ['its caption as the first item', list(['<b>Brand</b>', ...brands])],
  ['two columns', `<h3>Brand</h3><div class="row">${list(brands.slice(0, 2))}${list(brands.slice(2))}</div>`],
  [
    'items behind "Show more"',
    `<h3>Brand</h3><ul><li>${brands[0]}<li>${brands[1]}<li hidden>${brands[2]}<li hidden>${brands[3]}<li><a href="#">Show more</a></ul>`,
  ],
  [
    'a folded section',
    `<div class="facet"><button aria-expanded="false">Brand</button><div hidden>${list(brands)}</div></div>`,
  ],
  ['a closed <details>', `<details class="facet"><summary>Brand</summary>${list(brands)}</details>`],
  [
    'logos',
    `<h3>Brand</h3><div class="row">${links(brand, ...BRANDS.map((it) => `<img alt="${it}" width="40" height="20">`)).join('')}</div>`,
  ],
  [
    'chips',
    `<h3>Brand</h3><div class="row">${BRANDS.map((it) => `<button aria-pressed="false">${it}</button>`).join('')}</div>`,
  ],
  ['plain items', `<h3>Brand</h3><div>${BRANDS.map((it) => `<div style="cursor:pointer">${it}</div>`).join('')}</div>`],
  ['links that lead nowhere', `<h3>Brand</h3>${list(links(() => '#', ...BRANDS))}`],
])('a facet is read with %s', async (_, html) => {
  expect(await filtersOf(pageWith(html))).toMatchObject([
    { label: 'Brand', role: 'condition', type: 'enum', values: BRANDS },
  ])
})

test('a list without a caption is named by its prompt, and stays apart from the next', async () => {
  const side =
    list(links((at) => (at ? `?since=${at}` : '?'), 'Any time', 'Since 2024', 'Since 2020')) +
    list(links((at) => `?by=${at}`, 'Sort by relevance', 'Sort by date'))
  expect((await filtersOf(pageWith(side))).map(({ label, role, values }) => [label, role, values])).toEqual([
    ['Any time', 'condition', ['Since 2024', 'Since 2020']],
    [null, 'sort', ['Sort by relevance', 'Sort by date']],
  ])
})

test('a facet with one value left is read by its count', async () => {
  const side = `${HABITAT}<h3>Availability</h3>${list(['<a href="?stock=1">In stock (3)</a>'])}`
  expect((await filtersOf(pageWith(side)))[1]).toMatchObject({ label: 'Availability', values: ['In stock'] })
})

test('rows of Chinese filters and a sort bar have their roles, types and prompts', async () => {
  const row = (caption: string, step: string, ...texts: string[]) =>
    `<dl class="row"><dt>${caption}：</dt><dd><a href="/zufang/" class="on">不限</a></dd><dd class="row">${links((at) => `/zufang/${step}${at}/`, ...texts).join('')}</dd></dl>`
  const top = `${row('区域', 'd', '海淀', '朝阳', '丰台')}${row('租金', 'p', '1000元以下', '1000-2000元', '2000元以上')}${row('面积', 'a', '50平以下', '50-70平', '70-90平')}
    <div class="row">${links((at) => `/zufang/o${at}/`, '综合排序', '最新上架', '价格').join('')}</div>`
  const filters = await filtersOf(
    pageWith('', top).replace('<!doctype html>', '<!doctype html><html lang="zh-CN">'),
    '/zufang/',
  )
  expect(filters.map(({ label, role, type, unit }) => [label, role, type, unit])).toEqual([
    ['区域', 'condition', 'enum', undefined],
    ['租金', 'condition', 'money', 'CNY'],
    ['面积', 'condition', 'number', undefined],
    [null, 'sort', 'enum', undefined],
  ])
  expect(filters[0].control.name).toBeNull()
  expect(filters[0].control.options.slice(0, 2)).toEqual([
    { text: '不限', value: '不限', url: `${ORIGIN}/zufang/`, prompt: true },
    { text: '海淀', value: '海淀', url: `${ORIGIN}/zufang/d0/` },
  ])
})

test('a sort bar, a page size and tabs with counts before their names', async () => {
  const top = `<div class="row"><a class="active" href="?state=open">41 Open</a><a href="?state=closed">19 Closed</a></div>
    <p>Sort by: <b>Relevance</b> | ${links((at) => `?sort=${at}`, 'Newest', 'Price').join(' | ')}</p>
    <p>Per page: ${links((at) => `?n=${at}`, '20', '50', '100').join(' ')}</p>`
  expect((await filtersOf(pageWith('', top))).map(({ label, role, values }) => [label, role, values])).toEqual([
    ['State', 'condition', ['Open', 'Closed']],
    ['Sort by', 'sort', ['Relevance', 'Newest', 'Price']],
    ['Per page', 'paging', ['20', '50', '100']],
  ])
})

test('links that end in boxes share their caption, and give the boxes no label', async () => {
  const top = `<div class="row"><b>Price:</b>${links((at) => `?price=${at}`, 'Under $10', '$10 - $50', 'Over $50').join('')}<input name="min" size="4"> - <input name="max" size="4"></div>`
  const lines = outlineAll(await read(pageWith('', top)))
  expect(lines).toContain('Price: money [price] = Under $10, $10 - $50, Over $50')
  expect(lines.filter((line) => line.includes('min'))).toEqual([
    expect.stringMatching(/^Price: money \[min\/min max\/max]/),
  ])
})

test.each([
  [
    'a menu',
    '',
    list(
      links((at) => `/${'abcd'[at]}`, 'Home', 'Birds', 'Mammals', 'About us'),
      'row',
    ),
  ],
  [
    'breadcrumbs',
    '',
    `<p>You are here: ${links((at) => `/${'a/'.repeat(at)}`, 'Home', 'Guides', 'Birds').join(' › ')}</p>`,
  ],
  ['a pager', '', `<p>Page: ${links((at) => `?page=${at}`, '1', '2', '3', 'Next').join(' ')}</p>`],
  [
    'related searches',
    `<h3>Related searches</h3>${list(links((at) => `?q=x${at}`, 'sea birds', 'waders', 'gulls'))}`,
    '',
  ],
  ['hot searches', '', `<p>热门搜索：${links((at) => `?keyword=x${at}`, '海鸟', '图鉴', '望远镜').join(' ')}</p>`],
  [
    'a tag cloud',
    `<h3>Tags</h3><p>${links((at) => `/tag/t${at}`, 'coast', 'owls', 'winter', 'nests').join(' ')}</p>`,
    '',
  ],
  [
    'the tabs of a site',
    '',
    list(
      links((at) => `/guide/${'abc'[at]}`, 'Overview', 'Maps', 'Reviews'),
      'row',
    ),
  ],
  ['a toolbar', '', '<div class="row"><button>New</button><button>Export</button><button>Delete</button></div>'],
])('beside a facet, %s is no condition', async (_, side, top) => {
  expect((await filtersOf(pageWith(HABITAT + side, top))).map(({ label }) => label)).toEqual(['Habitat'])
})

describe('on a page of results', () => {
  const facet = (query: string, texts = BRANDS) =>
    `<h3>Brand</h3>${list(links((at) => `?${query}&brand=${encodeURIComponent(texts[at])}`, ...texts))}`

  test('a link loses the query and the other choices of the last search, and no option is selected', async () => {
    const html = pageWith(
      facet('q=migraine&colour=red&lang=en', ['Acme & Co', '华为', 'Corvo']).replace('<a ', '<a class="active" '),
    )
    const [{ control, default: chosen }] = await filtersOf(html, '/s?q=migraine&colour=red&lang=en&brand=Acme+%26+Co')
    expect(control.options).toEqual(
      ['Acme & Co', '华为', 'Corvo'].map((text) => ({
        text,
        value: text,
        url: `${ORIGIN}/s?lang=en&brand=${encodeURIComponent(text)}`,
      })),
    )
    expect(chosen).toBeUndefined()
  })

  test.each([
    ['is plain text', '<b>Borel</b>'],
    ['takes itself back', '<a class="active" href="?q=migraine">Borel</a>'],
  ])('the choice in force has its address though it %s', async (_, borel) => {
    const [acme, corvo] = links((at) => `?q=migraine&brand=b&brand=${'ac'[at]}`, 'Acme', 'Corvo')
    const [{ control }] = await filtersOf(
      pageWith(`<h3>Brand</h3>${list([acme, borel, corvo])}`),
      '/s?q=migraine&brand=b',
    )
    expect(control.options.map(({ url }) => url)).toEqual(['a', 'b', 'c'].map((it) => `${ORIGIN}/s?brand=${it}`))
  })

  test('a tab in force is not set by the link that switches it off', async () => {
    const top =
      '<div class="row"><a class="active" href="?state=all">41 Open</a><a href="?state=closed">19 Closed</a></div>'
    const [{ control }] = await filtersOf(pageWith('', top))
    expect(control.options.map(({ url }) => url)).toEqual([`${ORIGIN}/s`, `${ORIGIN}/s?state=closed`])
  })

  test('a link keeps both ends of its range', async () => {
    const html = `<h3>By date</h3>${list(links((at) => ['?', '?from=2027-01-04&to=2027-01-05', '?from=2026-12-28&to=2027-01-05'][at], 'Any date', 'Today', 'Past 7 days'))}`
    const [{ control }] = await filtersOf(pageWith(html))
    expect(control.options[2].url).toBe(`${ORIGIN}/s?from=2026-12-28&to=2027-01-05`)
  })

  test('an option stays though it was typed', async () => {
    const [{ control }] = await filtersOf(pageWith(facet('q=borel')), '/s?q=borel')
    expect(control.options[1]).toEqual({ text: 'Borel', value: 'Borel', url: `${ORIGIN}/s?brand=Borel` })
  })

  test.each([
    ['the query in its path', (at: number) => `/search/migraine/b${at}`],
    ['a token', (at: number) => `?brand=${at}&csrf_token=9f8e7d6c5b4a39281706`],
    ['the query in its own parameter', (at: number) => `?f=migraine+brand%3A${at}`],
  ])('a link that needs %s has no address', async (_, href) => {
    const [{ control }] = await filtersOf(
      pageWith(`<h3>Brand</h3>${list(links(href, ...BRANDS.map((it) => `${it} (4)`)))}`),
      '/s?q=migraine',
    )
    expect(control.options).toEqual(BRANDS.map((text) => ({ text, value: text })))
  })
})

test('the toggle buttons and chips of MUI are attributes, and its buttons are not', async () => {
  const apps = await serveWidgetApps()
  onTestFinished(() => apps.close())
  const page = await chromium.newPage()
  await page.goto(`${apps.url}toggles.html`)
  await page.waitForSelector('#kw')
  expect(outlineAll(await extractFrom(page))).toEqual([
    'Job title or keyword: text [<text>]',
    'Workplace: enum [<listbox>] = Remote, Hybrid, On-site',
    'Team: enum [<listbox>] = Design, Finance, Legal',
  ])
}, 240_000)

test('a list too long to hold is marked, on a page of many thousand links', async () => {
  const many = Array.from({ length: 20_000 }, (_, at) => `Maker ${at}x (2)`)
  const [{ values, incomplete }] = await filtersOf(pageWith(`<h3>Brand</h3>${list(links(brand, ...many))}`))
  expect([values.length, incomplete]).toEqual([400, true])
})

describe('rows over the results', () => {
  const row = (items: string[]) => `<div class="row">${items.join('')}</div>`
  const plain = (...texts: string[]) => texts.map((text) => `<div>${text}</div>`)
  const offered = async (html: string) => (await filtersOf(html)).map(({ label, values }) => [label, ...values])
  const SORTS = ['默认', '销量', '折扣', '价格']

  test('plain items with no sign of a click are told by their words', async () => {
    const brands = `<div class="row"><b>品牌：</b>${row(plain('不限', '山野', '远行', '北岭'))}</div>`
    expect(await offered(pageWith('', brands + row(plain(...SORTS))))).toEqual([
      ['品牌', '山野', '远行', '北岭'],
      [null, ...SORTS],
    ])
  })

  test('plain column headings are no sort bar', async () => {
    expect(await offered(pageWith('', row(plain('Name', 'Date', 'Price', 'Rating'))))).toEqual([])
  })

  test('a sort bar may mix an address on another host with script links', async () => {
    const hrefs = ['https://shop.example/list.html', 'javascript:by(1)', 'javascript:by(2)']
    const bar = row(links((at) => hrefs[at], '综合排序', '价格', '面积'))
    expect(await offered(pageWith('', bar))).toEqual([[null, '综合排序', '价格', '面积']])
  })

  test('a sort menu under a list of links does not go by its caption', async () => {
    const kinds = `<div class="row"><label>类目：</label>${row(links(() => '#', '全部', '前端', '后端', '运维'))}</div>`
    const menu = `<div><a href="#">综合排序 ▾</a><ul style="display:none;position:absolute"><li>综合排序<li>最新发布<li>最多点赞</ul></div>`
    const { forms } = await read(pageWith('', kinds + menu))
    const values = forms.flatMap(({ attributes }) => attributes.map((it) => [it.label === '类目', it.values?.at(-1)]))
    expect(values).toEqual(
      expect.arrayContaining([
        [true, '运维'],
        [false, '最多点赞'],
      ]),
    )
  })
})
