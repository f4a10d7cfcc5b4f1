import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { formlens, jsonLines, tempFolder } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'
import { asHtml, serveRecorder } from '../support/recorder.ts'
import { members, SESSION, SIGN_IN_PAGE, STATE } from '../support/sign-in.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const chromium = useBrowser()

// Each would leave a file behind, or end the script, if it were run as code.
const AWKWARD = `it's "q" $(touch ran) \`touch ran\` \${process.exit(7)} \\' */ %s @x ; touch ran #`
const LINES = `${AWKWARD}\ntouch ran\n红`

const awkwardPage = (attributes: string) => `<!doctype html><meta name="application-name" content="${asHtml(LINES)}">
  <form action="/find?it's=$touch;ran" ${attributes}>
  <p><label>Keywords <input name="${asHtml(LINES)}"></label></p>
  <p><label>Notes <textarea name=n></textarea></label></p>
  <p><label>Format <select name=f><option value="">Any<option value="${asHtml(LINES)}">${asHtml(AWKWARD)}</select></label></p>
  <input type=hidden name=parentElement value="a;b|$c"><button name=go>Search</button></form>`

/** A project that has the package, and the schema. */
function folderWith(schema) {
  const folder = tempFolder({ 'schema.json': JSON.stringify(schema), 'state.json': STATE })
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(resolve('.'), join(folder, 'node_modules/formlens'))
  return folder
}

async function tryExport(format: string, cwd: string, values: string[], args: string[] = []) {
  const { stdout, stderr } = await formlens(['export', format, 'schema.json', ...values], { cwd })
  expect(stderr).toBe('')
  const [program, file] = format === 'curl' ? ['sh', 'search.sh'] : [process.execPath, 'search.mjs']
  writeFileSync(join(cwd, file), stdout)
  const env = { ...process.env, no_proxy: '127.0.0.1' }
  return promisify(execFile)(program, [file, ...args], { cwd, env }).catch((failure) => failure)
}

async function runExport(...given: Parameters<typeof tryExport>) {
  const run = await tryExport(...given)
  expect(run.code, run.stdout + run.stderr).toBeUndefined()
  return run.stdout
}

async function savedFrom(url: string) {
  const page = await chromium.newPage()
  await page.goto(url)
  await page.getByRole('button', { name: /^Search$/ }).waitFor()
  return folderWith(await extractFrom(page))
}

test.each([
  ['', 'utf-8', ['curl', 'playwright']],
  ['method=post', 'gbk', ['curl']],
  ['method=post enctype=multipart/form-data', 'gbk', ['curl', 'playwright']],
  ['method=post enctype=text/plain', 'utf-8', ['curl']],
])(
  '<form %s> in %s: the exports send what a person would, and run no page text',
  async (attributes, encoding, formats) => {
    const site = await serveRecorder(awkwardPage(attributes), encoding)
    const page = await chromium.newPage()
    await page.goto(site.origin)
    const schema = await extractFrom(page, { searchForms: [0] })
    // Extraction would tidy these, but a schema is a file that anyone may have written.
    const [
      {
        attributes: [keywords],
        controls: [box],
      },
    ] = schema.forms
    keywords.label = box.label = LINES
    const folder = folderWith(schema)

    await page.evaluate(
      ([text, lines]) => {
        const [box, area, select] = document.querySelectorAll<HTMLInputElement>('input,textarea,select')
        Object.assign(box, { value: text })
        Object.assign(area, { value: lines })
        Object.assign(select, { selectedIndex: 1 })
        document.querySelector('button').click()
      },
      [AWKWARD, LINES],
    )
    await page.waitForURL(/find/)

    for (const format of formats)
      await runExport(format, folder, [`${LINES}=${AWKWARD}`, `Notes=${LINES}`, `Format=${AWKWARD}`])
    const [byHand, ...exported] = site.received
    // The runner asks again through the form when a page shows nothing of the question.
    expect(exported.length).toBeGreaterThanOrEqual(formats.length)
    expect(exported).toEqual(exported.map(() => byHand))
    expect(existsSync(join(folder, 'ran'))).toBe(false)
  },
)

test('a unified interface runs from the command line: by curl where it can, and everywhere by Playwright', async () => {
  const demo = await startDemoServer()
  onTestFinished(() => demo.close())
  const urls = ['pagewright', 'foxed-folio', 'moxiang', 'quillby'].map((slug) => `${demo.url}${slug}/`)
  const pages = await formlens(['extract', '--format', 'jsonl', ...urls])
  const unified = await formlens(['unify', '--domain', 'books', '-'], { input: pages.stdout })
  const folder = folderWith(JSON.parse(unified.stdout))

  const requests = JSON.parse((await formlens(['request', 'schema.json', 'Author=鲁迅'], { cwd: folder })).stdout)
  const replays = Object.fromEntries(
    requests.map(({ site, replay, plan }) => [site.url, `${replay} ${plan[0].outcome}`]),
  )
  expect(urls.map((url) => replays[url])).toEqual(['url exact', 'token exact', 'url exact', 'url exact'])

  const html = await runExport('curl', folder, ['Author=鲁迅'])
  expect([...html.matchAll(/data-id="(\d+)"/g)].map(([, id]) => id)).toEqual(['9', '10', '9', '10', '9', '10'])
  const results = jsonLines(await runExport('playwright', folder, ['Author=Austen']))
  expect(new Set(results.map(({ site }) => site)).size).toBe(4)
  for (const { text } of results) {
    expect(text).toMatch(/Austen|奥斯汀/)
  }
})

