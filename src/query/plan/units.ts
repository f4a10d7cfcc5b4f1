import { HOME_CURRENCY_SIGNS } from '../../language/values/currencies.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import { readInterval } from '../../language/values/read-interval.ts'
import { conversionFactor, leadingUnit, unitOf } from '../../language/values/units.ts'
import { fold, hasHan } from '../../language/words.ts'
import type { Ask } from './ask.ts'
import { choicesOf, choose } from './choices.ts'
import { because, NOTHING, type Placement } from './placement.ts'
import { type ResolvedAttribute, slotOf } from './target.ts'

export interface Units {
  /** What turns an asked number into the site's unit. Null if nothing does. */
  factor: number | null
  unit?: string
  /** The choice in the site's unit selector, or what is to be said of the units. */
  placement: Placement
}

const isCurrency = (unit: string): boolean => /^[A-Z]{3}$/.test(unit)
// These signs belong to several currencies.
const SHARED_SIGN = /(?<![A-Za-z])[$¥￥]|(?<![美欧歐日港澳加韩韓坡门門])元|\bkr\b/

/** The unit written in a value wins, unless it is a sign such as $ that the form's own currency shares. */
export function writtenUnit(text: string, ask: Pick<Ask, 'unit'>): string | undefined {
  const written = readInterval(text)?.unit ?? undefined
  return written && SHARED_SIGN.test(text) ? (currencyOf(text, `und-${ask.unit?.slice(0, 2)}`) ?? written) : written
}

/** The unit that a site's attribute names, be it only in its label or its options. */
export function siteUnit(target: ResolvedAttribute): string | undefined {
  const { unit, type, hint = '' } = target.attribute
  if (unit || type === 'money') return unit
  const label = target.attribute.label ?? ''
  const ofOptions = () => choicesOf(target.parts).map(({ text }) => readInterval(text, target.language)?.unit)
  return unitOf(label, label) ?? unitOf(hint, label) ?? ofOptions().find(Boolean) ?? undefined
}

function likelyCurrency({ attribute, language }: ResolvedAttribute): string | null {
  const spoken = language.split('-')[0] || (hasHan(attribute.label ?? '') ? 'zh' : '')
  const sign = Object.hasOwn(HOME_CURRENCY_SIGNS, spoken) ? HOME_CURRENCY_SIGNS[spoken] : undefined
  return sign ? currencyOf(sign, language) : null
}

function withoutSiteUnit(target: ResolvedAttribute, ask: Ask, asked: string | undefined): Units {
  if (ask.direct && !asked) return { factor: 1, placement: NOTHING }
  if (asked ? !isCurrency(asked) : ask.type !== 'money') {
    return { factor: 1, unit: asked, placement: asked ? because('unit-unknown') : NOTHING }
  }
  const likely = likelyCurrency(target)
  if (asked && likely && likely !== asked) return { factor: null, placement: because('other-currency', likely) }
  return { factor: 1, placement: because('currency-unknown') }
}

/** Measures are converted. Currencies never are: no rate would be right for long. */
export function reconcileUnits(target: ResolvedAttribute, ask: Ask): Units {
  const written = [ask.max, ask.min, ...ask.values].flatMap((text) => (text && writtenUnit(text, ask)) || [])
  const asked = written[0] ?? ask.unit
  const stranger = asked && written.find((it) => conversionFactor(it, asked) === null)
  if (stranger) return { factor: null, placement: because('mixed-units', stranger, asked) }
  const selector = slotOf(target, 'unit')
  const offered = choicesOf(selector).map((choice) => ({
    choice,
    unit: currencyOf(choice.text, target.language) ?? leadingUnit(fold(choice.text))?.symbol ?? unitOf(choice.text),
  }))
  const match = offered.find(({ unit }) => asked && unit && conversionFactor(asked, unit) === 1)
  if (match) return { factor: 1, unit: asked, placement: choose(selector, [match.choice]) }

  const unit = offered.find(({ choice }) => choice.preset)?.unit ?? siteUnit(target)
  if (!unit) return withoutSiteUnit(target, ask, asked)
  const factor = asked ? conversionFactor(asked, unit) : 1
  if (factor === null)
    return { factor, unit, placement: because(isCurrency(unit) ? 'other-currency' : 'other-unit', unit) }
  return { factor, unit, placement: factor === 1 ? NOTHING : because('converted', unit) }
}
