import type { Attribute } from '../../schema/attribute.ts'
import { choicesOf } from './choices.ts'
import {
  isBox,
  isCheckbox,
  isToggle,
  type ResolvedAttribute,
  type ResolvedMember,
  slotOf,
  valueSlotOf,
} from './target.ts'

function partOf(
  whole: ResolvedAttribute,
  parts: ResolvedMember[],
  label: string,
  facts: Partial<Attribute>,
): ResolvedAttribute {
  const { position, role, unit, dateFormat, hint } = whole.attribute
  const controls = parts.map(({ control }) => control.id)
  return {
    language: whole.language,
    parts: parts.map(({ control }) => ({ control, duty: 'value' })),
    attribute: {
      label,
      concept: null,
      controls,
      members: [],
      role,
      type: 'enum',
      operators: [],
      position,
      unit,
      dateFormat,
      hint,
      ...facts,
    },
  }
}

/** The choices beside a value that no condition reaches: sort direction, AND/OR, a unit, "Match case". */
export function modifiersOf(target: ResolvedAttribute): ResolvedAttribute[] {
  const name = target.attribute.label ?? target.attribute.concept ?? ''
  const unreached = (part: ResolvedMember) => !valueSlotOf(target).includes(part) && !part.operators?.some(Boolean)
  return (['direction', 'connector', 'unit', 'operator'] as const).flatMap((duty) => {
    const slot = slotOf(target, duty).filter(unreached)
    const checkboxes = slot.filter(({ control }) => isCheckbox(control))
    const list = slot.filter((part) => !checkboxes.includes(part))
    const values = choicesOf(list).map(({ text }) => text)
    return [
      ...checkboxes.map((part) =>
        partOf(target, [part], `${name} ${part.control.label ?? duty}`.trim(), { type: 'boolean', unit: undefined }),
      ),
      ...(values.length
        ? [partOf(target, list, `${name} ${duty === 'operator' ? 'mode' : duty}`.trim(), { values, unit: undefined })]
        : []),
    ]
  })
}

/** Each control with a text of its own, such as "First" or "Hardcover", as if it stood alone. */
export function labelledPartsOf(target: ResolvedAttribute): ResolvedAttribute[] {
  const { label, type } = target.attribute
  return target.parts.flatMap((part) => {
    const own = part.control.label
    if (!own || own === label || part.duty === 'carrier') return []
    if (isToggle(part.control)) return [partOf(target, [part], own, { type: 'boolean' })]
    const boxType = part.piece ? 'text' : type
    return [partOf(target, [part], own, { type: isBox(part.control) ? boxType : 'enum' })]
  })
}
