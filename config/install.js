// Lets `npm start`, `npm test` and `npm pack` work on a fresh clone. Plain JavaScript, because nothing is installed yet.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
// npm writes its hidden lock file last, so an interrupted install counts as none.
const needed = ['.package-lock.json', ...Object.keys({ ...dependencies, ...devDependencies })]

if (!needed.every((name) => existsSync(`node_modules/${name}`))) {
  // Standard output is left to `npm pack`, whose --dry-run would be handed down too.
  console.error('Installing the packages. This happens once.')
  execSync('npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund --loglevel=error', {
    stdio: ['inherit', process.stderr, 'inherit'],
  })
}
