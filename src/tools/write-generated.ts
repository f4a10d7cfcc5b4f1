import { writeFileSync } from 'node:fs'

/** Writes a module under src/, with a first line that says how to write it again. */
export function writeGenerated(path: string, script: string, code: string): void {
  writeFileSync(new URL(`../${path}`, import.meta.url), `// Written by "npm run ${script}".\n${code}\n`)
}
