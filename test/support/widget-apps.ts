import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Plugin, preview } from 'vite'

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const root = inProject('test/fixtures/widgets')

/** Builds the apps unless a build of these very sources and libraries is there already. */
async function builtApps(): Promise<string> {
  const sources = readdirSync(root).map((name) => join(root, name))
  const hash = createHash('sha1')
  for (const file of [...sources, inProject('package-lock.json')]) hash.update(readFileSync(file))
  const folder = inProject(`node_modules/.cache/widget-apps/${hash.digest('hex')}`)
  if (existsSync(folder)) return folder

  // Test files run side by side, so a build takes its place only when it is whole.
  const outDir = `${folder}.${process.pid}`
  const input = sources.filter((file) => file.endsWith('.html'))
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { importSource: 'react', development: false } },
    build: { outDir, minify: false, reportCompressedSize: false, rolldownOptions: { input } },
  })
  if (existsSync(folder)) rmSync(outDir, { recursive: true })
  else renameSync(outDir, folder)
  return folder
}

/** Answers the forms' actions, or the runner would rightly call each search failed. */
const blankResults: Plugin = {
  name: 'blank-results',
  configurePreviewServer({ middlewares }) {
    middlewares.use(({ url }, response, next) => {
      if (!/^[^.?]*(\?|$)/.test(url)) return next()
      response.writeHead(200, { 'content-type': 'text/html' }).end('Results')
    })
  },
}

/** Serves the search forms in test/fixtures/widgets on loopback, each at `${url}${name}.html`. */
export async function serveWidgetApps() {
  const outDir = await builtApps()
  const server = await preview({
    root,
    configFile: false,
    plugins: [blankResults],
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  const url = server.resolvedUrls.local[0]
  /** Opens an app, and waits until it has drawn its form. */
  async function show(page, name: string) {
    await page.goto(`${url}${name}.html`)
    await page
      .getByRole('button', { name: /^(Search|查询)$/ })
      .last()
      .waitFor()
  }
  return { url, show, close: () => server.close() }
}
