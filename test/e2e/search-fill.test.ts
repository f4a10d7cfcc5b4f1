import { expect, test } from 'vitest'
import { serve } from '../support/loopback.ts'
import { useSearchRuns } from '../support/search-runs.ts'

const runs = useSearchRuns()

const form = (fields: string, attributes = '') =>
  `<!doctype html><title>Books</title><form action="/find" ${attributes}>${fields}<button>Search</button></form>`
const TITLE = '<p><label>Title <input name=t></label></p>'
const AUTHOR = '<p><label>Author <input name=a></label></p>'
const FORMAT =
  '<p><label>Format <select name=f><option value="">Any<option value=1>Hardcover<option value=2>Paperback</select></label></p>'

/** Saves one page, and searches when the site shows another. */
async function search(saved: string, values, today = saved) {
  const server = await serve({ '/': saved, '/find': 'Results' })
  const site = await runs.save(server.origin)
  server.routes['/'] = today
  const { tab, outcome } = await runs.search(site, values)
  if (outcome === 'searched') await tab.waitForURL(/find/)
  const typed = await tab.evaluate(() => [...document.querySelectorAll('input')].map(({ value }) => value).join(''))
  await tab.close()
  return { outcome, typed, sent: server.requests.filter((request) => request.includes('/find')) }
}

test.each([
  ['new names', form(TITLE.replace('=t', '=x7') + AUTHOR.replace('=a', '=x9')), 'x7=Emma&x9='],
  ['names that changed places', form(AUTHOR.replace('=a', '=t') + TITLE.replace('=t', '=a')), 't=&a=Emma'],
  [
    'a reworded label, and a search box above',
    `<form action=/other><input name=t><button>Search</button></form><hr>${form(TITLE.replace('Title', 'Book title') + AUTHOR)}`,
    't=Emma&a=',
  ],
  [
    'a form that a script draws late',
    `<body><script>setTimeout(() => { document.body.innerHTML = '${form(TITLE + AUTHOR)}' }, 600)</script>`,
    't=Emma&a=',
  ],
  ['a form that would open a new window', form(TITLE + AUTHOR, 'target=_blank'), 't=Emma&a='],
  ['no button', form(TITLE + AUTHOR, 'role=search').replace('<button>Search</button>', ''), 't=Emma&a='],
  [
    'fields named after DOM properties',
    form(`${TITLE + AUTHOR}<input type=hidden name=elements><input type=hidden name=target>`),
    't=Emma&a=&elements=&target=',
  ],
])('finds the controls again with %s', async (_, today, query) => {
  expect(await search(form(TITLE + AUTHOR), ['Title=Emma'], today)).toMatchObject({
    outcome: 'searched',
    sent: [`GET /find?${query}`],
  })
})

test.each([
  ['the form is gone', '<h1>Closed</h1>', { code: 'form-gone' }],
  ['a control is gone', form(AUTHOR + FORMAT), { code: 'control-gone', label: 'Title' }],
  [
    'a control asks for something else',
    form(TITLE.replace('Title', 'Publisher') + AUTHOR + FORMAT),
    { code: 'control-renamed', label: 'Title', detail: 'Publisher' },
  ],
  [
    'a new field is required',
    form(`${TITLE + AUTHOR + FORMAT}<p><label>Branch <input name=b required></label></p>`),
    { code: 'now-required', label: 'Branch' },
  ],
  [
    'it sends elsewhere',
    form(TITLE + AUTHOR + FORMAT).replace('/find', 'http://localhost/find'),
    { code: 'action-moved', detail: 'localhost' },
  ],
])('types nothing, and says so, when %s', async (_, today, problem) => {
  expect(await search(form(TITLE + AUTHOR + FORMAT), ['Title=Emma'], today)).toEqual({
    outcome: [problem],
    typed: '',
    sent: [],
  })
})

test.each([
  ['an option is gone, though its value lives on', form(TITLE + FORMAT.replace('Paperback', 'Audio')), 'option-gone'],
  ['the page undoes a value', form(TITLE.replace('name=t', `name=t oninput="this.value=''"`) + FORMAT), 'not-kept'],
  ['the browser would refuse a value', form(TITLE.replace('name=t', 'name=t pattern=[0-9]+') + FORMAT), 'invalid'],
  [
    'the form is no search now, and submits on change',
    form(
      `${TITLE + FORMAT}<p><label>Password <input type=password name=p></label></p>`,
      'onchange="this.submit()"',
    ).replace('Search', 'Sign in'),
    'no-search',
  ],
])('submits nothing when %s', async (_, today, code) => {
  expect(await search(form(TITLE + FORMAT), ['Title=Emma', 'Format=Paperback'], today)).toMatchObject({
    outcome: [{ code }],
    sent: [],
  })
})

