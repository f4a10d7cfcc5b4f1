// Builds the extension, and writes the zip that the Chrome Web Store takes.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { zipSync } from 'fflate'
import { build } from 'vite'
import manifest from '../../package.json' with { type: 'json' }

const outDir = 'dist/store'
const zip = `dist/${manifest.name}-${manifest.version}.zip`

await build({
  configFile: 'config/vite.extension.ts',
  logLevel: 'warn',
  build: { outDir, license: { fileName: 'bundled-licenses.md' } },
})

const built = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
  .filter((name) => !name.startsWith('.') && statSync(join(outDir, name)).isFile())
  .sort()
  .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(outDir, name))])
const legal = ['LICENSE', 'NOTICES.md'].map((name) => [name, readFileSync(name)])

// A fixed date makes the same source give the same bytes.
writeFileSync(zip, zipSync(Object.fromEntries([...built, ...legal]), { level: 9, mtime: new Date(2000, 0) }))
console.log(zip)
