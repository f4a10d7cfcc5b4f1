import { tidy } from '../../language/values/numbers.ts'
import type { Control } from '../../schema/control.ts'
import { describeCondition } from '../values.ts'
import { passesPattern } from './pattern.ts'
import { because, joined, NOTHING, type Placement } from './placement.ts'
import type { Setting } from './plan.ts'

const DAY_MS = 86_400_000
// HTML's "valid e-mail address".
const EMAIL = /^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?)*$/i
const TAKES_TEXT = /^(text|search|tel|url|email|textarea)$/

const numberOf = (text: string): number => (/^-?(\d+|\d*\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN)
const timeOf = (text: string, shape: RegExp, iso: string): number => (shape.test(text) ? Date.parse(iso) : Number.NaN)

/** For each type whose values are ordered: a value in the units of its `step`, or NaN if the box would not keep it. */
const POSITIONS = new Map<string, (text: string) => number>([
  ['number', numberOf],
  ['range', numberOf],
  ['date', (text) => timeOf(text, /^\d{4}-\d\d-\d\d$/, text) / DAY_MS],
  ['datetime-local', (text) => timeOf(text, /^\d{4}-\d\d-\d\dT\d\d:\d\d/, `${text}Z`) / 1000],
  ['time', (text) => timeOf(text, /^\d\d:\d\d/, `1970-01-01T${text}Z`) / 1000],
  ['month', (text) => (/^\d{4}-\d\d$/.test(text) ? (+text.slice(0, 4) - 1970) * 12 + +text.slice(5) - 1 : Number.NaN)],
  ['week', () => Number.NaN],
])

export const outOfRange = ({ range }: Control): Placement =>
  because('out-of-range', describeCondition({ min: range?.min?.toString(), max: range?.max?.toString() }))

/** Where a box's steps are counted from. */
export const stepBaseOf = ({ range, value }: Control): string => String(range?.min ?? value ?? '')

function orderFault(box: Control, text: string, positionOf: (text: string) => number): Placement | undefined {
  const { min = '', max = '', step } = box.range ?? {}
  const [at, low, high] = [positionOf(text), positionOf(String(min)), positionOf(String(max))]
  if (Number.isNaN(at)) return because('wrong-type', box.type)
  // Opening hours may run over midnight.
  if (box.type === 'time' && low > high ? at < low && at > high : at < low || at > high) return outOfRange(box)
  const steps = step ? tidy(tidy(at - (positionOf(stepBaseOf(box)) || 0)) / step) : 0
  return Math.abs(steps - Math.round(steps)) < 1e-9 ? undefined : because('off-step', String(step))
}

function fitsType({ type }: Control, item: string): boolean {
  if (type === 'email') return EMAIL.test(item)
  if (type === 'url') return item === item.trim() && URL.canParse(item)
  return type !== 'color' || /^#[\da-f]{6}$/.test(item)
}

/** What the page's pattern is matched against: the text, or each address in a list of them. */
const itemsOf = ({ type, multiple }: Control, text: string): string[] =>
  type === 'email' && multiple ? text.split(',') : [text]

function patternVerdicts(box: Control, text: string): (boolean | undefined)[] {
  const { pattern, type } = box
  if (!pattern || !TAKES_TEXT.test(type) || type === 'textarea') return []
  return itemsOf(box, text).map((item) => passesPattern(pattern, item))
}

function textFault(box: Control, text: string): Placement | undefined {
  const { type, minLength = 0, maxLength = Infinity } = box
  const positionOf = POSITIONS.get(type)
  if (positionOf) return orderFault(box, text, positionOf)
  if (type !== 'textarea' && /[\r\n]/.test(text)) return because('one-line')
  if (!itemsOf(box, text).every((item) => fitsType(box, item))) return because('wrong-type', type)
  if (text.length > maxLength) return because('too-long', String(maxLength))
  if (text.length < minLength) return because('too-short', String(minLength))
  return patternVerdicts(box, text).includes(false) ? because('pattern-mismatch', box.pattern) : undefined
}

function faultOf(control: Control, setting: Setting): Placement | undefined {
  // A select that waits for its options is disabled only until then.
  if (control.disabled && !control.incomplete) return because('disabled')
  if ('text' in setting) return textFault(control, setting.text)
  const isEmpty = 'options' in setting ? setting.options[0]?.value === '' : 'checked' in setting && !setting.checked
  return control.required && isEmpty ? because('required') : undefined
}

function doubtOf(control: Control, setting: Setting): Placement {
  if (!('text' in setting)) return NOTHING
  // A calendar writes a day in the site's format. What any other script would write is unknown.
  if (control.readonly && !setting.day) return because('read-only')
  return patternVerdicts(control, setting.text).includes(undefined) ? because('pattern-unchecked') : NOTHING
}

/** The placement if a browser would accept all of it, else why not. */
export function validated(placement: Placement): Placement {
  const fault = placement.settings.map((it) => faultOf(...it)).find(Boolean)
  return fault ?? joined(placement, ...placement.settings.map((it) => doubtOf(...it)))
}
