import { execFile } from 'node:child_process'
import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'
import { startDemoServer } from '../../src/demo/server.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { formlens, jsonLines, tempFolder } from '../support/cli.ts'
import { asHtml, serveRecorder } from '../support/recorder.ts'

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

/** A folder with the schema in it, where an exported script finds playwright-core. */
function folderWith(schema) {
  const folder = tempFolder({ 'schema.json': JSON.stringify(schema) })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))
  return folder
}

async function runExport(format: string, cwd: string, values: string[]) {
  const { stdout, stderr } = await formlens(['export', format, 'schema.json', ...values], { cwd })
  expect(stderr).toBe('')
  const [program, file] = format === 'curl' ? ['sh', 'search.sh'] : [process.execPath, 'search.mjs']
  writeFileSync(join(cwd, file), stdout)
  const env = { ...process.env, CHROME_PATH: findBrowser(), no_proxy: '127.0.0.1' }
  const run = await promisify(execFile)(program, [file], { cwd, env }).catch((failure) => failure)
  expect(run.code, run.stdout + run.stderr).toBeUndefined()
  return run.stdout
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

    for (const format of formats) {
      expect(await runExport(format, folder, [`${LINES}=${AWKWARD}`, `Notes=${LINES}`, `Format=${AWKWARD}`])).toContain(
        'Found',
      )
    }
    const [byHand, ...exported] = site.received
    expect(exported).toEqual(formats.map(() => byHand))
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
  expect(urls.map((url) => replays[url])).toEqual(['url exact', 'token exact', 'url exact', 'browser exact'])

  const html = await runExport('curl', folder, ['Author=鲁迅'])
  expect([...html.matchAll(/data-id="(\d+)"/g)].map(([, id]) => id)).toEqual(['9', '10', '9', '10'])
  const results = jsonLines(await runExport('playwright', folder, ['Author=Austen']))
  expect(results).toHaveLength(4)
  for (const { text } of results) {
    expect(text).toMatch(/Emma|爱玛/)
    expect(text).not.toMatch(/Lu Xun|鲁迅/)
  }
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
