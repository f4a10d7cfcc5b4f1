import type { Control } from '../../schema/control.ts'
import { isBox, isButton } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { optionKey } from '../option-key.ts'
import { describeCondition } from '../values.ts'
import { loneEndOf } from './ends.ts'
import type { Preset, Settings } from './plan.ts'
import { isToggle, type ResolvedAttribute, type ResolvedMember, targetsOf, valueSlotOf } from './target.ts'

/** What a control holds as the page starts, if that is more than a prompt. */
function startOf(control: Control): string[] {
  const { type, options, checked, label, value } = control
  // The live page would send the text that the schema withholds.
  if (control.token && isBox(type) && !control.disabled) return ['…']
  if (control.disabled || control.token || (type === 'hidden' && !control.fromAddress) || isButton(type)) return []
  if (isToggle(control)) return checked && value !== '' ? [label ?? value ?? '☑'] : []
  if (!options) return value ? [value] : []
  return options.filter((it) => it.selected && it.value && !it.prompt && !it.disabled).map((it) => it.text || it.value)
}

const holdsValue = (target: ResolvedAttribute, part: ResolvedMember): boolean =>
  part.duty === 'min' || part.duty === 'max' || valueSlotOf(target).includes(part)

/** What an attribute's controls hold that the settings leave as it is, or '' for nothing. */
export function presetOf(target: ResolvedAttribute, settings: Settings): string {
  const { type, values, operators } = target.attribute
  const set = target.parts.filter(({ control }) => Object.hasOwn(settings, control.id))
  // A radio button goes off when another of its set is chosen.
  const isReplaced = (part: ResolvedMember) =>
    set.includes(part) || set.some(({ control, duty }) => control.type === 'radio' && duty === part.duty)

  function textsOf(part: ResolvedMember): string[] {
    const texts = isReplaced(part) || part.duty === 'carrier' ? [] : startOf(part.control)
    if (!holdsValue(target, part)) return texts
    if (type === 'boolean' && part.control.type !== 'radio' && isToggle(part.control)) return texts.map(() => '☑')
    // The attribute's values leave out a button that says "Any".
    if (isToggle(part.control) && part.control.label && values)
      return texts.filter((text) => values.some((value) => optionKey(value) === optionKey(text)))
    const end = part.duty === 'value' ? loneEndOf(operators) : part.duty
    return end && !part.piece ? texts.map((text) => describeCondition({ [end]: text })) : texts
  }

  // A match mode or a unit says nothing beside an empty box.
  const hasValue = target.parts.some((part) => holdsValue(target, part) && (set.includes(part) || textsOf(part).length))
  return hasValue ? target.parts.flatMap(textsOf).join(' · ') : ''
}

/** The conditions that go with a search although nobody asked for them. */
export function presetsOf(form: Form, settings: Settings): Preset[] {
  const owned = new Set(form.attributes.flatMap(({ controls }) => controls))
  const ofAttributes = targetsOf(form).map((target) => {
    const { label, concept, controls } = target.attribute
    const name = target.parts.find((part) => holdsValue(target, part))?.control.name
    return { key: controls[0] ?? '', label: label ?? name ?? concept ?? '?', sent: presetOf(target, settings) }
  })
  // A folded panel's controls, and a filter that came with the page's address, are in no attribute.
  const ofOthers = form.controls
    .filter(({ id, name }) => name && !owned.has(id))
    .map((control) => ({ key: control.id, label: control.name ?? '', sent: startOf(control).join(' · ') }))
  return [...ofAttributes, ...ofOthers].filter(({ sent }) => sent)
}

/** Whether a browser would refuse the form because one of these controls is empty. */
export function lacksValue(target: ResolvedAttribute, settings: Settings): boolean {
  const isFilled = ({ control }: ResolvedMember) =>
    Object.hasOwn(settings, control.id) || startOf(control).length > 0 || control.checked === true
  const demanded = target.parts.filter(
    ({ control }) => control.required && !control.disabled && control.type !== 'radio',
  )
  if (demanded.length) return !demanded.every(isFilled)
  return Boolean(target.attribute.required) && !target.attribute.default?.length && !target.parts.some(isFilled)
}

export const presetNote = ({ label, sent }: Preset): string => `Also sent, as the form starts: ${label}: ${sent}`