test.each([
  [
    'an error status without a body',
    (response) => response.writeHead(404).end(),
    { code: 'http-error', detail: '404' },
  ],
  ['a cut connection', (response) => response.destroy(), { code: 'unreachable', detail: 'ERR_EMPTY_RESPONSE' }],
])("Chrome's error page for %s is told by its cause", async (_, find, failure) => {
  const site = await runs.save((await serve({ '/': form(TITLE), '/find': find })).origin)
  expect((await runs.search(site, ['Title=Emma'])).outcome).toEqual([failure])
})

const CARS = form(`<p><label>Make <select name=make><option value="">Any<option>Ford<option>Audi</select></label></p>
  <p id=models><label>Model <select name=model disabled><option value="">Choose a make first</select></label></p>`)
const loadModels = (delay: number) => `<script>document.forms[0].make.onchange = () => setTimeout(() => {
  models.innerHTML = '<label>Model <select name=model><option value="">Any<option value=7>Fiesta<option value=8>Focus (3)</select></label>' }, ${delay})</script>`

test('waits for a dependent select that a script replaces', async () => {
  const { sent } = await search(CARS + loadModels(700), ['Model=Focus', 'Make=Ford'])
  expect(sent).toEqual(['GET /find?make=Ford&model=8'])
})

test('types into a widget that fetches its options for what is typed', async () => {
  const widget = `<p><label for=a>Author</label> <select id=a name=a hidden></select><span role=combobox
    onmousedown="filter.hidden = false" style="display:inline-block;width:150px;border:1px solid">Choose</span></p>`
  const list = `<input id=filter hidden><ul id=list></ul><script>
    filter.oninput = () => setTimeout(() => { list.innerHTML = '<li>Austen, K.<li>Austen' }, 200)
    list.onclick = ({ target }) => { a.add(new Option(target.textContent, target.textContent.length, true, true))
      a.nextSibling.textContent = target.textContent; list.innerHTML = '' }</script>`
  expect(await search(form(TITLE + widget) + list, ['Author=Austen'])).toMatchObject({
    sent: ['GET /find?t=&a=6'],
  })
})

test('goes on after a form that reloads on a choice', async () => {
  const reloading = form(FORMAT.replace('name=f', `name=f onchange="location = '/?f=' + this.value"`) + TITLE)
  const show = (response, { url }) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(url.includes('f=2') ? reloading.replace('value=2', 'value=2 selected') : reloading)
  const server = await serve({ '/': show, '/find': 'Results' })
  const { tab } = await runs.search(await runs.save(server.origin), ['Format=Paperback', 'Title=Emma'])
  await tab.waitForURL(`${server.origin}/find?f=2&t=Emma`)
})

test.each([
  ['is filled when its site is allowed', '127.0.0.1', ['GET /find?t=Emma&a=']],
  ['is named when its site is not', 'localhost', []],
])('a form in a frame of another origin %s', async (_, host, sent) => {
  const pages = { '/': form(TITLE + AUTHOR), '/find': 'Results' }
  const [widget, advert] = [await serve(pages), await serve(pages)]
  const origin = `http://${host}:${widget.port}`
  const outer = await serve({
    '/': `${form(TITLE)}<iframe src="${advert.origin}"></iframe><iframe id=widget src="${origin}"></iframe>`,
  })
  const site = { ...(await runs.save(origin)), url: outer.origin }
  for (const control of site.schema.controls) control.path = [{ via: 'frame', selector: '#widget' }]
  // Else access to the frame's site would be asked for beforehand.
  if (!sent.length) site.schema.action = null

  const { tab, outcome } = await runs.search(site, ['Title=Emma'])
  expect(outcome).toEqual(sent.length ? 'searched' : [{ code: 'no-access', detail: origin }])
  const searches = () =>
    [widget, advert, outer].flatMap(({ requests }) => requests.filter((it) => it.includes('/find')))
  await expect.poll(searches, { timeout: 30_000 }).toEqual(sent)
  expect(widget.requests).toEqual(expect.arrayContaining(sent))
  await tab.close()
})

test('a form is filled in a frame of another origin inside another such frame', async () => {
  const widget = await serve({ '/': form(TITLE + AUTHOR), '/find': 'Results' })
  const middle = await serve({ '/': `${form(TITLE + AUTHOR)}<iframe id=inner src="${widget.origin}"></iframe>` })
  const outer = await serve({ '/': `<iframe id=outer width=600 height=500 src="${middle.origin}"></iframe>` })
  const site = { ...(await runs.save(widget.origin)), url: outer.origin }
  const path = ['#outer', '#inner'].map((selector) => ({ via: 'frame', selector }))
  for (const control of site.schema.controls) control.path = path

  const { tab, outcome } = await runs.search(site, ['Title=Emma'])
  expect(outcome).toBe('searched')
  await expect.poll(() => widget.requests, { timeout: 30_000 }).toContain('GET /find?t=Emma&a=')
  expect(middle.requests.join()).not.toContain('/find')
  await tab.close()
})
