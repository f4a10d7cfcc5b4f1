import { askablesOf } from '../input/askables.ts'
import { parametersOf } from '../input/parameters.ts'
import type { Assignments } from '../input/read-assignments.ts'
import type { SitePlan } from '../plan/plan.ts'
import { presetNote } from '../plan/presets.ts'
import type { Source } from '../site-of.ts'
import { inertJson } from './inert-json.ts'

/** Every field, left open. */
const blanksOf = (source: Source) => Object.fromEntries(parametersOf(askablesOf(source)).map(({ key }) => [key, null]))

/** A Node module that hands a source and its values to the package's runner. Page text is in it only as JSON. */
export function playwrightScript(source: Source, values: Assignments, plans: SitePlan[]): string {
  const notes = plans.flatMap(({ site, plan }) =>
    plan.presets.map((it) => `// ${inertJson(`${site.url} ${presetNote(it)}`)}\n`),
  )
  return `// Runs a search in Chrome or Chromium through Playwright, and prints each row as a line of JSON.
// It needs the formlens package, and takes the options of "formlens search", such as --pages and --storage-state.
import { runScript } from 'formlens'

// Edit the values: options by their text, ranges as "5..20", dates as "2027-03-09", true or false. Null asks nothing.
const values = ${inertJson(Object.keys(values).length ? values : blanksOf(source), 2)}
${notes.join('')}
const source = ${inertJson(source)}

// With a Playwright page or context of your own: await search(context, source, values)
await runScript(source, values)
`
}
