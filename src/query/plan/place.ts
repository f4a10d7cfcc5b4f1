import { ANSWER_WORDS } from '../../language/lexicon.generated.ts'
import { readDate } from '../../language/values/dates.ts'
import { type Quantity, readInterval } from '../../language/values/read-interval.ts'
import { withoutResultCount } from '../../language/values/result-count.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { BOUNDS } from '../../unify/value-type.ts'
import type { Ask } from './ask.ts'
import { choicesOf, choose, findByText, findChoice } from './choices.ts'
import { dateScale } from './date-scale.ts'
import { loneEndOf } from './ends.ts'
import { ambiguityOf, numberScale } from './number-scale.ts'
import { withCalendars } from './pickers.ts'
import { awaitOptions, placeOptions, placeYesOrNo, readYesOrNo } from './place-options.ts'
import { placeRange } from './place-range.ts'
import { placeText } from './place-text.ts'
import { accompanied, because, isPlaced, NOTHING, type Placement } from './placement.ts'
import { boxOf, isFreeBox, type ResolvedAttribute, slotOf, valueSlotOf } from './target.ts'
import { timeScale } from './time-scale.ts'
import { reconcileUnits, siteUnit, writtenUnit } from './units.ts'
import { validated } from './validity.ts'

const ORDERED_TYPES: ValueType[] = ['date', 'time', 'money', 'number']

/** Whether a text box is asked for "2 kg" where its label says (g), or for "> 100" beside a selector that compares. */
function asksQuantity(target: ResolvedAttribute, { values: [value = ''] }: Ask): boolean {
  if (!boxOf(valueSlotOf(target)) || readInterval(value)?.unread.length !== 0) return false
  const compares = target.attribute.operators.some((operator) => BOUNDS.includes(operator))
  return (compares && /^[<>≤≥]/.test(value)) || siteUnit(target) !== undefined
}

/** The kind of line that the value lies on, if either side sees one. A year is a number to some and a date to others. */
function orderedTypeOf(target: ResolvedAttribute, ask: Ask): ValueType | undefined {
  const box = boxOf(valueSlotOf(target))
  const known = ORDERED_TYPES.find((type) => type === ask.type || type === target.attribute.type)
  if (known) return known
  const end = ask.min ?? ask.max
  if (end !== undefined && readDate(end)?.day) return 'date'
  if (box?.type === 'time') return 'time'
  const needsNumber = end ?? (valueSlotOf(target).length === 0 || (box && !isFreeBox(box)) || asksQuantity(target, ask))
  return needsNumber ? 'number' : undefined
}

/** Options that are spelled as asked need no arithmetic, unless the site reads them as a limit and we do not. */
function placeSpelled(target: ResolvedAttribute, ask: Ask): Placement | undefined {
  const slot = valueSlotOf(target)
  const end = loneEndOf(target.attribute.operators)
  const sameSense = ask.direct || end === loneEndOf(ask.operator ? [ask.operator] : [])
  if (!ask.values.length || !sameSense || slot.some(({ piece }) => piece) || slotOf(target, 'operator').length)
    return undefined
  const choices = choicesOf(slot)
  const spelled = ask.values.every((value) => findByText(choices, ask.spellingsOf(value)))
  return spelled ? placeOptions(slot, ask) : undefined
}

function placeOrdered(target: ResolvedAttribute, ask: Ask, type: ValueType): Placement {
  if (type === 'date') return placeSpelled(target, ask) ?? placeRange(target, ask, dateScale(target))
  if (type === 'time') return placeSpelled(target, ask) ?? placeRange(target, ask, timeScale)
  const units = reconcileUnits(target, { ...ask, type })
  const ownsUnit = ask.values.every((value) => writtenUnit(value, ask))
  const spelled = units.factor === 1 || (units.factor && ownsUnit) ? placeSpelled(target, ask) : undefined
  if (spelled) return units.factor === 1 ? accompanied(spelled, units.placement) : spelled
  if (units.factor === null) return units.placement
  const ambiguity = ambiguityOf(target, { ...ask, type })
  if (ambiguity) return ambiguity
  const placement = placeRange(target, ask, numberScale(target, ask, units))
  // A closed list may hold the number, as "3 guests".
  const slot = valueSlotOf(target)
  const mayAwait = ask.values.length > 0 && units.factor === 1 && !choicesOf(slot).some(({ prompt }) => !prompt)
  return accompanied((mayAwait && awaitOptions(slot, ask)) || placement, units.placement)
}

