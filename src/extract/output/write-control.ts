import { withoutResultCount } from '../../language/values/result-count.ts'
import type { Control, Option } from '../../schema/control.ts'
import { isButton, isList } from '../../schema/control-types.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import type { GridCell } from '../layout/grid.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl } from '../snapshot.ts'

const NOWHERE: GridCell = { block: 0, row: 0, column: 0 }

const YEAR = /[(（](19|20)\d\d[)）]$/

/** A facet's counts change with each search. A figure in brackets stays where it is a year, or tells two options apart. */
function withoutCounts(options: Option[]): Option[] {
  const counted = options.slice(0, 8).filter(({ text }) => withoutResultCount(text) !== text && !YEAR.test(text))
  if (counted.length === 0 || 2 * counted.length < Math.min(options.length, 8) - 1) return options
  const bare = options.map((option) => ({ ...option, text: withoutResultCount(option.text) }))
  const [before, after] = [options, bare].map((all) => new Set(all.map(({ text, group }) => `${group} ${text}`)).size)
  return before === after ? bare : options
}

/** Prompts stand at the ends of a list. */
function withPrompts(options: Option[], page: PageIndex): Option[] {
  const marked = options.slice()
  const mark = (at: number): void => {
    if (isPromptOption(options, at, page)) marked[at] = { ...(options[at] as Option), prompt: true }
  }
  mark(0)
  if (marked[0]?.prompt) mark(1)
  if (options.length > 1) mark(options.length - 1)
  return marked
}

/** A control as the schema gives it, before its label is known. Details that do not apply are left out. */
export function writeControl(
  source: SnapshotControl,
  id: string,
  cell: GridCell | undefined,
  page: PageIndex,
): Control {
  const { name, type, index, selector } = source
  const { block, row, column } = cell ?? NOWHERE
  const label = (isButton(type) && (source.caption || source.ariaLabel || source.title)) || null
  const control: Control = { id, name, type, index, selector, label, block, row, column }
  if (source.path.length) control.path = source.path
  if (source.widget) control.widget = source.widget
  if (source.value !== undefined) control.value = source.value
  if (source.options) control.options = withPrompts(withoutCounts(source.options), page)
  if (source.range) control.range = source.range
  if (source.constraints) Object.assign(control, source.constraints)
  if (source.checked) control.checked = true
  if (source.multiple) control.multiple = true
  if (source.disabled) control.disabled = true
  if (source.readonly) control.readonly = true
  if (source.required) control.required = true
  if (source.fromAddress) control.fromAddress = true
  if (source.token) control.token = true
  const empty = (source.options || isList(type)) && !control.options?.some(({ prompt }) => !prompt)
  if (source.incomplete || empty) control.incomplete = true
  return control
}
