import { mentionedScale, tidy, usesDecimalComma } from '../../language/values/numbers.ts'
import { type Interval, readInterval, sharesScale } from '../../language/values/read-interval.ts'
import { withoutResultCount } from '../../language/values/result-count.ts'
import { conversionFactor } from '../../language/values/units.ts'
import type { Control } from '../../schema/control.ts'
import type { Ask } from './ask.ts'
import { because, joined, type Placement, typed } from './placement.ts'
import { ambiguityIn, readNumber } from './read-number.ts'
import type { Bound, Scale } from './scale.ts'
import { boxOf, isFreeBox, type ResolvedAttribute } from './target.ts'
import type { Units } from './units.ts'
import { outOfRange, stepBaseOf } from './validity.ts'

const ROUND = { min: Math.floor, max: Math.ceil, value: Math.round }

// Never with an exponent.
const DIGITS = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 15 })

/** A converted number, to two decimals or four digits, whichever says more. */
function shortened(amount: number, end: Bound): number {
  const shift = 10 ** Math.max(2, 3 - Math.floor(Math.log10(Math.abs(amount) || 1)))
  return tidy(ROUND[end](tidy(amount * shift)) / shift)
}

const times = ({ low, high }: Interval, factor: number): Interval => ({
  low: tidy(low * factor),
  high: tidy(high * factor),
})

/** The limits and step that a browser enforces, or it would not submit the form. */
function limitsOf({ type, range }: Control): Interval & { step?: number } {
  const slider = type === 'range' ? { min: 0, max: 100, step: 1 } : undefined
  const [low, high] = [range?.min ?? slider?.min ?? -Infinity, range?.max ?? slider?.max ?? Infinity]
  return { low: Number(low), high: Number(high), step: range?.step ?? slider?.step }
}

function writeWithinLimits(box: Control, amount: number, end: Bound): Placement {
  const { low, high, step } = limitsOf(box)
  if ((amount < low && end !== 'min') || (amount > high && end !== 'max')) return outOfRange(box)
  const base = Number(stepBaseOf(box)) || 0
  const onStep = (value: number, side: Bound) =>
    step ? tidy(base + ROUND[side](tidy((value - base) / step)) * step) : value
  const written = Math.max(low, Math.min(onStep(high, 'min'), onStep(amount, end)))
  if (written === amount) return typed(box, DIGITS.format(written + 0))
  const isNarrower = end === 'min' ? written > amount : written < amount
  const rangeReason = isNarrower ? 'narrower-range' : 'wider-range'
  return joined(typed(box, DIGITS.format(written + 0)), because(end === 'value' ? 'nearest-value' : rangeReason))
}

const boxScaleOf = ({ attribute: { label, hint } }: ResolvedAttribute): number =>
  mentionedScale(`${label ?? ''} ${hint ?? ''}`)

/** Refuses a number that has two readings. In a box that counts in 万, 三千 may be 3000 or 3000万. */
export function ambiguityOf(target: ResolvedAttribute, ask: Ask): Placement | undefined {
  const boxScale = boxScaleOf(target)
  return [ask.min, ask.max, ...ask.values]
    .map((text = '') => {
      const { scale = 1, unit } = readInterval(text) ?? {}
      const hasTwoScales = ask.direct && !unit && scale === 1000 && boxScale > scale
      return hasTwoScales ? because('ambiguous-scale', text, String(boxScale)) : ambiguityIn(text, ask)
    })
    .find(Boolean)
}

export function numberScale(target: ResolvedAttribute, ask: Ask, { factor, unit }: Units): Scale {
  const boxScale = boxScaleOf(target)
  const upper = ask.max === undefined ? null : readNumber(ask.max, target, ask)
  return {
    takesNearest: true,
    readAsked(text) {
      const quantity = readNumber(text, target, ask)
      if (!quantity) return null
      const inUnit = (quantity.unit && unit && conversionFactor(quantity.unit, unit)) || (factor ?? 1)
      if (quantity.unit || quantity.scale > 1) return times(quantity, inUnit)
      // The bare start of "10..20万" is in the terms of its end.
      const isShared =
        text === ask.min && upper && upper.scale > 1 && sharesScale(quantity.low, upper.high / upper.scale)
      return times(quantity, inUnit * (isShared ? upper.scale : ask.direct && !upper?.unit ? boxScale : 1))
    },
    readChoice({ text }) {
      const quantity = readInterval(withoutResultCount(text), target.language)
      if (!quantity) return null
      const isMeasure = target.attribute.type !== 'money' && quantity.unit && unit
      const inUnit = isMeasure ? conversionFactor(quantity.unit ?? unit, unit) : 1
      if (inUnit === null) return null
      const { low, high } = times(quantity, inUnit * (quantity.scale > 1 ? 1 : boxScale))
      // "$10 - $19.99" and "$10,000 - $19,999" stop where the next bucket starts.
      const gap = target.attribute.type === 'money' && low < high ? /\.99$|999$/.exec(String(high))?.[0] : undefined
      return { low, high: gap ? Math.floor(high) + 1 : high }
    },
    write(slot, { amount, text }, end) {
      const box = boxOf(slot)
      const asked = this.readAsked(text)
      if (!box || (end === 'value' && asked?.low !== asked?.high)) return because('no-range')
      const inBox = tidy(amount / boxScale)
      const rounded = factor === 1 ? inBox : shortened(inBox, end)
      if (!isFreeBox(box)) return writeWithinLimits(box, rounded, end)
      // As typed where that is the same number, so that a postcode keeps its zeros.
      const plain = text.normalize('NFKC')
      const digits = /^[\d.]+$/.test(plain) && tidy(Number(plain)) === rounded ? plain : DIGITS.format(rounded + 0)
      return typed(box, usesDecimalComma(target.language) ? digits.replace('.', ',') : digits)
    },
  }
}
