import type { Control } from '../../schema/control.ts'
import { isBox, isChoice } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { markerOf } from '../markers.ts'
import type { Setting } from '../plan/plan.ts'
import { changesNothing } from './fill-template.ts'

const MOST_OPTIONS = 8

/** One control, set to something else than it starts with. */
export type Trial = [control: Control, setting: Setting]

/** What varies on its own in a request: a box, a list, a checkbox or a set of radios. */
export interface Variable {
  /** The settings to learn from. */
  trials: [Trial, ...Trial[]]
  /** Others to check with: one that needs escaping, and one that does not. */
  checks: { awkward: Trial; plain: Trial }
}

function ofBox(control: Control, position: number, { attributes, controls }: Form): Variable {
  const attribute = attributes.find(({ controls }) => controls.includes(control.id))
  const typed = (text: string): Trial => [control, { text: text.slice(0, control.maxLength) }]
  const first = markerOf(control, attribute, position)
  const second = markerOf(control, attribute, position + controls.length)
  const isText = /^(text|search|textarea)$/.test(control.type) && /^[a-z]/i.test(first)
  const mayHaveFraction = /^\d+$/.test(second) && control.type !== 'range' && attribute?.type === 'money'
  const awkward = isText ? `${position} C++ & "É/中"?#5% x` : mayHaveFraction ? `${second}.5` : second
  return {
    trials: [typed(first)],
    checks: { awkward: typed(awkward), plain: typed(isText ? `${position} É 中` : second) },
  }
}

/** Of many choices, some from the first to the last. */
function ofChoices(choices: Trial[]): Variable[] {
  const all = choices.filter((trial) => !changesNothing(...trial))
  const step = Math.max(1, (all.length - 1) / (MOST_OPTIONS - 1))
  const [first, ...rest] = all.slice(0, MOST_OPTIONS).map((_, at) => all[Math.round(at * step)] as Trial)
  return first ? [{ trials: [first, ...rest], checks: { awkward: first, plain: first } }] : []
}

/** In the form's order. Links need no rehearsal, and a calendar may not reach a marker's day. */
export function variablesOf(form: Form): Variable[] {
  const usable = ({ disabled, readonly, type, options }: Control) =>
    !disabled && !(readonly && isBox(type)) && !options?.some(({ url }) => url)
  return form.attributes.flatMap((attribute) => {
    const own = form.controls.filter((control) => attribute.controls.includes(control.id) && usable(control))
    const radios = own.filter(({ type }) => type === 'radio')
    return own.flatMap((control) => {
      const { type, options = [], checked, name } = control
      if (isBox(type)) return ofBox(control, form.controls.indexOf(control), form)
      if (!isChoice(type))
        return ofChoices(
          options.flatMap((option): Trial[] => (option.disabled ? [] : [[control, { options: [option] }]])),
        )
      if (type !== 'radio') return ofChoices([[control, { checked: !checked }]])
      const set = radios.filter((radio) => radio.name === name)
      return control === set[0] ? ofChoices(set.map((radio) => [radio, { checked: true }])) : []
    })
  })
}
