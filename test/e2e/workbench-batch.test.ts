import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { siteNamed, tempFolder } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'
import { downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { button, choose, drop, openWorkbench, rowTitles } from '../support/workbench.ts'

const browser = await ExtensionBrowser.launch()
afterAll(() => browser.close())

const searchForm = (...labels: string[]) =>
  `<form action="find">${labels.map((label, at) => `<p class="row${at}">${label} <input name="f${at}"></p>`).join('')}<button>Search</button></form>`
const labelsOf = (schema) => schema.forms.flatMap((form) => form.attributes.map(({ label }) => label))

async function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = join(await tempFolder({}), 'saved')
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
  return folder
}

async function openBatch() {
  const page = await openWorkbench(browser, 'batch')
  onTestFinished(() => page.close())
  await button(page, 'Add files').waitFor()
  return page
}

async function extractAll(page) {
  await button(page, 'Extract all').click()
  await page.getByText(/^(\d+) of \1 pages? read$/).waitFor({ timeout: 90_000 })
  const { text } = await downloadedBy(page, () => button(page, 'JSON Lines').click())
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}

test('files are read into a table that sorts, exports and saves; a bad file costs only itself', async () => {
  const page = await openBatch()
  await choose(page, 'Add files', {
    'a.html': `<title>Books</title>${searchForm('Title', 'Author', 'ISBN')}`,
    'b.html': `${siteNamed('=2+2')}${searchForm('Keywords')}`,
    'c.html': '',
    'd.html': Buffer.from(Array.from({ length: 2000 }, (_, at) => at % 61)),
    'notes.txt': 'no page',
  })
  await eventually(() => rowTitles(page)).toEqual(['a.html', 'b.html', 'c.html', 'd.html'])

  const schemas = await extractAll(page)
  expect(schemas.map((schema) => schema.error ?? labelsOf(schema))).toEqual([
    ['Title', 'Author', 'ISBN'],
    ['Keywords'],
    'The file is empty.',
    'The file is not an HTML page.',
  ])
  await button(page, 'Attributes').click()
  await eventually(() => rowTitles(page)).toEqual(['c.html', 'd.html', 'b.html', 'a.html'])
  expect((await downloadedBy(page, () => button(page, 'CSV').click())).text).toContain(
    `"b.html","file:///b.html","'=2+2"`,
  )

  await button(page, 'Save to library').click()
  await page.getByText('Added 2 sites to the library.').waitFor()
})

test('a page is read in the encoding that Chrome would use, and its form sends in that encoding', async () => {
  const chinese = `<title>图书搜索</title><p>欢迎光临我们的网上书店，请在下面输入要查找的图书。</p>${searchForm('书名', '作者')}`
  const gbk = createMultibyteEncoder('gbk')
  const page = await openBatch()
  await choose(page, 'Add files', {
    '1-declared.html': gbk(`<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=gb2312">\r\n${chinese}`),
    '2-declared-late.html': gbk(`<head><!--${'-'.repeat(3000)}--><meta charset="gbk">${chinese}`),
    '3-undeclared.html': gbk(chinese),
    '4-undeclared-utf-8.html': chinese,
    '5-utf-16.html': Buffer.from(`\ufeff${chinese}`, 'utf16le'),
    '6-japanese.html': createMultibyteEncoder('shift_jis')(`<meta charset="Shift_JIS">${searchForm('書名', '著者')}`),
    '7-western.html': Buffer.from(
      `<p>Veuillez saisir les critères de votre recherche.</p>${searchForm('Titre', 'Éditeur')}`,
      'latin1',
    ),
  })
  const read = (await extractAll(page)).map((schema) => `${labelsOf(schema)} ${schema.forms[0].submission.encoding}`)
  expect(read).toEqual([
    '书名,作者 gbk',
    '书名,作者 gbk',
    '书名,作者 gbk',
    '书名,作者 utf-8',
    '书名,作者 utf-8',
    '書名,著者 shift_jis',
    'Titre,Éditeur windows-1252',
  ])
})

test('a dropped folder gives a page its style sheets, images and frames, at 1280 by 900', async () => {
  const folder = await folderOf({
    '书店 1.html': `<!doctype html><!-- saved from url=(0023)https://shop.test/books/ -->
      <link rel="stylesheet" href="./书店 1_files/site.css"><img src="./%E4%B9%A6%E5%BA%97%201_files/logo.svg" alt="">
      ${searchForm('Title', 'Hidden by the sheet', 'Hidden by its import')}<iframe src="./书店 1_files/inner.html"></iframe>
      <iframe srcdoc="<meta charset=utf-8><form action=find>Author <input name=a><button>Search</button></form>"></iframe>`,
    '书店 1_files/site.css':
      '@import "more.css"; @media (width: 1280px) and (height: 900px) { .row1 { display: none } }',
    '书店 1_files/more.css': '@import url(site.css); .row2 { display: none }',
    '书店 1_files/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="123" height="40"/>',
    '书店 1_files/inner.html': searchForm('Publisher'),
  })
  const page = await openBatch()
  await drop(page, [folder])
  await eventually(() => rowTitles(page)).toEqual(['saved/书店 1.html'])
  const [schema] = await extractAll(page)
  expect(labelsOf(schema)).toEqual(['Title', 'Publisher', 'Author'])
  expect(schema.forms[0].action).toBe('https://shop.test/books/find')

  await page.locator('.row-title').click()
  await eventually(() => page.locator('.attribute-label').allTextContents()).toEqual(['Title', 'Publisher', 'Author'])
  const shown = await page.locator('iframe').evaluate(({ contentDocument: inner }: HTMLIFrameElement) => ({
    image: inner.images[0].naturalWidth,
    fontSize: getComputedStyle(inner.body).fontSize,
    highlights: inner.querySelectorAll('formlens-highlight').length,
  }))
  expect(shown).toEqual({ image: 123, fontSize: '16px', highlights: 1 })
})

