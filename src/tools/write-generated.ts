import { writeFileSync } from 'node:fs'
import type { PackedLists } from '../language/packed-table.ts'

/** Writes a module under src/, with a first line that says how to write it again. */
export function writeGenerated(path: string, script: string, code: string): void {
  writeFileSync(new URL(`../${path}`, import.meta.url), `// Written by "npm run ${script}".\n${code}\n`)
}

/** The code for a table. Its lists are written as one string, which spares the page bundle their quotes. */
export const codeOfTable = ({ lists, ...table }: PackedLists): string =>
  `${JSON.stringify(table).slice(0, -1)},"lists":${JSON.stringify(lists.join(' '))}.split(' ')}`
