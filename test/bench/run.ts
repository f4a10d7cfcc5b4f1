// Times each feature through each interface, and prints one Markdown table.
// usage: npm run bench [-- PART...]
import { availableParallelism, cpus } from 'node:os'
import { agents } from './agents.ts'
import { api } from './api.ts'
import { batch } from './batch.ts'
import { commands } from './commands.ts'
import { growth } from './growth.ts'
import { duration, type Row, timed } from './measure.ts'
import { mergeRows } from './merge.ts'
import { popup } from './popup.ts'
import { results } from './results.ts'
import { searching } from './search.ts'
import { searchAll } from './search-all.ts'
import { table } from './table.ts'
import { workbench } from './workbench.ts'

const PARTS: Record<string, () => Promise<Row[]>> = {
  popup,
  workbench,
  commands,
  batch,
  api,
  growth,
  results,
  merge: mergeRows,
  search: searching,
  agents,
  'search-all': searchAll,
  table,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
const unknown = names.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`)
  process.exit(1)
}

console.error(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`)
const rows: Row[] = [
  ['Feature', 'Interface', 'Small', 'Large'],
  ['---', '---', '---', '---'],
]
for (const name of names) {
  try {
    console.error(`${name} took ${duration(await timed(async () => rows.push(...(await PARTS[name]()))))}`)
  } catch (error) {
    console.error(`${name} failed:`, error)
    process.exitCode = 1
  }
}
for (const row of rows) console.log(`| ${row.join(' | ')} |`)
