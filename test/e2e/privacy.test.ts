import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { requestOf } from '../../src/query/request/request-of.ts'
import { extractFrom, ORIGIN, useBrowser } from '../support/browser.ts'
import { outlineAll } from '../support/outline.ts'
import { snapshotOf } from '../support/snapshot.ts'

const chromium = useBrowser()

interface Site {
  title?: string
  path?: string
  action?: string
  value?: string
}

const pageWith = (html: string, { title = 'Library', action = '/s', value = '' }: Site = {}) =>
  `<!doctype html><title>${title}</title><a href="/">Library</a><form action="${action}"><p>Keywords <input name="q" value="${value}"></p><p>Journal <input name="j"></p>${html}<p><button>Search</button></p></form>`

async function read(html: string, site: Site = {}, typed?: string) {
  const page = await chromium.open(
    pageWith(html, site).replace(
      '<title>',
      `<script>history.replaceState(null,'',${JSON.stringify(site.path ?? '/')})</script><title>`,
    ),
  )
  if (typed) await page.fill('[name=q]', typed)
  const schema = await extractFrom(page)
  const everything = JSON.stringify([schema, await snapshotOf(page)])
  await page.close()
  return { schema, everything }
}

const PLAIN = ['Keywords: text [q]', 'Journal: text [j]']
const slug = (query: string) => query.replaceAll(' ', '-')
const encoded = (query: string) => encodeURIComponent(query)

/** The places in which a page of results repeats its query. */
const ECHOES: Record<string, (query: string) => string> = {
  'a hidden field': (query) => `<input type="hidden" name="x" value="${query}">`,
  'a redirect': (query) => `<input type="hidden" name="back" value="/s?next=${encoded(`/s?z=${encoded(query)}`)}">`,
  JSON: (query) =>
    `<input type="hidden" name="x" value='{"text":"${query.replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`)}"}'>`,
  base64: (query) => `<input type="hidden" name="x" value="${Buffer.from(query).toString('base64')}">`,
  'a heading': (query) => `<h2>${query}</h2><p>Year <input name="y"></p>`,
  'a heading of its own wording': (query) =>
    `<h2>All about ${query.split(' ').at(-1).length > 5 ? query.split(' ').at(-1) : query}</h2><p>Year <input name="y"></p>`,
  'a label': (query) => `<p><label>Search within ${query} <input name="w"></label></p>`,
  'a hint': (query) => `<p>Year <input name="y"> 12 results for <b>${query.toUpperCase()}</b></p>`,
  'a placeholder and names': (query) =>
    `<p>Year <input name="y" placeholder="${query}" title="${query}" aria-label="Year of ${query}"></p>`,
  'a group': (query) =>
    `<fieldset aria-label="${query}"><legend>Narrow “${query}”</legend>Year <input name="y"></fieldset>`,
  'a checkbox': (query) =>
    `<p><label><input type="checkbox" name="keep[${query}]" value="${query}" checked>${query}</label></p>`,
  'a scope': (query) =>
    `<p><label><input type="radio" name="r" value="${query}">${query}</label> <label><input type="radio" name="r">All</label></p>`,
  options: (query) =>
    `<p>Scope <select name="o"><option>Everything<option selected>Results for ${query}<option>Journals</select></p>`,
  'earlier searches': (query) => `<p>Recent searches <select name="o"><option>${query}<option>aspirin</select></p>`,
  'links in options': (query) =>
    `<p>Sort <select name="o"><option value="/s?q=${encoded(query)}&amp;o=1">Newest<option value="/s/${encoded(query)}/2">Oldest</select></p>`,
  'ids and classes': (query) =>
    `<p id="for-${slug(query)}">Year <input></p><p>Volume <input id="v_${slug(query)}" class="${slug(query)}"></p>`,
  buttons: (query) =>
    `<p><button name="again" value="${query}" formaction="/s/${encoded(query)}">Save ${query}</button></p>`,
  'the links of a facet': (query) =>
    `<div id="facet-${slug(query)}"><h3>Brand for ${query}</h3><ul>${['Acme', 'Borel', 'Corvo'].map((it) => `<li><a href="/s?q=${encoded(query)}&amp;brand=${it}&amp;x=${encoded(query)}">${it} (4)</a>`).join('')}</ul></div>`,
  'the paths and values of a sort bar': (query) =>
    `<p>Sort by: <a href="/s/${encoded(query)}/new">Newest</a> <a href="/s?o=${encoded(`${query} old`)}">Oldest</a> <a href="/s?o=${Buffer.from(query).toString('base64')}">Relevance</a></p>`,
  'a list that is built from it': (query) =>
    `<h3>Topic</h3><ul><li><a href="?t=0">All</a><li><a href="?t=1">${query} (9)</a><li><a href="?t=2">New ${query} (2)</a></ul>`,
  'the links and the face of a closed menu': (query) =>
    `<div><button type="button" aria-haspopup="true" id="m-${slug(query)}" title="${query}">Sort by: ${query}</button><ul hidden style="position:absolute">${['Newest', 'Oldest', `Closest to “${query}”`].map((it, at) => `<li><a href="/s?q=${encoded(query)}&amp;sort=${at}">${it}</a>`).join('')}</ul></div>`,
  'a picker': (query) =>
    `<p><button type="button" aria-haspopup="dialog" aria-label="Destination ${query}"><small>Destination</small> <b>${query}</b></button></p>`,
  'a folded facet': (query) =>
    `<details><summary>Brand for ${query}</summary>${['Acme', 'Borel'].map((it) => `<label><input type="checkbox" name="b" value="${it}">${it}</label>`).join('')}</details>`,
  'a filter chip': (query) =>
    `<p><span>Topic: ${query} <button type="button" aria-label="Remove ${query}">×</button></span> <input name="y"></p>`,
}