/** Rows that say what the page took the question to be. */
const drawRows = (
  asked: string,
) => `document.body.insertAdjacentHTML('beforeend', '<p>3 results</p><ul class=results>' +
  [1, 2, 3].map((id) => '<li><h3><a href=/item/' + id + '>Offer ' + id + '</a></h3><p>' + ${asked} + '</p>').join('') + '</ul>')`

const onAnswer = `<script>new MutationObserver(() => ${drawRows('out.textContent')}).observe(out, { childList: true })</script>`

async function expectRows(cwd: string, values: string[], asked: string[]) {
  const rows = jsonLines(await runExport('playwright', cwd, values))
  expect(rows.map(({ title }) => title)).toEqual(['Offer 1', 'Offer 2', 'Offer 3'])
  for (const part of asked) expect(rows[0].text).toContain(part)
}

test.each([
  [
    'menu-navigates-keyword-lost',
    `<script>if (location.search) ${drawRows('location.search')}</script>`,
    ['Search=bean', 'Season=Spring'],
    ['q=bean', 'season=spring'],
  ],
  ['combobox-text-not-committed', onAnswer, ['Harbour=Eastport'], ['harbour=Eastport']],
  ['option-text-also-in-results', onAnswer, ['Stage=Delivered'], ['stage=Delivered']],
])('the script prints the right rows of %s', async (name, rows, values, asked) => {
  const site = await serve({ '/': readFileSync(`test/fixtures/traps/${name}.html`, 'utf8') + rows })
  await expectRows(await savedFrom(site.origin), values, asked)
})

test.each([
  ['mui-hotels', ['Destination=London', 'Guests=3'], ['"city":"London"', '"guests":3']],
  [
    'antd-hotels',
    ['Destination=Vienna', 'Room type=Suite', 'Check-in=2027-03-09'],
    ['"VIE"', '"SUI"', '"in":"2027-03-09"'],
  ],
  ['element-flights', ['From=Tokyo', 'Departure date=2027-03-09'], ['"from":"Tok"', '"date":"2027-03-09"']],
])('the script prints the right rows of %s', async (name, values, asked) => {
  const apps = await serveWidgetApps()
  onTestFinished(() => apps.close())
  const html = await (await fetch(`${apps.url}${name}.html`)).text()
  const rows = `<script>addEventListener('submit', () => ${drawRows('JSON.stringify(state())')}, true)</script>`
  const site = await serve({ '/': html.replaceAll('"/assets/', `"${apps.url}assets/`) + rows })
  await expectRows(await savedFrom(`${site.origin}/?format=DD/MM/YYYY`), values, asked)
})

test('the script takes a sign-in, and fails with the cause: a sign-in page, or the field that is gone', async () => {
  const form =
    '<form method=post action=/find><input type=hidden name=csrf value=1><label>Title <input name=t></label> <label>Author <input name=a></label> <button>Search</button></form>'
  const site = await serve({
    '/': form,
    '/login': SIGN_IN_PAGE,
    '/find': members(`<body><script>${drawRows(`'Emma ${SESSION}'`)}</script>`),
  })
  const cwd = await savedFrom(site.origin)
  const failure = (cause: string) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })
  expect(await tryExport('playwright', cwd, ['Title=Emma'])).toMatchObject(failure('formlens login'))
  const rows = await runExport('playwright', cwd, ['Title=Emma'], ['--storage-state', 'state.json'])
  expect(jsonLines(rows)).toHaveLength(3)
  expect(rows).not.toContain(SESSION)
  site.routes['/'] = form.replace('<label>Title <input name=t></label>', '')
  expect(await tryExport('playwright', cwd, ['Title=Emma'])).toMatchObject(failure('“Title”'))
})

test('a wrong request says what would be right', async () => {
  const cwd = folderWith(
    await chromium.extract('<form><label>Title <input name=t></label><button>Search</button></form>'),
  )
  const failure = async (...words: string[]) => {
    const { code, stdout, stderr } = await formlens(['request', 'schema.json', ...words], { cwd })
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
    return stderr
  }
  expect(await failure('Author=x')).toContain('Labels: "Title"')
  expect(await failure('--form', '3')).toContain('Its forms: 0 (search)')
  expect(await failure('--json', '{')).toContain('not JSON')
})
