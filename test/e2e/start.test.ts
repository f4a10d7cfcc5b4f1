import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../src/cli/browser/launch-options.ts'
import { tempFolder } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'

/** Runs what `npm start` runs after its build. */
function start(env: Record<string, string>, args: string[] = []) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/tools/start/start.ts', ...args], {
    env: { ...process.env, ...env },
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk
    })
  }
  onTestFinished(() => void child.kill())
  return { child, output: () => output }
}

test('it opens the demo sites in a browser that has the extension pinned, and ends with that browser', async () => {
  const profile = await tempFolder({})
  const { child, output } = start({ FORMLENS_PROFILE: profile }, [
    '--headless',
    '--remote-debugging-port=0',
    ...launchOptions('loopback').args,
  ])
  await eventually(output).toContain('Formlens is loaded')

  const [port] = (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n')
  const tabs = async () =>
    (await (await fetch(`http://127.0.0.1:${port}/json/list`)).json()).filter(({ type }) => type === 'page')
  await eventually(tabs).toMatchObject([{ title: expect.stringMatching(/demo sites/i) }])
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
  const [page] = browser.contexts()[0].pages()
  await page.getByRole('link', { name: 'Pagewright' }).waitFor()
  const { extensions } = JSON.parse(await readFile(join(profile, 'Default', 'Preferences'), 'utf8'))
  await page.goto(`chrome-extension://${extensions.pinned_extensions[0]}/src/extension/popup/index.html`)
  expect(await page.evaluate(() => globalThis.chrome.action.getUserSettings())).toEqual({ isOnToolbar: true })

  const exit = once(child, 'exit')
  await (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {})
  expect((await exit)[0]).toBe(0)
})

test('without a browser it says so, and still serves the demo sites', async () => {
  const { output } = start({ CHROME_PATH: join(await tempFolder({}), 'missing') })
  await eventually(output).toMatch(/no program at that path[\s\S]*Load unpacked/)
  expect(await (await fetch(output().match(/http:\S+/)[0])).text()).toContain('Pagewright')
})

test.skipIf(process.platform === 'win32')(
  'a browser too old to load the extension is named, with the version needed',
  async () => {
    const folder = tempFolder()
    const answer = JSON.stringify({ id: 1, error: { code: -32601, message: "'Extensions.loadUnpacked' wasn't found" } })
    const script = `#!${process.execPath}\nrequire('fs').writeSync(4, ${JSON.stringify(`${answer}\0`)}); setTimeout(() => {}, 2000)`
    await writeFile(join(folder, 'chrome'), script, { mode: 0o755 })
    const { output } = start({ CHROME_PATH: join(folder, 'chrome'), FORMLENS_PROFILE: join(folder, 'profile') })
    await eventually(output).toMatch(/needs Chrome 126 or later, and .*chrome is older[\s\S]*Load unpacked/)
  },
)
