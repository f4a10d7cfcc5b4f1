// The command and the workbench get the same files, and must read them alike.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { describe, expect, onTestFinished, test } from 'vitest'
import { jsonLines, labelsOf, records, searchForm, tempFolder } from '../support/cli.ts'
import { downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { button, drop, openWorkbench } from '../support/workbench.ts'

/** Each reads the pages of a folder that are named `1.html`, `2.mhtml` and so on, in that order. */
const READERS = {
  async command(folder: string, names: string[]) {
    return (await records('extract', names, { cwd: folder })).pages
  },
  async workbench(folder: string, names: string[]) {
    const browser = await ExtensionBrowser.launch()
    onTestFinished(() => browser.close())
    const page = await openWorkbench(browser, 'batch')
    await button(page, 'Add files').waitFor()
    await drop(page, [folder])
    await button(page, 'Extract all').click()
    await page.getByText(/^(\d+) of \1 pages? read$/).waitFor({ timeout: 90_000 })
    return jsonLines((await downloadedBy(page, () => button(page, 'JSON Lines').click())).text).slice(0, names.length)
  },
}

const part = (headers: string[], body: string) => `${headers.join('\r\n')}\r\n\r\n${body}`
const multipart = (type: string, parts: string[], headers: string[] = [], boundary = 'B') =>
  part(
    [...headers, `Content-Type: multipart/${type};\r\n\tboundary="${boundary}"`],
    `${parts.map((one) => `--${boundary}\r\n${one}\r\n`).join('')}--${boundary}--\r\n`,
  )

const AT = 'Content-Location: http://shop.test/a/s.html'
const HTML = 'Content-Type: text/html; charset=utf-8'
const FORM = searchForm(['书名'], 'find')
const styled = (href: string) => `<link rel=stylesheet href="${href}">${FORM}<div class=x>${searchForm(['Trap'])}</div>`
const sheet = (...headers: string[]) => part(['Content-Type: text/css', ...headers], '.x { display: none }')
const advert = part([HTML, 'Content-Location: http://shop.test/ad.html'], '<p>Advert</p>')
const plain = multipart('related', [part([HTML, AT], FORM)])
const quoted = encodeURIComponent(FORM).replaceAll('%', '=').replace('form', 'fo=\r\nrm')

const ARCHIVES = {
  'one part': part(['From: <Saved>', HTML, 'Content-Transfer-Encoding: quoted-printable', AT], quoted),
  'a start that is not first': multipart('related; start="<root@x>"', [
    advert,
    part([HTML, 'Content-ID: <root@x>', AT], FORM),
  ]),
  'relative locations': multipart(
    'related',
    [part([HTML, 'Content-Location: a/s.html'], styled('../b.css#top')), sheet('Content-Location: b.css')],
    ['Content-Location: http://shop.test/'],
  ),
  'a relative location and no base': multipart('related', [
    part([HTML, AT], styled('b.css')),
    sheet('Content-Location: b.css'),
  ]),
  'a folded location': multipart('related', [
    part([HTML, AT], styled('/long/b.css')),
    sheet('Content-Location: http://shop.test/lo\r\n ng/b.css'),
  ]),
  'an escaped id': multipart('related', [part([HTML, AT], styled('cid:b%40x')), sheet('Content-ID: <b@x>')]),
  XHTML: multipart('related', [
    part(
      ['Content-Type: application/xhtml+xml', AT],
      '<html xmlns="http://www.w3.org/1999/xhtml"><head><script src="a.js"/></head><body><form action="find"><p>书名 <input name="t"/></p><button>Search</button></form></body></html>',
    ),
  ]),
  'nested alternatives': multipart('related', [
    multipart('alternative', [part(['Content-Type: text/plain'], 'Text'), part([HTML, AT], FORM)], [], 'C'),
    advert,
  ]),
  'binary parts': multipart('related', [part([HTML, 'Content-Transfer-Encoding: BINARY', AT], FORM)]),
  'GBK in base64': multipart('related', [
    part(
      ['Content-Type: TEXT/HTML; Charset="gb2312"', 'Content-Transfer-Encoding: base64', AT],
      Buffer.from(createMultibyteEncoder('gbk')(FORM)).toString('base64'),
    ),
  ]),
  'lines ended by CR': plain.replaceAll('\n', ''),
  'padded boundaries': plain.replace('--B\r\n', '--B \t\r\n'),
  'a byte order mark and a blank line': `\ufeff\r\n${plain}`,
}

const byChrome = (address: string) => `<!DOCTYPE html>\n<!-- saved from url=(0029)${address} -->\n`

describe.for(Object.entries(READERS))('the %s', ([reader, readFolder]) => {
  const read = (files, folder = tempFolder(files)) =>
    readFolder(
      folder,
      Object.keys(files).filter((name) => /^\d+\.\w+$/.test(name)),
    )

  test('reads every layout of MHTML as the clean page', async () => {
    const pages = await read(Object.fromEntries(Object.values(ARCHIVES).map((text, at) => [`${at}.mhtml`, text])))
    const got = pages.map((page) => page.error ?? `${labelsOf(page)} ${page.forms[0]?.action}`)
    const layouts = Object.keys(ARCHIVES)
    expect(layouts.map((layout, at) => `${layout}: ${got[at]}`)).toEqual(
      layouts.map((layout) => `${layout}: 书名 http://shop.test/a/find`),
    )
  })

  test('names the cause for a cut archive, one without a page, and a Safari archive', async () => {
    const pages = await read({
      '1.mhtml': plain.slice(0, -20),
      '2.mhtml': multipart('related', [sheet(AT)]),
      '3.webarchive': `bplist00\xd1\x01\x02_\x10\x0fWebMainResource${FORM}`,
      '4.webarchive': '<?xml version="1.0"?>\n<plist version="1.0"><dict><key>WebMainResource</key></dict></plist>',
    })
    expect(pages.map(({ error }) => /damaged|Safari/.exec(error)?.[0])).toEqual([
      'damaged',
      'damaged',
      'Safari',
      'Safari',
    ])
  })

  test('resolves actions against the address that a page was saved from', async () => {
    const books = 'https://shop.test/shop/books'
    const files = {
      '1.html': byChrome(books) + searchForm(undefined, ''),
      '2.html': `<!DOCTYPE html> <html lang=en><!--\n Page saved with SingleFile \n url: ${books} \n saved date: Mon\n-->${searchForm(undefined, '/s')}`,
      '3.html': Buffer.from(`\ufeff${byChrome(books)}<base href=".">${searchForm(undefined, '../up')}`, 'utf16le'),
      '4.html': `${byChrome(books)}<iframe width=600 height=300 src="./4_files/in.html"></iframe>`,
      '4_files/in.html': `${byChrome('https://shop.test/parts/box')}<form><label>Title <input name=t></label><button>Search</button></form>`,
      '5.html': byChrome('ftp://shop.test/') + searchForm(),
      '6.html': searchForm() + byChrome(books),
      '7.html': `${byChrome('https://ann:hunter2@shop.test/find?q=moonflower&PHPSESSID=9f8e7d6c5b4a39281706f5e4d3c2b1a0')}
        <form><label>Title <input name=q value=moonflower></label><button>Search</button></form>`,
    }
    const folder = tempFolder(files)
    const pages = await read(files, folder)
    expect(pages.map(({ forms }) => forms[0].action)).toEqual([
      books,
      'https://shop.test/s',
      'https://shop.test/up',
      'https://shop.test/parts/box',
      'file:///find',
      'file:///find',
      'https://shop.test/find',
    ])
    expect(JSON.stringify(pages)).not.toMatch(/hunter2|moonflower|9f8e7d6c/)
    // The library needs an address at which it can open the site.
    expect(pages[1].url).toBe(reader === 'command' ? pathToFileURL(join(folder, '2.html')).href : books)
  })

  test('shows a page no HTML file but those that were saved with it', async () => {
    const others = [
      'diary.html',
      'notes/a.html',
      'diary_files/a.html',
      '1_files/../diary.html',
      '1_files/..%2Fdiary.html',
    ]
    const embeds = (path: string) =>
      `<iframe src="${path}"></iframe><object data="${path}"></object><embed src="${path}">
      <link rel=stylesheet href="${path}"><script src="${path}"></script>
      <script>fetch('${path}').then((answer) => answer.text()).then(tell)</script>`
    const script = `<script>
      const tell = (text) => document.forms[0].insertAdjacentHTML('afterbegin', '<p><label>' + text + ' <input name=z></label></p>')
      const tellOf = (read) => { try { /moonflower/.test(read()) && tell('moonflower') } catch {} }
      onerror = (message) => tellOf(() => message)
      onload = () => {
        for (let at = 0; frames[at]; at++) tellOf(() => frames[at].document.body.innerText)
        for (const sheet of document.styleSheets) tellOf(() => sheet.cssRules[0].cssText)
      }</script>`
    const secret = `moonflower {}${searchForm(['moonflower'])}`
    const files = {
      '1.html': `${searchForm(['Title'])}${script}<iframe src="1_files/own.html"></iframe>${[...others, '1_files/link.html'].map(embeds).join('')}`,
      '1_files/own.html': `${searchForm(['Author'], '/own')}<iframe src="../diary.html"></iframe>`,
      'diary.html': secret,
      'notes/a.html': secret,
      'diary_files/a.html': secret,
    }
    const folder = tempFolder(files)
    // A browser does not say that a dropped file is a link.
    if (reader === 'command') symlinkSync('../diary.html', join(folder, '1_files/link.html'))
    const [page] = await read(files, folder)
    expect(labelsOf(page)).toEqual(['Title', 'Author'])
    expect(page.warnings).toContainEqual(expect.stringContaining('framed file outside'))
    expect(JSON.stringify(page)).not.toContain('moonflower')
  })
})
