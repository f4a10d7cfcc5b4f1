import { WIDGET_WORDS } from '../../language/lexicon.generated.ts'
import { holdsTerm } from '../../language/values/holds-term.ts'
import type { Interval } from '../../language/values/read-interval.ts'
import { fold } from '../../language/words.ts'
import { describeCondition } from '../values.ts'
import type { Ask } from './ask.ts'
import { choicesOf } from './choices.ts'
import { BOUND_OPERATORS, loneEndOf } from './ends.ts'
import { placeBound, placeBuckets } from './place-buckets.ts'
import { leftOut, placeOptions } from './place-options.ts'
import { placeOperator } from './place-text.ts'
import { accompanied, because, isPlaced, joined, NOTHING, type Placement, typed } from './placement.ts'
import type { Bound, Scale, ScaleValue } from './scale.ts'
import { boxOf, isFreeBox, type ResolvedAttribute, slotOf, type ValueControls, valueSlotOf } from './target.ts'

interface Range {
  min?: ScaleValue
  max?: ScaleValue
  /** One value was asked, so both ends are its own. */
  single: boolean
}

const markOf = (amount: number | undefined, text = ''): ScaleValue | undefined =>
  amount !== undefined && Number.isFinite(amount) ? { amount, text } : undefined

/** Null if a text cannot be read on this scale. */
function readRange({ values: [value], min = value, max = value, operator }: Ask, scale: Scale): Range | null {
  const [lower, upper] = [min, max].map((text) => (text === undefined ? undefined : scale.readAsked(text)))
  if (lower === null || upper === null) return null
  const isLone = min === value && max === value
  // "Under 5" is no lower end.
  if (!isLone && (lower?.low === -Infinity || upper?.high === Infinity)) return null
  const range = {
    min: isLone && operator === 'at-most' ? undefined : markOf(lower?.low, min),
    max: isLone && operator === 'at-least' ? undefined : markOf(upper?.high, max),
  }
  return range.min || range.max ? { ...range, single: min === max && Boolean(range.min && range.max) } : null
}

const intervalOf = ({ min, max }: Range): Interval => ({ low: min?.amount ?? -Infinity, high: max?.amount ?? Infinity })

const isList = (slot: ValueControls): boolean => !boxOf(slot) && !slot.some(({ piece }) => piece && piece !== 'time')

function placeEnd(slot: ValueControls, mark: ScaleValue | undefined, end: 'min' | 'max', scale: Scale): Placement {
  if (!mark) return NOTHING
  if (!slot.length) return because('wider-range')
  return isList(slot) ? placeBound(slot, mark.amount, end, scale) : scale.write(slot, mark, end)
}

function placeEnds(slots: Record<'min' | 'max', ValueControls>, range: Range, scale: Scale): Placement {
  const [min, max] = [placeEnd(slots.min, range.min, 'min', scale), placeEnd(slots.max, range.max, 'max', scale)]
  const both = joined(min, max)
  if (!isPlaced(both)) return both.reasons.every(({ code }) => code === 'wider-range') ? because('no-range') : both
  return { ...both, sent: [describeCondition({ min: min.sent.join(' '), max: max.sent.join(' ') })] }
}

/** One value beside a selector of "at least", "at most" and so on. */
function placeByOperator(
  target: ResolvedAttribute,
  slot: ValueControls,
  range: Range,
  scale: Scale,
): Placement | undefined {
  for (const end of ['max', 'min'] as const) {
    const mode = range[end] && placeOperator(target, BOUND_OPERATORS[end])
    if (mode) return accompanied(placeEnds({ min: [], max: [], [end]: slot }, range, scale), mode)
  }
  return undefined
}

/** A slider that has no role is one control, however many thumbs it has. The page is told both ends. */
function placeOnTrack(slot: ValueControls, range: Range, scale: Scale): Placement | undefined {
  const track = boxOf(slot)
  if (track?.type !== 'slider' || track.range || range.single) return undefined
  const [min, max] = (['min', 'max'] as const).map((end) => placeEnd(slot, range[end], end, scale).sent[0])
  return { ...typed(track, `${min ?? ''}..${max ?? ''}`), sent: [describeCondition({ min, max })] }
}