describe('a page of results', () => {
  test.each(Object.entries(ECHOES))('repeats its query in %s', async (_, echo) => {
    const value = 'chronic migraine'
    const { schema, everything } = await read(echo(value), {
      value,
      title: `${value} - Library`,
      path: '/s?q=chronic+migraine',
    })
    expect(everything).not.toMatch(/migraine|chronic|Y2hyb25pYy/i)
    expect(outlineAll(schema).slice(0, 2)).toEqual(PLAIN)
    expect([schema.title, schema.url, schema.forms[0].action]).toEqual(['Library', `${ORIGIN}/s`, `${ORIGIN}/s`])
  })

  test('keeps the options and sentences that only mention its query', async () => {
    const html = `<p>Distance <select name="r"><option value="5">5 miles from Leeds<option value="9">9 miles from Leeds</select></p>
      <p><label><input type="checkbox" name="a">Email me porter jobs</label></p>`
    const { schema, everything } = await read(html, { value: 'Leeds', path: '/s?j=night+porter' })
    expect(everything).not.toMatch(/leeds|porter/i)
    expect(outlineAll(schema).slice(2)).toEqual([
      'Distance: number [r] = 5 miles from, 9 miles from',
      'Email me jobs: boolean [a]',
    ])
  })

  test('repeats its query in a checkbox and then in a scope', async () => {
    const { everything } = await read(ECHOES['a checkbox']('貘') + ECHOES['a scope']('貘'), { value: '貘' })
    expect(everything).not.toContain('貘')
  })

  test('is cleaned by its address when its box is empty', async () => {
    const { everything } = await read(ECHOES['a hint']('migraine'), { title: 'Migraine', path: '/s?query=migraine' })
    expect(everything).not.toMatch(/migraine/i)
  })

  test('in GBK loses the query from its address and fields', async () => {
    const novel = '%D0%A1%CB%B5'
    const html = `<meta charset="gbk"><title>&#23567;&#35828;_Shop</title><form action="/so/${novel}/"><input type="hidden" name="u" value="/a?z=${novel}">Title <input name="t" value="&#23567;&#35828;"><button>Search</button></form>`
    const schema = await chromium.extract(Buffer.from(html), {}, { url: `${ORIGIN}/list/${novel}?x=${novel}&page=2` })
    expect(JSON.stringify(schema)).not.toMatch(/%D0|小说/)
    expect([schema.url, schema.title]).toEqual([`${ORIGIN}/list/?page=2`, ''])
  })

  test('that was saved keeps its file name, and loses the query from its action', async () => {
    const html = pageWith('', { value: 'migraine', action: '/search/migraine' })
    const schema = await chromium.extract(html, { url: 'file:///saved/migraine.html' })
    expect([schema.url, schema.forms[0].action]).toEqual(['file:///saved/migraine.html', 'file:///search/'])
  })
})

