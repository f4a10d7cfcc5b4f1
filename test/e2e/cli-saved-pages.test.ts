import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { expect, onTestFinished, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { labelsOf, records, searchForm, siteNamed, tempFolder } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'
import { remoteBrowser } from '../support/remote-browser.ts'

const chromium = useBrowser()
const extract = async (files, ...args) => records('extract', args.length ? args : ['.'], { cwd: tempFolder(files) })
const encode = (encoding, text) => createMultibyteEncoder(encoding)(text)

test('addresses come out as the browser resolves them for the file', async () => {
  const script = `<script>
    document.forms[0].action = location.origin + '/find'
    document.forms[0].insertAdjacentHTML('beforeend', '<input type=hidden name=back value="' + location.href + '">')
  </script>`
  const cwd = tempFolder({
    '1 书#%.html': searchForm(undefined, '/find'),
    '2.html': searchForm(undefined, '../up.cgi?x=1'),
    '3.html': searchForm(undefined, ''),
    '4.html': `<base href="https://shop.test/a/">${searchForm(undefined, 'b')}`,
    '5.html': searchForm() + script,
  })
  const { pages, stdout } = await records('extract', ['.'], { cwd })
  const file = (name) => pathToFileURL(join(cwd, name)).href
  expect(pages.map(({ url }) => url)).toEqual(['1 书#%.html', '2.html', '3.html', '4.html', '5.html'].map(file))
  expect(pages.map(({ forms }) => forms[0].action)).toEqual([
    'file:///find',
    `${file('../up.cgi')}?x=1`,
    file('3.html'),
    'https://shop.test/a/b',
    'file:///find',
  ])
  expect(stdout).not.toContain('.invalid')
})

test('a file is decoded as Chrome decodes it from disk, declared or not', async () => {
  const page = (title) => `${siteNamed(title)}<p>${title}。${title}。</p>${searchForm()}`
  const chinese = '图书馆馆藏目录高级检索，请输入书名、作者或者出版社'
  const traditional = '圖書館館藏目錄進階檢索，請輸入書名、作者或者出版社'
  const japanese = '図書館の蔵書を検索します。書名や著者名を入力してください'
  const files = {
    'ascii.html': [page('plain'), 'plain'],
    'big5.html': [encode('big5', page(traditional)), traditional],
    'declared.html': [encode('gbk', `<meta charset=gb2312>${page(chinese)}`), chinese],
    'gbk.html': [encode('gbk', page(chinese)), chinese],
    'latin.html': [
      Buffer.from(page('Recherche avancée, très détaillée'), 'latin1'),
      'Recherche avancée, très détaillée',
    ],
    'sjis.html': [encode('shift_jis', page(japanese)), japanese],
    'utf16.html': [Buffer.from(`\ufeff${page(chinese)}`, 'utf16le'), chinese],
    'utf8.html': [page(chinese), chinese],
  }
  const cwd = tempFolder(Object.fromEntries(Object.entries(files).map(([name, [bytes]]) => [name, bytes])))
  const { pages } = await records('extract', ['.'], { cwd })
  expect(pages.map(({ title }) => title)).toEqual(Object.values(files).map(([, title]) => title))

  const tab = await chromium.newPage()
  for (const { url, forms } of pages.filter(({ url }) => !url.includes('utf16'))) {
    await tab.goto(url)
    expect(forms[0].submission.encoding.toLowerCase(), url).toBe(
      (await tab.evaluate('document.characterSet')).toLowerCase(),
    )
  }
})

test('a complete page gets its styles, scripts and frames, and they are not read as pages', async () => {
  const { pages } = await extract({
    'shop.html': `${siteNamed()}<link rel=stylesheet href="shop_files/css"><script src="shop_files/app.js.download"></script>
      <div class=gone>${searchForm(['Hidden'])}</div><iframe width=600 height=300 src="shop_files/frame.html"></iframe>`,
    'shop_files/css': '.gone { display: none }',
    'shop_files/app.js.download': 'site.content = "ran"',
    'shop_files/frame.html': searchForm(['书名', '作者']),
  })
  expect(pages.map(({ title }) => title)).toEqual(['ran'])
  expect(labelsOf(pages[0])).toEqual(['书名', '作者'])
})

test('an MHTML archive that Chrome saved gives what the live page gave', async () => {
  const html = `<meta charset=utf-8><style>.gone { display: none }</style><link rel=stylesheet href=/more.css>
    ${searchForm(['书名', 'Author'])}<div class=gone>${searchForm(['Gone'])}</div><div class=away>${searchForm(['Away'])}</div>
    <iframe width=600 height=200 src=/frame></iframe><div><template shadowrootmode=open>${searchForm(['City', 'Hotel'], '/rooms')}</template></div>`
  const files = { '/more.css': '.away { display: none }', '/frame': searchForm(['From', 'To'], '/fly') }
  const tab = await chromium.open(html, { files })
  const { data } = await (await tab.context().newCDPSession(tab)).send('Page.captureSnapshot')
  const { pages } = await extract({
    'a.mhtml': data,
    'b.mht': data.replaceAll('\r\n', '\n'),
    'c.mhtml': data.slice(0, 900),
  })
  for (const page of pages.slice(0, 2)) {
    expect(page.url).toMatch(/^file:.*\.mht(ml)?$/)
    expect(labelsOf(page)).toEqual(['书名', 'Author', 'From', 'To', 'City', 'Hotel'])
    expect(page.forms[0].action).toBe('https://site.test/find')
    expect(page.forms[0].controls.some(({ disabled }) => disabled)).toBe(false)
  }
  expect(pages[2].error).toMatch(/MHTML archive is damaged/)
})

test('a page can load nothing from outside its folder, and read no other file as data', async () => {
  const leak = (name) => `site.content += " ${name}"`
  const folder = tempFolder({
    'outside.js': leak('outside'),
    'site-b/near.js': leak('near'),
    'site/.hidden/a.js': leak('hidden'),
    'site/own.js': leak('own'),
    'site/notes.txt': 'private',
  })
  symlinkSync(join(folder, 'outside.js'), join(folder, 'site/link.js'))
  const outside = join(folder, 'outside.js')
  const sources = [
    'own.js',
    '../outside.js',
    '..%2Foutside.js',
    '../site-b/near.js',
    outside,
    pathToFileURL(outside),
    'link.js',
    '.hidden/a.js',
  ]
  writeFileSync(
    join(folder, 'site/page.html'),
    `${siteNamed('ran')}${sources.map((source) => `<script src="${source}"></script>`).join('')}
    <iframe src=notes.txt onload="site.content += this.contentDocument?.body.textContent ?? ''"></iframe>
    <script>fetch('notes.txt').then((r) => r.text()).then((text) => site.content += text)</script>`,
  )
  const { pages } = await records('extract', [join(folder, 'site/page.html')])
  expect(pages[0].title).toBe('ran own')
})

test.for(['launched', 'remote'])('a saved page reaches no network by any channel, in a %s browser', async (kind) => {
  const site = await serve()
  const udp = createSocket('udp4')
  let packets = 0
  await once(udp.on('message', () => packets++).bind(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void udp.close())
  const [http, ws, datagrams] = [site.origin, `ws://127.0.0.1:${site.port}`, `127.0.0.1:${udp.address().port}`]
  const call = (scope) => `{
    const peer = new ${scope}.RTCPeerConnection({ iceServers: [{ urls: 'stun:${datagrams}' }, { urls: 'turn:127.0.0.1:${site.port}?transport=tcp', username: 'a', credential: 'b' }] })
    peer.createDataChannel('x'); peer.setLocalDescription() }`
  const attempts = [
    `fetch('${http}/fetch', { keepalive: true })`,
    `navigator.sendBeacon('${http}/beacon')`,
    `new EventSource('${http}/events')`,
    `new WebSocket('${ws}/socket')`,
    `new WebTransport('https://${datagrams}/')`,
    `open('${http}/popup')`,
    `navigator.serviceWorker.register('worker.js')`,
    `new Worker('worker.js')`,
    `new SharedWorker(URL.createObjectURL(new Blob(["fetch('${http}/shared'); new WebSocket('${ws}')"])))`,
    call('window'),
    call(`document.body.appendChild(document.createElement('iframe')).contentWindow`),
    call('open()'),
    `addEventListener('pagehide', () => navigator.sendBeacon('${http}/leaving'))`,
    `setTimeout(() => location = '${http}/away', 300)`,
    `setTimeout(() => site.content = 'done', 1000)`,
  ]
  const html = `${siteNamed()}${['preconnect', 'prefetch', 'preload', 'stylesheet'].map((rel) => `<link rel=${rel} as=script href="${http}/${rel}">`).join('')}
    <script type=speculationrules>{"prefetch":[{"urls":["${http}/early"]}],"prerender":[{"urls":["${http}/ahead"]}]}</script>
    <img src="${http}/image"><iframe src="${http}/frame"></iframe>${searchForm()}
    ${attempts.map((attempt) => `<script>${attempt}</script>`).join('')}`
  const files = { 'page.html': html, 'worker.js': `fetch('${http}/worker'); new WebSocket('${ws}')` }
  const remote = kind === 'remote' ? ['--browser', await remoteBrowser()] : []
  const { pages } = await extract(files, 'page.html', ...remote)
  expect(pages[0].title).toBe('done')
  expect({ requests: site.requests, connections: site.connections, packets }).toEqual({
    requests: [],
    connections: 0,
    packets: 0,
  })
})

test('replaced built-ins, a strict policy and dialogs do not disturb the reading', async () => {
  const sabotage = `<script>
    alert(1); confirm(2); onbeforeunload = () => 'stay'; formlens = { extract: () => 'fake' }
    Object.freeze(globalThis.formlens); Array.prototype.toJSON = () => 'x'
    Array.prototype.map = Array.prototype.push = JSON.stringify = Promise = Map = getComputedStyle = eval = () => { throw 1 }
    Element.prototype.getBoundingClientRect = Document.prototype.querySelectorAll = null
  </script>`
  const strict = `<meta http-equiv=content-security-policy content="default-src 'none'; require-trusted-types-for 'script'">`
  const { pages } = await extract({ 'a.html': searchForm() + sabotage, 'b.html': strict + searchForm() })
  expect(pages.map(labelsOf)).toEqual(Array(2).fill(['Title', 'Author']))
})

test('a saved page that tries to leave is read whole, as it stands', async () => {
  const { pages } = await extract({
    'a.html': `<meta http-equiv=refresh content="0; url=https://elsewhere.test/">${searchForm()}`,
    'b.html': `<script>location.replace('https://elsewhere.test/login')</script>${searchForm()}`,
    'c.html': `${searchForm()}<script>setInterval(() => location.reload(), 5)</script>`,
    'd.html': `${searchForm()}<script>document.forms[0].submit()</script>`,
    'e.html': `${searchForm()}<script>history.back()</script>`,
  })
  expect(pages.map((page) => page.error ?? labelsOf(page))).toEqual(Array(5).fill(['Title', 'Author']))
})

test('forms that a script draws late are waited for', async () => {
  const draw = `document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(searchForm())})`
  const { pages } = await extract({
    'a.html': `<body><script>setTimeout(() => ${draw}, 1500)</script>`,
    'b.html': `${searchForm(['Keyword'], '/all')}<script>setTimeout(() => setTimeout(() => ${draw}, 600), 600)</script>`,
    'c.html': `<body><script>let n = 0; setInterval(() => ++n === 8 && ${draw}, 100)</script>`,
  })
  expect(pages.map(labelsOf)).toEqual([
    ['Title', 'Author'],
    ['Keyword', 'Title', 'Author'],
    ['Title', 'Author'],
  ])
})

test('one page leaves nothing behind for the next', async () => {
  const page = `${siteNamed()}<script>site.content = [localStorage.seen, document.cookie, name].join('|'); localStorage.seen = name = 1; document.cookie = 'a=1'; document.currentScript.remove()</script>`
  const { pages } = await extract({ 'a.html': page, 'b.html': page }, '.', '--concurrency', '1')
  expect(pages.map(({ title }) => title)).toEqual(['||', '||'])
})