/** Options that differ in words may meet as amounts: "4+ stars" is the boxes for 4 and 5, and 3 is "3 guests". */
function placeAsAmounts(target: ResolvedAttribute, ask: Ask): Placement | undefined {
  const asked = ask.values.flatMap((value) => readInterval(value) ?? [])
  if (!asked.length || asked.length < ask.values.length) return undefined
  const offered = choicesOf(valueSlotOf(target)).flatMap(({ text }) => readInterval(withoutResultCount(text)) ?? [])
  // "Windows 10" is not "Office 10".
  const areAmounts = (all: Quantity[]) =>
    all.some(({ low, high }) => low < high) || all.every((it) => !it.unread.length)
  if (!areAmounts(asked) && !areAmounts(offered)) return undefined
  const min = ask.values[asked.findIndex(({ low }) => asked.every((other) => low <= other.low))]
  const max = ask.values[asked.findIndex(({ high }) => asked.every((other) => high >= other.high))]
  const span = {
    min: asked.some(({ low }) => low === -Infinity) ? undefined : min,
    max: asked.some(({ high }) => high === Infinity) ? undefined : max,
  }
  const placement = placeOrdered(target, { ...ask, ...span, values: [] }, 'number')
  if (!isPlaced(placement) || placement.reasons.some(({ code }) => code === 'nearest-value')) return undefined
  return accompanied(placement, asked.length > 1 ? because('wider-range') : NOTHING)
}

function placeValue(target: ResolvedAttribute, ask: Ask, label: string): Placement {
  const slot = valueSlotOf(target)
  const isYesOrNo = ask.type === 'boolean' || target.attribute.type === 'boolean'
  const answer = isYesOrNo && ask.values.length === 1 ? readYesOrNo(ask.values[0] ?? '') : null
  if (answer !== null) return placeYesOrNo(slot, answer, [label])
  const calendars = withCalendars(target, ask)
  if (calendars) return placeOrdered(calendars, ask, 'date')
  const type = orderedTypeOf(target, ask)
  if (type) return placeOrdered(target, ask, type)
  const options = placeOptions(slot, ask)
  if (isPlaced(options)) return options
  if (!boxOf(slot)) return placeAsAmounts(target, ask) ?? options
  const text = placeText(target, slot, ask)
  // A box with a list may turn each choice into a chip.
  const wantsChips = ask.direct && text.reasons.some(({ code }) => code === 'one-value-only')
  return (wantsChips && awaitOptions(slot, ask, ({ incomplete }) => Boolean(incomplete))) || text
}

function placeField(target: ResolvedAttribute, field: string): Placement {
  const slot = slotOf(target, 'field')
  const choice = findChoice(choicesOf(slot), [field], null)
  return choice ? choose(slot, [choice]) : because('no-option', field)
}

/** All conditions must hold, whatever connector the row starts with. */
function placeConnector(target: ResolvedAttribute): Placement {
  const slot = slotOf(target, 'connector')
  const and = findByText(choicesOf(slot), ANSWER_WORDS.and)
  return and && !and.preset ? choose(slot, [and]) : NOTHING
}

/** A row of field, operator and value counts only while its checkbox is ticked. */
function placeSwitch(target: ResolvedAttribute): Placement {
  const slot = slotOf(target, 'switch').filter(({ control }) => !control.checked)
  return { ...choose(slot, choicesOf(slot)), sent: [] }
}

/** Puts one condition into one attribute of a site. */
export function place(target: ResolvedAttribute, ask: Ask, label: string): Placement {
  const field = ask.field ? placeField(target, ask.field) : NOTHING
  if (ask.field && !isPlaced(field)) return field
  const connector = ask.direct ? NOTHING : placeConnector(target)
  return validated(accompanied(placeValue(target, ask, label), field, connector, placeSwitch(target)))
}