test.each([
  ['a textarea', '<p><label>Notes <textarea name="n">migraine</textarea></label></p>'],
  ['an editable element', '<div contenteditable>migraine</div><input name="n">'],
  [
    'an editable element in a label',
    '<label>Notes <span contenteditable role="textbox">migraine</span><input name="n"></label>',
  ],
  [
    'a password',
    '<p>Password <input type="password" name="p" value="migraine"></p><input type="hidden" name="copy" value="migraine">',
  ],
  [
    'a box that was typed in before it was folded away',
    '<input name="n" id="n" hidden><input type="hidden" name="copy" value="migraine"><script>n.value = "migr" + "aine"</script>',
  ],
  [
    'suggestions',
    '<input role="combobox" aria-controls="l" value="mig"><ul id="l" role="listbox" aria-label="Suggestions"><li role="option">migraine</ul>',
  ],
  [
    'the name of a widget',
    '<label>Topic <span><input role="combobox" style="opacity:0;position:absolute"><span>migraine</span></span></label>',
  ],
  [
    'the code of a typed value',
    '<p>Topic <input id="topic" value="headache"><input type="hidden" name="t" value="migraine"></p>',
  ],
])('nothing is kept of %s', async (_, html) => {
  expect((await read(html)).everything).not.toContain('migraine')
})

describe('a hidden field loses its copy of', () => {
  const COPY = '<input type="hidden" name="tags" value="migraine">'
  test.each([
    ['an empty mark', '<i></i>'],
    ['the letter x', '<a>x</a>'],
    ['an icon', '<i class="material-icons">cancel</i>'],
    ['an image', '<img alt="remove" width="10" height="10">'],
    [
      'words for screen readers',
      '<a title="Remove"><span style="position:absolute;clip:rect(0,0,0,0)">Remove item</span></a>',
    ],
    ['a word', '<a title="删除">删除</a>'],
  ])('a chip that ends with %s', async (_, mark) => {
    const box = `<div style="border:1px solid"><span style="background:#ddd">migraine${mark}</span><input style="border:0"></div>`
    expect((await read(box + COPY)).everything).not.toContain('migraine')
  })

  const tag = (inner: string) => `<span style="background:#ddd">${inner}</span>`
  const frame = (inner: string) => `<div style="border:1px solid">${inner}</div>`
  const under = (inner: string) => `<p>Tags <input name="t"></p><p>${inner}</p>`
  test.each([
    ['starts with its mark', frame(`${tag('<a>x</a><b>migraine</b>')}<input style="border:0">`)],
    ['follows its box', frame(`<input style="border:0">${tag('migraine<b>×</b>')}`)],
    [
      'leads an editable element',
      frame(
        `${tag('<i aria-label="remove tag"></i><b>migraine</b>')}<span contenteditable style="padding:0 40px"></span>`,
      ),
    ],
    ['stands under its box, with a link', under(tag('migraine <a href="/s">×</a>'))],
    ['stands under its box, with an ARIA button', under(tag('migraine <span role="button">×</span>'))],
    ['is a button itself', under('<button type="button">migraine ×</button>')],
    [
      'has a button with an icon',
      under(tag('migraine <button type="button"><i class="material-icons">close</i></button>')),
    ],
  ])('a chip that %s', async (_, html) => {
    expect((await read(html + COPY)).everything).not.toContain('migraine')
  })
})

test('a sign of multiplication makes no chip', async () => {
  const size = '<p>Size <input name="w" size="3"> inches × <input name="h" size="3"> inches</p>'
  const zoom = ['Optical 10×', 'Digital 40×'].map((text) => `<label><input type="radio" name="z">${text}</label>`)
  const { schema, everything } = await read(`${size}<p>Zoom: ${zoom.join(' ')}</p>`)
  expect(everything).toContain('inches ×')
  expect(schema.forms[0].attributes.at(-1).values).toEqual(['Optical 10×', 'Digital 40×'])
})

test.each([
  [
    'a session in every option',
    '<select name="o"><option value="a|4f9a1c7e2b8d4e6f">Price<option value="b|4f9a1c7e2b8d4e6f">Date</select>',
    '红楼梦',
    '4f9a',
  ],
  ['a query in another script', '<input type="hidden" name="py" value="hongloumeng">', '红楼梦', 'hongloumeng'],
  ['a short query in a longer value', '<input type="hidden" name="x" value="ms|1">', 'ms', 'ms|1'],
])('%s is withheld, and stops the replay', async (_, html, value, secret) => {
  const { schema, everything } = await read(html, { value, path: `/s?q=${encoded(value)}` })
  expect(everything).not.toContain(secret)
  expect(schema.forms[0].submission.replay).toBe('token')
})

