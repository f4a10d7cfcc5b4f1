import { afterAll, expect, test } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { DEMO_SITES } from '../../src/demo/sites/all.ts'

const server = await startDemoServer()
afterAll(() => server.close())

const get = async (path, init?) => (await fetch(server.url + path, init)).text()
const ids = (html) => [...html.matchAll(/data-id="(\d+)"/g)].map((match) => Number(match[1]))

test('the index links to every site, and each is served', async () => {
  const index = await get('')
  for (const { slug } of DEMO_SITES) {
    expect(index).toContain(`href="/${slug}/"`)
    expect((await fetch(`${server.url}${slug}/`)).status).toBe(200)
  }
})

test.each([
  ['pagewright/search?author=austen&max_price=12&sort=-price', [4, 1, 3]],
  ['moxiang/search?zz=%C2%B3%D1%B8&jg1=100', [10]],
  ['quillby/results?author=Darwin&format=Hardcover', [13]],
  ['stackwell/search?term1=grass&field1=title&op=NOT&term2=whitman&field2=author', [10]],
  ['larkhop/search?origin=London&destination=Beijing&depart=2027-03-08&adults=1&children=1', [1, 2]],
  ['fare-ledger/search?dcity=London&acity=Beijing&dyear=2027&dmonth=3&dday=9', [1, 3]],
  ['yunyi/search?cfcs=北京&cw=头等舱', [6]],
  ['yunyi/search?cfrq=03/09/2027', []],
  ['pillowmere/search?stars=5&amenity=Pool&amenity=Parking', [3, 5]],
  ['wayfarers-register/search?city=Beijing&arr=03/09/2027&rate=-100', [4, 6]],
  ['qizhou/search?mdd=上海&jg=1500-', [7]],
  ['hirewren/search?q=engineer&age=7&jt=Full-time', [1, 2]],
  ['vacancy-gazette/search?kw=teacher+accountant&kwmode=any&sal=40000-80000', [7, 12]],
  ['juncaiqiao/search?lx=company&gjc=赭蕨&xz=兼职', [6]],
])('%s filters its rows', async (path, expected) => {
  expect(ids(await get(path))).toEqual(expected)
})

test('a token is good for one search', async () => {
  const [, token] = /name="csrf_token" value="(\w+)"/.exec(await get('foxed-folio/'))
  const post = () => get('foxed-folio/search', { method: 'POST', body: `csrf_token=${token}&au=Dickens&pr=20-40` })
  expect(ids(await post())).toEqual([5, 22, 34])
  expect(await post()).toContain('has expired')
})

test('an echoed query stays text', async () => {
  expect(await get('pagewright/search?title="><script>')).not.toContain('<script>')
})

test.each([
  ['pagewright/search?author=Dickens', 16, 2],
  ['foxed-folio/browse?au=Dickens', 11, 3],
  ['moxiang/search?zz=Dickens', 13, 3],
  ['quillby/results?author=Dickens', 14, 2],
  ['stackwell/search?term1=Dickens', 16, 3],
])('the pager of %s leads through %i rows on %i pages', async (first, rows, pages) => {
  const seen = []
  for (let path = first; path; ) {
    const html = await get(path)
    seen.push(ids(html))
    path = /(?:rel="next" href|data-more)="\/([^"]+)"/.exec(html)?.[1].replaceAll('&#38;', '&')
  }
  expect([new Set(seen.flat()).size, seen.length]).toEqual([rows, pages])
})
