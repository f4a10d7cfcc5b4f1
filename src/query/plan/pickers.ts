import { readDate } from '../../language/values/dates.ts'
import type { Control } from '../../schema/control.ts'
import type { Ask } from './ask.ts'
import { isBox, type ResolvedAttribute, type ResolvedMember } from './target.ts'

/** A list that shows its options only when it is opened. It may be built around a box that takes no typing. */
export const awaitsOptions = (control: Control): boolean =>
  Boolean(control.incomplete) && (!isBox(control) || Boolean(control.readonly))

const isClosedPicker = ({ control }: ResolvedMember): boolean =>
  control.type === 'combobox' && Boolean(control.incomplete) && !control.options?.length

/** Asked for a day, a closed picker is a box that only its calendar fills. */
export function withCalendars(target: ResolvedAttribute, { values, min, max }: Ask): ResolvedAttribute | undefined {
  const asksDay = [values[0], min, max].some((text) => text && readDate(text)?.day)
  if (!asksDay || !target.parts.some(isClosedPicker)) return undefined
  const asBox = (part: ResolvedMember): ResolvedMember => ({
    ...part,
    control: { ...part.control, options: undefined, incomplete: false, readonly: true },
  })
  return { ...target, parts: target.parts.map((part) => (isClosedPicker(part) ? asBox(part) : part)) }
}