test('a date that was entered sets no limit of another box', async () => {
  const html =
    '<p>From <input type="date" name="a" value="2031-03-09"> to <input type="date" name="b" min="2031-03-09"></p>'
  expect((await read(html)).everything).not.toContain('2031')
})

test("an action loses the values that it repeats of the form's boxes", async () => {
  const { schema } = await read('', { action: '/s?mode=full&amp;j=the+lancet' })
  expect(schema.forms[0].action).toBe(`${ORIGIN}/s?mode=full`)
})

test('tokens are listed by name, and what all visitors share stays', async () => {
  const fields = {
    csrf: 'k3J9',
    s: '9f8e7d6c5b4a39281706f5e4d3c2b1a0',
    lang: 'en',
    storeId: '550e8400-e29b-41d4-a716-446655440000',
    session: '2024',
  }
  const hidden = Object.entries(fields).map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`)
  const list =
    '<p>Go to <select name="g"><option value="/a?id=4&amp;PHPSESSID=k3J9">Maps<option value="/b;jsessionid=k3J9">Music</select></p>'
  const { schema, everything } = await read(hidden.join('') + list, {
    path: '/?page=search&sid=ab12cd34',
    action: '/s;jsessionid=k3J9',
  })
  expect(everything).not.toMatch(/k3J9|9f8e7d6c|ab12cd34/)
  const [{ controls, submission, action }] = schema.forms
  expect(
    controls.filter(({ type }) => type === 'hidden').map(({ name, value, token }) => [name, token ?? value]),
  ).toEqual(Object.entries({ ...fields, csrf: true, s: true }))
  expect([schema.url, action, submission.replay]).toEqual([`${ORIGIN}/?page=search`, `${ORIGIN}/s`, 'token'])
})

describe("typing the site's own words", () => {
  const html = `<input type="hidden" name="lang" value="en"><input type="hidden" name="type" value="books"><input type="hidden" name="page" value="1">
    <p>Book title <input name="t" placeholder="e.g. Emma"></p><p>Illustrator <input name="i"></p><p><label>Binder name <input name="b"></label></p>
    <p>City <select name="c"><option value="">Any<option>New York<option value="new-york-state">New York State<option>Boston</select></p>
    <p>Brand <label><input type="checkbox" name="m" value="sony" checked>Sony (12)</label> <label><input type="checkbox" name="m" value="bose">Bose</label></p>
    <p>Genre <select name="g"><option value="fiction">Novels<option value="verse">Poems</select></p>
    <p><label><input type="checkbox" name="remote">Only online</label></p>
    <p>Copies <select name="n"><option>1<option>2</select></p>`
  const site = { action: '/books/search.php', path: '/?page=search&lang=en' }

  test.each([
    'title',
    'books',
    '1',
    'en',
    'search',
    'New York',
    'illustrator',
    'Binder',
    'php',
    'sony',
    'Emma',
    'fiction',
    'remote',
    'journal of title law',
  ])('leaves the schema as it was: %s', async (value) => {
    const { schema: untouched } = await read(html, site)
    expect((await read(html, site, value)).schema).toEqual(untouched)
    const results = await read(html, {
      ...site,
      value,
      path: `${site.path}&q=${encoded(value)}`,
      title: `${value} - Library`,
    })
    expect(results.schema).toEqual(untouched)
  })
})

describe('the text in a box', () => {
  const labelOf = async (attributes: string, path = '/') => {
    const html = `<!doctype html><form><input name="f" ${attributes}><button>Search</button></form>`
    return (await chromium.extract(html, {}, { url: ORIGIN + path })).forms[0].attributes[0].label
  }

  test.each(['Enter a title', '请输入书名', 'Enter a recipe or ingredient', 'Zip Code'])(
    'is a label as a prompt: %s',
    async (text) => {
      expect(await labelOf(`value="${text}"`)).toBe(text)
      expect(await labelOf(`value="${text}"`, `/?f=${encoded(text)}`)).toBeNull()
    },
  )

  test('is a label in any language when the page keeps a copy to put back', async () => {
    expect(await labelOf(`value="Søg i artikler" onblur="if (!value) value = 'Søg i artikler'"`)).toBe('Søg i artikler')
  })

  test.each(['Enter the Dragon', 'search engines', 'books', '红楼梦'])('is no label otherwise: %s', async (text) => {
    expect(await labelOf(`value="${text}"`)).toBeNull()
  })
})

describe('with every box empty', () => {
  const COPY = '<input type="hidden" name="x" value="herpes">'
  test.each([
    ['Search results for "herpes cure" - Library', '/results', '/results'],
    ['herpes - Search results', '/search/herpes', '/search/'],
    ['Herpes | Library', '/en/suche/herpes/2', '/en/suche/'],
    ['12 results for herpes', '/topics/all/herpes', '/topics/all/'],
    ['Herpes - Search', '/herpes', '/'],
    ['Search: herpes', '/#/find/herpes', '/#/find/'],
    ['“herpes”的搜索结果', '/list?x=herpes&lang=zh', '/list?lang=zh'],
  ])('the page “%s” at %s keeps no query', async (title, path, kept) => {
    const { schema, everything } = await read(`${COPY}<h3>Herpes</h3><input name="w">`, { title, path, action: '' })
    expect(JSON.stringify(schema)).not.toMatch(/herpes/i)
    expect([schema.url, schema.forms[0].submission.replay]).toEqual([ORIGIN + kept, 'browser'])
    expect(schema.warnings.length).toBe(path === kept ? 0 : 1)
    expect(everything).toContain('Keywords')
  })

  test('a search that a script ran, and whose box was cleared, leaves nothing', async () => {
    const page = await chromium.open(
      `<!doctype html><title>Pharmacy</title><form onsubmit="event.preventDefault(); go()"><label>Medicine <input name="q" id="q"></label>
      <button>Search</button><h2 id="h"></h2><input name="near"></form>
      <script>function go() { history.pushState(0, '', '/search/' + q.value.replace(' ', '-')); document.title = 'Search: ' + q.value + ' | Pharmacy'; h.textContent = 'Results for ' + q.value; q.value = '' }</script>`,
    )
    await page.fill('#q', 'viagra generic')
    await page.click('button')
    expect(JSON.stringify(await extractFrom(page))).not.toMatch(/viagra|generic/i)
  })
})

test.each([
  ['what it declares', '<meta property="og:site_name" content="Night Owl">', 'Anna’s orders', 'Night Owl'],
  ['the part of the title that its host repeats', '', 'Inbox - anna@example.org - Site', 'Site'],
  ['the part that its home link repeats', '<a href="/"><img alt="夜猫书店"></a>', '安娜的订单_夜猫书店', '夜猫书店'],
  [
    'the part that its search engine repeats',
    '<link rel=search title="Otter Wiki (en)">',
    'Anna - Otter Wiki',
    'Otter Wiki',
  ],
  ['nothing else', '', 'Anna Kowalczyk – Your orders', ''],
])('a site is named by %s', async (_, html, title, name) => {
  expect((await read(html, { title })).schema.title).toBe(name)
})

describe('the text that the markup puts in a box', () => {
  const requestFor = async (html: string, site?: Site) => {
    const page = await chromium.open(pageWith(html, site), { url: ORIGIN + (site?.path ?? '/') })
    const { url, replay } = buildRequest(await extractFrom(page), { Keywords: 'emma' })
    return replay === 'url' ? url.slice(url.indexOf('?')) : replay
  }

  test.each([
    ['a small count', '<p>Adults <input type="number" name="n" value="2"></p>', '?q=emma&j=&n=2'],
    ['the text of an undrawn box', '<input name="scope" value="catalog" hidden>', '?q=emma&j=&scope=catalog'],
    ['any other preset', '<p>Where <input name="w" value="London"></p>', 'token'],
    ['a text that cannot be changed', '<p>Branch <input name="b" value="MAIN" readonly></p>', 'token'],
  ])('is sent rightly or not at all: %s', async (_, html, request) => {
    expect(await requestFor(html)).toBe(request)
  })

  test('is listed in a plan that leaves it, without its text', async () => {
    const { schema } = await read('<p>Where <input name="w" value="London"></p>')
    expect(buildRequest(schema, { Keywords: 'emma' }).plan.at(-1)).toMatchObject({ label: 'Where', sent: '…' })
  })

  test('is dropped with the choices of the last search', async () => {
    const html = `<p>Age <input name="n" value="47"></p><p>Format <select name="f"><option value="">Any<option selected>Hardcover</select></p>
      <p><label><input type="checkbox" name="used" checked>Used</label></p><p>Per page <select name="p"><option>10<option selected>20</select></p>`
    const path = '/s?q=austen&n=47&f=Hardcover&used=on'
    expect(await requestFor(html, { value: 'austen', path })).toBe('?q=emma&j=&n=&f=&p=20')
  })

  test('goes with the filters that a result page holds out of sight', async () => {
    const folded = '<select name="f" hidden><option value="">Any<option selected>Hardcover</select>'
    expect(await requestFor(folded, { path: '/s?q=austen&f=Hardcover' })).toBe('?q=emma&j=')
    const hidden = '<input type="hidden" name="f" value="Hardcover">'
    expect(await requestFor(hidden, { path: '/s?q=austen&f=Hardcover' })).toBe('token')
    const schema = await chromium.extract(pageWith(hidden), {}, { url: `${ORIGIN}/s?f=Hardcover` })
    expect(buildRequest(schema, { Keywords: 'emma' }).plan.at(-1)).toMatchObject({ label: 'f', sent: 'Hardcover' })
  })

  test('is no preset when a script mirrors typing into it', async () => {
    const page = await chromium.open(pageWith('<p>Age <input name="n" oninput="setAttribute(`value`, value)"></p>'))
    await page.locator('[name=n]').pressSequentially('47')
    await page.focus('[name=q]')
    expect(JSON.stringify(await extractFrom(page))).not.toContain('"47"')
  })

  test('does not make a request lose the hidden field that it equals', async () => {
    const html =
      '<input type="hidden" name="store" value="northwind"></form><form>Store <input name="store" value="northwind">'
    expect(await requestFor(html, { path: '/?store=northwind' })).toBe('token')
  })
})

test('whatever is typed and wherever it is echoed, it is not kept, and a request that claims to replay is Chromium’s', async () => {
  const word = fc.oneof(
    fc.stringMatching(/^zq[a-zé]{2,7}$/),
    fc.stringMatching(/^[鸮鹈鹕貘獾鼬]{1,4}$/),
    fc.stringMatching(/^[뷁뛣쀍]{2,3}$/),
    fc.stringMatching(/^ж[щъ]{2,5}$/),
  )
  const queries = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '))
  const paths = fc.constantFrom('/', '/s?q=%', '/search/%', '/list/%/2?lang=en', '/s?other=%')
  const actions = fc.constantFrom('/s', '/s', '', '/s/%', '/s?q=%')
  const titles = fc.constantFrom('Library', '% | Library', 'Results for “%”', '%的搜索结果')
  const echoes = fc.subarray(Object.values(ECHOES), { maxLength: 3 })
  const cases = fc.record({
    query: queries,
    path: paths,
    action: actions,
    title: titles,
    echoes,
    inMarkup: fc.boolean(),
  })
  let replayed = 0
  const property = fc.asyncProperty(cases, async ({ query, path, action, title, echoes, inMarkup }) => {
    const [url, sendsTo] = [ORIGIN + path, action].map((address) => address.replace('%', encoded(query)))
    const html = `<input type="hidden" name="lang" value="en">${echoes.map((echo) => echo(query)).join('')}`
    const site = { title: title.replace('%', query), action: sendsTo, value: inMarkup ? query : '' }
    const page = await chromium.open(pageWith(html, site), { url })
    if (!inMarkup) await page.fill('[name=q]', query)
    const schema = await extractFrom(page, { searchForms: [0] })
    expect(JSON.stringify(schema)).not.toMatch(/zq|[鸮鹈鹕貘獾鼬뷁뛣쀍жщъ]|%[DE][\dA-F]/i)

    const [form] = schema.forms
    if (form.submission.replay === 'url') {
      const box = form.controls.find(({ name }) => name === 'q')
      const ours = requestOf(form, { [box.id]: { text: 'emma' } })
      await page.fill('[name=q]', 'emma')
      // The schema starts from the site's choices, not from those of the last search.
      for (const { type, selector, options, checked } of form.controls) {
        if (type === 'checkbox') await page.setChecked(selector, Boolean(checked))
        if (type === 'select')
          await page.selectOption(selector, { value: options.find(({ selected }) => selected).value })
      }
      const [sent] = await Promise.all([page.waitForRequest('**'), page.click('button:text-is("Search")')])
      expect(ours.url).toBe(sent.url())
      replayed++
    }
    await page.close()
  })
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true })
  expect(replayed).toBeGreaterThan(5)
})

test.each([
  ['<a href="?page=1">1</a> 2 <a href="?page=3">3</a>', '/list'],
  ['<div class="pagination"><a href="/list?page=3">Older</a></div>', '/list'],
  ['<a href="?page=1">Home</a> <a href="?page=3">Contact</a>', '/list?page=2'],
])('a search does not start from the page that a list was turned to: %s', async (links, kept) => {
  const { schema } = await read(links, { path: '/list?page=2' })
  expect([schema.url, schema.warnings]).toEqual([ORIGIN + kept, []])
})
