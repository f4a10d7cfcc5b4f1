import type { Control } from '../../schema/control.ts'
import { isButton, isList } from '../../schema/control-types.ts'
import { readOptions } from '../labels/options.ts'
import type { GridCell } from '../layout/grid.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl } from '../snapshot.ts'

const NOWHERE: GridCell = { block: 0, row: 0, column: 0 }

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
  if (source.options) control.options = readOptions(source.options, page)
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
