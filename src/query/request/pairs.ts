import type { Control } from '../../schema/control.ts'
import { isBox } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { Setting, Settings } from '../plan/plan.ts'
import { outputEncoding } from './encode.ts'

export interface Pair {
  name: string
  /** Null for a token that was left out. */
  value: string | null
  /** A file field, with no file chosen. */
  file?: boolean
  control?: string
}

/** What a browser makes of text that is put into a box. */
function sanitised(text: string, { type }: Control): string {
  if (type === 'textarea') return text
  const line = text.replace(/[\r\n]/g, '')
  return type === 'url' || type === 'email' ? line.replace(/^[\t\f ]+|[\t\f ]+$/g, '') : line
}

function valuesOf(control: Control, setting: Setting | undefined): (string | null)[] {
  if (control.token && !(setting && isBox(control.type))) return [null]
  if (control.type === 'checkbox' || control.type === 'radio') {
    const checked = setting && 'checked' in setting ? setting.checked : control.checked
    return checked ? [control.value ?? 'on'] : []
  }
  if (control.type === 'select') {
    const chosen = setting && 'options' in setting ? setting.options : undefined
    const keys = new Set(chosen?.map(({ text, value }) => `${value}\n${text}`))
    const sent = (control.options ?? []).filter(
      ({ text, value, selected, disabled }) => !disabled && (chosen ? keys.has(`${value}\n${text}`) : selected),
    )
    return sent.slice(0, control.multiple ? undefined : 1).map(({ value }) => value)
  }
  return [setting && 'text' in setting ? sanitised(setting.text, control) : (control.value ?? '')]
}

/** The names and values that the browser would send with these settings, in its order. */
export function pairsOf({ controls, submission }: Form, settings: Settings): Pair[] {
  const byId = new Map(controls.map((control) => [control.id, control]))
  const chosen = new Map(Object.entries(settings))
  // Of the radios that share a name, the one that we set is on, else the last that the page marks.
  const radios = controls.filter(({ type }) => type === 'radio')
  const contenders = [...radios.filter(({ checked }) => checked), ...radios.filter(({ id }) => chosen.has(id))]
  const radioByName = new Map(contenders.map((radio) => [radio.name, radio]))

  function pairsOfControl(control: Control): Pair[] {
    const { id, name, type } = control
    if (type === 'image') return ['x', 'y'].map((axis) => ({ name: name ? `${name}.${axis}` : axis, value: '0' }))
    if (!name) return []
    if (type === 'file') return [{ name, value: '', file: true }]
    if (type === 'radio' && radioByName.get(name) !== control) return []
    return valuesOf(control, chosen.get(id)).map((value) => ({ name, value, control: id }))
  }

  return submission.entries.flatMap((entry) => {
    const control = 'control' in entry ? byId.get(entry.control) : undefined
    const pairs = 'control' in entry ? (control ? pairsOfControl(control) : []) : [entry]
    // The browser fills a hidden field of this name with the encoding's.
    const isCharset = (pair: Pair) =>
      pair.name.toLowerCase() === '_charset_' && (control?.type ?? 'hidden') === 'hidden'
    return pairs.map((pair) => (isCharset(pair) ? { ...pair, value: outputEncoding(submission.encoding) } : pair))
  })
}