test('a saved result page gives away neither what was typed nor its session', async () => {
  const page = await openBatch()
  const savedFrom =
    '<!-- saved from url=(0060)https://shop.test/find?q=moonflower&PHPSESSID=9f8e7d6c5b4a39281706f5e4d3c2b1a0 -->'
  await choose(page, 'Add files', {
    'a.html': `${savedFrom}<title>moonflower</title><form>Title <input name="q" value="moonflower"><button>Search</button></form>`,
  })
  const [schema] = await extractAll(page)
  expect(schema.url).toContain('https://shop.test/find')
  expect(JSON.stringify(schema)).not.toMatch(/moonflower|9f8e7d6c/)
})

test('an MHTML file that Chrome wrote is read with its style sheet', async () => {
  const live = await browser.context.newPage()
  await live.route('**/*', (route) =>
    route.request().url().endsWith('.css')
      ? route.fulfill({ contentType: 'text/css', body: '.row1 { display: none }' })
      : route.fulfill({
          contentType: 'text/html; charset=utf-8',
          body: `<link rel="stylesheet" href="a.css">${searchForm('书名', 'Hidden', 'Author')}`,
        }),
  )
  await live.goto('https://shop.test/')
  const { data } = await (await browser.context.newCDPSession(live)).send('Page.captureSnapshot')
  await live.close()

  const page = await openBatch()
  await choose(page, 'Add files', { 'a.mhtml': data, 'b-lf.mhtml': data.replaceAll('\r\n', '\n') })
  const read = (await extractAll(page)).map((schema) => `${schema.url} ${labelsOf(schema)}`)
  expect(read).toEqual(['https://shop.test/ 书名,Author', 'https://shop.test/ 书名,Author'])
})

test('a dropped page runs no script and opens no connection, when read or when shown', async () => {
  let connections = 0
  const server = createServer((_, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const here = `http://127.0.0.1:${server.address().port}`
  const reaching = `<link rel="preconnect" href="${here}"><LINK/rel="pre&#99;onnect" href="${here}">
    <link rel="prefetch" href="${here}/1"><link rel="preload" as="image" href="${here}/2"><link rel="stylesheet" href="${here}/3">
    <style>@import "${here}/4"; @font-face { font-family: x; src: url(${here}/5) } body { font-family: x; background: url(${here}/6) }</style>
    <a href="${here}/7" style="position: fixed; inset: 0">link</a><img src="${here}/8" onerror="site.content = 'ran'">
    <script src="${here}/9"></script><script>site.content = 'ran'</script><iframe src="${here}/10"></iframe>
    <object data="${here}/11"></object><embed src="${here}/12"><video src="${here}/13" poster="${here}/14" autoplay></video>`
  const html = `${siteNamed('still')}<meta http-equiv="refresh" content="0; url=${here}/15">${reaching}${searchForm('Title')}
    <iframe src="a_files/frame.html"></iframe><iframe srcdoc="&lt;link rel=preconnect href=${here}>"></iframe>`
  const page = await openBatch()
  await choose(
    page,
    'Add folder',
    await folderOf({ 'a.html': html, 'a_files/frame.html': `<frameset><frame src="${here}/16">` }),
  )

  const [schema] = await extractAll(page)
  expect([schema.title, labelsOf(schema)]).toEqual(['still', ['Title']])
  await page.locator('.row-title').click()
  await page.locator('.attribute-label').waitFor()
  await page.locator('.preview').click({ delay: 300 })
  expect(connections).toBe(0)

  // A tab does reach the server, so the count can tell.
  const tab = await browser.context.newPage()
  await tab.goto(`${here}/`)
  await tab.close()
  expect(connections).toBeGreaterThan(0)
})

test('a batch can be cancelled, keeps what it has read, and goes on from there', async () => {
  const page = await openBatch()
  const files = Array.from({ length: 40 }, (_, at) => [`${at}.html`, searchForm(`Field ${at}`)])
  await choose(page, 'Add files', Object.fromEntries(files))
  // Pressed from within the page, so that the batch cannot end while the test is on its way.
  await page.evaluate(() => {
    const cancelOnceBegun = new MutationObserver(() => {
      if (!document.querySelector('progress')?.value) return
      cancelOnceBegun.disconnect()
      document.querySelector<HTMLElement>('.batch-progress button').click()
    })
    cancelOnceBegun.observe(document.body, { subtree: true, characterData: true })
  })
  await button(page, 'Extract all').click()
  await page.getByText(/^[1-9]\d* of 40/).waitFor()
  await button(page, 'Extract all').waitFor()
  expect(await page.locator('progress').evaluate((bar: HTMLProgressElement) => bar.position)).toBeLessThan(1)
  expect(await page.locator('iframe').count()).toBe(0)

  expect((await extractAll(page)).flatMap(labelsOf)).toEqual(files.map((_, at) => `Field ${at}`))
})
