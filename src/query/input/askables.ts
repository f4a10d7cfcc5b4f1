import type { Attribute } from '../../schema/attribute.ts'
import type { Site, UnifiedInterface } from '../../schema/unified-interface.ts'
import { choicesOf, takesSeveral } from '../plan/choices.ts'
import { presetOf } from '../plan/presets.ts'
import { labelledPartsOf, modifiersOf } from '../plan/side-targets.ts'
import { boxOf, slotOf, type Target, targetsOf, valueSlotOf } from '../plan/target.ts'
import { attributeOf, type Source } from '../site-of.ts'

/** Something that can be given a value, on a form or a unified interface alike. */
export interface Askable
  extends Pick<Attribute, 'concept' | 'type' | 'operators' | 'unit' | 'range' | 'required' | 'hint' | 'default'> {
  /** Its key in QueryValues. */
  id: string
  label: string
  /** What else it may be called. */
  aliases: string[]
  options: string[]
  /** The options are all that there is. */
  closed: boolean
  several: boolean
  fields: string[]
  /** A part of another askable, which is not listed but may be named. */
  minor: boolean
  /** On a form: where its value goes. */
  target?: Target
}

function askableOfTarget(target: Target, minor: boolean, position: number): Askable {
  const { attribute, parts } = target
  const slot = valueSlotOf(target)
  const names = parts.flatMap(({ control }) => control.name ?? [])
  const choices = slot.some(({ piece }) => piece) ? [] : choicesOf(slot)
  const preset = presetOf(target, {})
  const { concept, type, operators, unit, range, required, hint } = attribute
  return {
    ...{
      concept,
      type,
      operators,
      unit,
      range,
      required,
      hint,
      default: attribute.default ?? (preset ? [preset] : undefined),
    },
    id: String(position),
    label: attribute.label ?? concept ?? names[0] ?? `field ${position + 1}`,
    aliases: minor ? [] : [...new Set(names)],
    options: choices.filter(({ prompt }) => !prompt).map(({ text }) => text),
    closed: choices.length > 0 && !boxOf(slot) && !attribute.incomplete,
    several: type !== 'boolean' && takesSeveral(slot),
    fields: choicesOf(slotOf(target, 'field')).map(({ text }) => text),
    minor,
    target,
  }
}

/** The form's attributes in their order, then the choices beside them, then their labelled parts. */
function askablesOfSite({ schema, language }: Site): Askable[] {
  const targets = targetsOf(schema, language)
  const listed = [...targets, ...targets.flatMap(modifiersOf)]
  return [...listed, ...targets.flatMap(labelledPartsOf)].map((target, position) =>
    askableOfTarget(target, position >= listed.length, position),
  )
}

function askablesOfUnified({ attributes, sites }: UnifiedInterface): Askable[] {
  return attributes.map(
    ({ key, label, labels, concept, type, operators, unit, range, values = [], members, parts }) => {
      const own = [...members, ...parts].flatMap((it) => attributeOf(sites, it) ?? [])
      return {
        ...{ concept, type, operators, unit, range },
        id: key,
        label,
        aliases: [key, labels?.en, labels?.zh, ...members.map((it) => attributeOf(sites, it)?.label)].flatMap(
          (alias) => alias ?? [],
        ),
        options: values.map(({ text }) => text),
        closed: values.length > 0 && own.every((attribute) => attribute.type === 'enum' && !attribute.incomplete),
        several: type === 'enum' && operators.includes('one-of'),
        fields: [],
        minor: false,
      }
    },
  )
}

export const askablesOf = (source: Source): Askable[] =>
  'sites' in source ? askablesOfUnified(source) : askablesOfSite(source)
