// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, because nothing is installed yet.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

// npm writes its hidden lock file last, so an interrupted install counts as none.
const installed = existsSync('node_modules/.package-lock.json') && existsSync('node_modules/vite')

if (!installed) {
  console.log('Installing the packages. This happens once.')
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', { stdio: 'inherit' })
}
