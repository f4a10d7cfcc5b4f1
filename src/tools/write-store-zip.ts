// Builds the extension, and writes the zip that the Chrome Web Store takes.
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { zipSync } from 'fflate'
import { build, type Plugin } from 'vite'
import manifest from '../../package.json' with { type: 'json' }

const LICENCES = 'bundled-licenses.md'
const outDir = 'dist/store'
const zip = `dist/${manifest.name}-${manifest.version}.zip`

/** Vite lists what the pages bundle, but not what their worker does. */
const workerPackages = new Set<string>()
const noteWorkerPackages: Plugin = {
  name: 'formlens:note-worker-packages',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []
      if (folder) workerPackages.add(folder)
    }
  },
}

function licenceOf(folder: string): { heading: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  if (!file) throw new Error(`${name} has no licence file.`)
  return { heading: `## ${name} - ${version} (${license})`, text: readFileSync(join(folder, file), 'utf8').trim() }
}

await build({
  configFile: 'config/vite.extension.ts',
  logLevel: 'warn',
  worker: { plugins: () => [noteWorkerPackages] },
  build: { outDir, license: { fileName: LICENCES } },
})

const listed = readFileSync(join(outDir, LICENCES), 'utf8')
for (const { heading, text } of [...workerPackages].sort().map(licenceOf)) {
  if (!listed.includes(heading)) appendFileSync(join(outDir, LICENCES), `\n${heading}\n\n${text}\n`)
}

const built = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
  .filter((name) => !name.startsWith('.') && statSync(join(outDir, name)).isFile())
  .sort()
  .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(outDir, name))])
const legal = ['LICENSE', 'NOTICES.md'].map((name) => [name, readFileSync(name)])

// A fixed date makes the same source give the same bytes.
writeFileSync(zip, zipSync(Object.fromEntries([...built, ...legal]), { level: 9, mtime: new Date(2000, 0) }))
console.log(zip)
