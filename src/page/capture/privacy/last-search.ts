import type { Snapshot, SnapshotControl } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import type { Option } from '../../../schema/control.ts'
import { isChoice } from '../../../schema/control-types.ts'
import { isRouteName } from './constants.ts'
import type { VisitorTraces } from './visit.ts'

const setsNothing = ({ text, value }: Option): boolean => value === '' || new Phrase(text).startsWith('any')

function unchoose(control: SnapshotControl): void {
  const { options, multiple, type, placed } = control
  control.checked = false
  if (!options?.some(({ selected }) => selected)) return
  for (const option of options) if (option.selected) delete option.selected
  const enabled = options.filter(({ disabled }) => !disabled)
  // A list that shows one option always sends one. Of an undrawn list no other is known, so the site must choose.
  const start =
    type === 'select' && !multiple && placed ? (enabled.slice(0, 2).find(setsNothing) ?? enabled[0]) : undefined
  if (start) start.selected = true
}

/** A hidden copy of a parameter is a filter in force, unless it names the page. */
function mayFilter({ type, name, value }: SnapshotControl, { inAddress }: VisitorTraces): boolean {
  if (type !== 'hidden' || !name || !value || !inAddress.has(name) || isRouteName(name)) return false
  const { key, text } = new Phrase(value)
  return key !== '' && !/search|搜索/i.test(text)
}

/** On a result page such a filter is the last search's, and is withheld. Elsewhere it is marked, for plans to list. */
export function markHiddenFilters({ controls }: Snapshot, visit: VisitorTraces): void {
  for (const control of controls.filter((control) => mayFilter(control, visit)))
    Object.assign(control, visit.answers ? { value: undefined, token: true } : { fromAddress: true })
}

/**
 * The choices that a result page holds are the last search's. Its address says which those are, unless the search was
 * posted or stands in the path: then any may be.
 */
export function forgetLastSearch({ controls }: Snapshot, { answers, inAddress, queries }: VisitorTraces): void {
  if (!answers) return
  const choices = controls.filter(({ type, options }) => options || isChoice(type))
  const named = choices.filter(({ name }) => inAddress.has(name ?? ''))
  for (const control of queries.length || named.length ? named : choices) unchoose(control)
}
