import type { Attribute } from '../../schema/attribute.ts'
import type { Site, UnifiedInterface } from '../../schema/unified-interface.ts'
import { choicesOf, takesSeveral } from '../plan/choices.ts'
import { presetOf } from '../plan/presets.ts'
import { labelledPartsOf, modifiersOf } from '../plan/side-targets.ts'
import { boxOf, type ResolvedAttribute, slotOf, targetsOf, valueSlotOf } from '../plan/target.ts'
import { attributeOf, type Source } from '../site-of.ts'

/** Something that can be given a value, on a form or a unified interface alike. */
export interface Askable
  extends Pick<Attribute, 'concept' | 'type' | 'operators' | 'unit' | 'range' | 'required' | 'hint' | 'default'> {
  /** Its key in QueryValues. */
  id: string
  label: string
  /** What else it may be called. */
  aliases: string[]
  /** What says most about it where its label says nothing, or the same as another's. Best first. */
  clues: string[]
  options: string[]
  /** The options are all that there is. */
  closed: boolean
  several: boolean
  fields: string[]
  /** A part of another askable, which is not listed but may be named. */
  minor: boolean
  /** On a unified interface: the name of the only site that has it. */
  site?: string
  /** On a form: where its value goes. */
  target?: ResolvedAttribute
}

function cluesTo({ role, group, values = [] }: Attribute, names: string[]): string[] {
  const choice = values.length > 1 ? `${values[0]} or ${values[1]}` : ''
  // A name such as "op" or "q1" is no word.
  const wordy = names.filter((name) => /[a-z]{3}/i.test(name))
  return [role === 'condition' ? '' : role, group ?? '', ...wordy, choice].filter(Boolean)
}

function askableOfTarget(target: ResolvedAttribute, minor: boolean, position: number): Askable {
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
    clues: cluesTo(attribute, names),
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
      const [first] = members
      const site = first && sites[first.site]
      const names = site?.schema.controls.flatMap(({ id, name }) => (name && own[0]?.controls.includes(id) ? name : []))
      return {
        ...{ concept, type, operators, unit, range },
        id: key,
        label,
        aliases: [key, labels?.en, labels?.zh, ...members.map((it) => attributeOf(sites, it)?.label)].flatMap(
          (alias) => alias ?? [],
        ),
        clues: own[0] ? cluesTo(own[0], names ?? []) : [],
        site: sites.length > 1 && members.length === 1 ? site?.title : undefined,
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