/** One calendar in which the first and the last day are clicked. Only its name says that it is one. */
function placeInCalendar(
  { attribute }: ResolvedAttribute,
  slot: ValueControls,
  range: Range,
  scale: Scale,
): Placement | undefined {
  const [box, name] = [boxOf(slot), fold(attribute.label ?? '')]
  if (box?.type !== 'combobox' && box?.type !== 'text') return undefined
  if (!WIDGET_WORDS.period.some((word) => holdsTerm(name, word))) return undefined
  const [day, lastDay] = (['min', 'max'] as const).map((end) => {
    const setting = placeEnd(slot, range[end], end, scale).settings[0]?.[1]
    return setting && 'day' in setting ? setting.day : undefined
  })
  if (!day || !lastDay) return undefined
  const text = describeCondition({ min: day, max: lastDay })
  return { settings: [[box, { text, day, lastDay }]], sent: [text], reasons: [] }
}

function placeInOneSlot(target: ResolvedAttribute, slot: ValueControls, range: Range, scale: Scale): Placement {
  const end = loneEndOf(target.attribute.operators)
  if (end) return placeEnds({ min: [], max: [], [end]: slot }, range, scale)
  const hasSelector = choicesOf(slotOf(target, 'operator')).some(({ operator }) => operator)
  const equals = placeOperator(target, 'equals') ?? (hasSelector ? undefined : NOTHING)
  const bounded = hasSelector && !(range.single && equals) ? placeByOperator(target, slot, range, scale) : undefined
  if (bounded) return bounded
  if (isList(slot)) return accompanied(placeBuckets(slot, intervalOf(range), scale), equals ?? NOTHING)
  if (!range.single || !range.min)
    return placeOnTrack(slot, range, scale) ?? placeInCalendar(target, slot, range, scale) ?? because('no-range')
  return accompanied(scale.write(slot, range.min, 'value'), equals ?? because('other-operator'))
}

/** Text that is no number or date may still be an option, or something that the site understands. */
function placeUnread(target: ResolvedAttribute, ask: Ask): Placement {
  const texts: [Bound, string | undefined][] = [
    ['min', ask.min],
    ['max', ask.max],
    ['value', ask.values[0]],
  ]
  const placements = texts.map(([end, text]) => {
    if (text === undefined) return NOTHING
    const slot =
      end === 'value' || end === loneEndOf(target.attribute.operators) ? valueSlotOf(target) : slotOf(target, end)
    if (slot.length && isList(slot)) return placeOptions(slot, { ...ask, values: [text] })
    const box = slot.length === 1 ? boxOf(slot) : undefined
    const mayPass = box && isFreeBox(box) && (ask.direct || ask.type === 'number') && !/^\d{4}-\d\d-\d\d$/.test(text)
    return mayPass ? joined(typed(box, text), because('as-typed', text)) : because('unreadable', text)
  })
  return joined(...placements)
}

function placeReadRange(target: ResolvedAttribute, range: Range, scale: Scale): Placement {
  const { low, high } = intervalOf(range)
  if (low > high) return because('empty-range')
  const [slots, slot] = [{ min: slotOf(target, 'min'), max: slotOf(target, 'max') }, valueSlotOf(target)]
  if (!slots.min.length && !slots.max.length) return placeInOneSlot(target, slot, range, scale)
  const between = placeOperator(target, 'between')
  const isOpen = !range.min || !range.max
  // Under "at least" or "at most", a row of two boxes reads only its first.
  const bounded = isOpen && between?.settings.length ? placeByOperator(target, slots.min, range, scale) : undefined
  if (bounded) return bounded
  const doubt = isOpen && between?.settings.length ? because('open-end') : NOTHING
  const ends = accompanied(placeEnds(slots, range, scale), between ?? NOTHING, doubt)
  return isPlaced(ends) || !slot.length ? ends : placeInOneSlot(target, slot, range, scale)
}

/** Puts a number, date or time, or a range of them, into two ends, one box or a list of buckets. */
export function placeRange(target: ResolvedAttribute, ask: Ask, scale: Scale): Placement {
  const range = readRange(ask, scale)
  const read = range && placeReadRange(target, range, scale)
  // "10-20" in one box of the form itself may be the site's own way to write a range.
  const isOwnSyntax =
    ask.direct && ask.values.length > 0 && boxOf(valueSlotOf(target)) && read?.reasons[0]?.code === 'no-range'
  const placement = read && !isOwnSyntax ? read : placeUnread(target, ask)
  return accompanied(placement, leftOut(ask.values.slice(1)))
}
