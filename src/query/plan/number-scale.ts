import { mentionedScale, tidy, usesDecimalComma } from '../../language/values/numbers.ts'
import { type Interval, type Quantity, readInterval } from '../../language/values/read-interval.ts'
import { conversionFactor } from '../../language/values/units.ts'
import { fold } from '../../language/words.ts'
import type { Control } from '../../schema/control.ts'
import { describeCondition } from '../values.ts'
import type { Ask } from './ask.ts'
import { because, joined, type Placement, typed } from './placement.ts'
import type { End, Scale } from './scale.ts'
import { boxOf, isFreeBox, type Target } from './target.ts'
import type { Units } from './units.ts'

const ROUND = { min: Math.floor, max: Math.ceil, value: Math.round }
const BARE_NUMBER = /^[-−]?[\d.,\s']+$/
const CODE = /[a-z]-\d|^\d+-0\d/i

/** Whether a text is only a quantity, so that typing its number loses nothing. "SW1A 1AA" and "555-0100" are not. */
function isOnlyQuantity(text: string, { unit, scaled, low, high }: Quantity): boolean {
  return BARE_NUMBER.test(fold(text)) || (!CODE.test(text) && (unit !== null || scaled || low !== high))
}

const times = ({ low, high }: Interval, factor: number): Interval => ({
  low: tidy(low * factor),
  high: tidy(high * factor),
})

export const outOfRange = ({ range }: Control): Placement =>
  because('out-of-range', describeCondition({ min: range?.min?.toString(), max: range?.max?.toString() }))

/** The limits and step that a browser enforces, or it would not submit the form. */
function limitsOf({ type, range }: Control): Interval & { step?: number } {
  const slider = type === 'range' ? { min: 0, max: 100, step: 1 } : undefined
  const [low, high] = [range?.min ?? slider?.min ?? -Infinity, range?.max ?? slider?.max ?? Infinity]
  return { low: Number(low), high: Number(high), step: range?.step ?? slider?.step }
}

function writeWithinLimits(box: Control, amount: number, end: End): Placement {
  const { low, high, step } = limitsOf(box)
  if ((amount < low && end !== 'min') || (amount > high && end !== 'max')) return outOfRange(box)
  const base = Number.isFinite(low) ? low : 0
  const onStep = (value: number, side: End) =>
    step ? tidy(base + ROUND[side](tidy((value - base) / step)) * step) : value
  const written = Math.max(low, Math.min(onStep(high, 'min'), onStep(amount, end)))
  if (written === amount) return typed(box, String(written))
  const isNarrower = end === 'min' ? written > amount : written < amount
  const rangeReason = isNarrower ? 'narrower-range' : 'wider-range'
  return joined(typed(box, String(written)), because(end === 'value' ? 'nearest-value' : rangeReason))
}

export function numberScale(target: Target, ask: Ask, { factor, unit }: Units): Scale {
  const { label, hint } = target.attribute
  const boxScale = mentionedScale(`${label ?? ''} ${hint ?? ''}`)
  const takesAnyText = ask.type !== 'enum' && target.parts.some(({ control }) => isFreeBox(control))
  return {
    takesNearest: true,
    readAsked(text) {
      const quantity = readInterval(text)
      if (!quantity || (takesAnyText && !isOnlyQuantity(text, quantity))) return null
      return times(quantity, (factor ?? 1) * (ask.direct && !quantity.scaled ? boxScale : 1))
    },
    readChoice({ text }) {
      const quantity = readInterval(text, target.language)
      if (!quantity) return null
      const inUnit = (quantity.unit && unit && conversionFactor(quantity.unit, unit)) || 1
      const { low, high } = times(quantity, inUnit * (quantity.scaled ? 1 : boxScale))
      // "$10 - $19.99" and "$10,000 - $19,999" stop where the next bucket starts.
      const gap = target.attribute.type === 'money' && low < high ? /\.99$|999$/.exec(String(high))?.[0] : undefined
      return { low, high: gap ? Math.floor(high) + 1 : high }
    },
    write(slot, { amount, text }, end) {
      const box = boxOf(slot)
      const asked = this.readAsked(text)
      if (!box || (end === 'value' && asked?.low !== asked?.high)) return because('no-range')
      const inBox = tidy(amount / boxScale)
      const rounded = factor === 1 ? inBox : ROUND[end](tidy(inBox * 100)) / 100
      if (!isFreeBox(box)) return writeWithinLimits(box, rounded, end)
      // As typed where that is the same number, so that a postcode keeps its zeros.
      const digits = /^[\d.]+$/.test(text) && tidy(Number(text)) === rounded ? text : String(rounded)
      return typed(box, usesDecimalComma(target.language) && !ask.direct ? digits.replace('.', ',') : digits)
    },
  }
}
