// `npm start`: serves the demo sites and opens a browser on them, with the built extension loaded.
import { resolve } from 'node:path'
import { startDemoServer } from '../../demo/server.ts'
import { openBrowser } from './open-browser.ts'

// Always the same, so that demo sites saved to the library still open the next time.
const DEMO_PORT = 8417
const extension = resolve('dist/extension')

const demo = await startDemoServer(DEMO_PORT).catch(() => startDemoServer())
console.log(`The demo sites are at ${demo.url}`)

try {
  const { closed } = await openBrowser({
    url: demo.url,
    extension,
    profile: resolve(process.env.FORMLENS_PROFILE ?? '.cache/profile'),
    args: process.argv.slice(2),
  })
  console.log('Formlens is loaded. Open a demo site and click the Formlens button in the toolbar.')
  console.log('Close the browser or press Ctrl+C to stop.')
  await closed
  await demo.close()
} catch (error) {
  console.error(`\nCould not open a browser with the extension. ${error instanceof Error ? error.message : error}\n`)
  console.error(
    `To load it by hand: open chrome://extensions, turn on Developer mode, and "Load unpacked" ${extension}`,
  )
  console.error('The demo sites stay up until you press Ctrl+C.')
  process.exitCode = 1
}
