import type { Control, Option } from '../../schema/control.ts'
import { isList } from '../control-types.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import type { Cell } from '../layout/grid.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl } from '../snapshot.ts'
import { withDefined } from './with-defined.ts'

const NOWHERE: Cell = { block: 0, row: 0, column: 0 }

/** Prompts stand at the ends of a list, or are blank. */
function withPrompts(options: Option[], page: PageIndex): Option[] {
  return options.map((option, at) => {
    const mayPrompt = at < 2 || at === options.length - 1 || option.text === ''
    return mayPrompt && isPromptOption(options, at, page) ? { ...option, prompt: true } : option
  })
}

export function writeControl(
  source: SnapshotControl,
  id: string,
  cell: Cell | undefined,
  label: Pick<Control, 'label' | 'labelSource'>,
  page: PageIndex,
): Control {
  const { name, type, index, selector, path, declaredName } = source
  const options = source.options && withPrompts(source.options, page)
  const lists = isList(type) || options !== undefined
  const { block, row, column } = cell ?? NOWHERE
  const control: Control = { id, name, type, index, selector, label: label.label, block, row, column }
  return withDefined(control, {
    labelSource: label.labelSource,
    accessibleName:
      declaredName && page.phrase(declaredName).key !== page.phrase(label.label ?? '').key ? declaredName : undefined,
    path: path.length ? path : undefined,
    widget: source.widget,
    value: source.value,
    options,
    range: source.range,
    checked: source.checked || undefined,
    multiple: source.multiple || undefined,
    disabled: source.disabled || undefined,
    readonly: source.readonly || undefined,
    required: source.required || undefined,
    token: source.token || undefined,
    incomplete: source.incomplete || (lists && !options?.some(({ prompt }) => !prompt)) || undefined,
  })
}
