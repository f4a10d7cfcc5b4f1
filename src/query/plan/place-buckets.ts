import type { Interval } from '../../language/values/read-interval.ts'
import { type Choice, choicesOf, choose, takesSeveral } from './choices.ts'
import { because, joined, type Placement } from './placement.ts'
import type { Scale } from './scale.ts'
import type { ValueControls } from './target.ts'

type Bucket = Interval & { choice: Choice }

const FAR = 1e13
const finite = (amount: number): number => Math.max(-FAR, Math.min(FAR, amount))
const width = ({ low, high }: Interval): number => finite(high) - finite(low)
const isPoint = ({ low, high }: Interval): boolean => low === high
// Nobody means negative prices by "under 10".
const floorOf = ({ low, high }: Interval): number => (low === -Infinity && high > 0 ? 0 : low)
const covers = (outer: Interval, inner: Interval): boolean =>
  floorOf(outer) <= floorOf(inner) && outer.high >= inner.high

const least = <Item>(items: Item[], measure: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>((best, item) => (best && measure(best) <= measure(item) ? best : item), undefined)

function bucketsOf(slot: ValueControls, scale: Scale): Bucket[] {
  return choicesOf(slot).flatMap((choice) => {
    const interval = choice.prompt ? null : scale.readChoice(choice)
    return interval ? [{ low: interval.low, high: interval.high, choice }] : []
  })
}

function chooseBuckets(slot: ValueControls, buckets: Bucket[], asked: Interval): Placement {
  const chosen = choose(
    slot,
    buckets.map(({ choice }) => choice),
  )
  return buckets.every((bucket) => covers(asked, bucket)) ? chosen : joined(chosen, because('wider-range'))
}

function placeSeveral(slot: ValueControls, buckets: Bucket[], asked: Interval): Placement | undefined {
  const touched = buckets.filter((it) => covers(asked, it) || (it.low < asked.high && it.high > asked.low))
  if (!touched.length) return undefined
  // What no bucket holds cannot be on the site, so the ends need no cover.
  return chooseBuckets(slot, touched, asked)
}

/** Chooses the narrowest option that covers the range. One that covers only a part would hide results. */
export function placeBuckets(slot: ValueControls, asked: Interval, scale: Scale): Placement {
  const buckets = bucketsOf(slot, scale)
  const cover = least(
    buckets.filter((bucket) => covers(bucket, asked)),
    width,
  )
  if (cover && covers(asked, cover)) return chooseBuckets(slot, [cover], asked)
  const several = takesSeveral(slot) ? placeSeveral(slot, buckets, asked) : undefined
  if (several) return several
  if (cover) return chooseBuckets(slot, [cover], asked)
  if (!isPoint(asked) || !scale.takesNearest) return because('no-range')
  const points = buckets.filter(isPoint)
  const liesAmong = points.some(({ low }) => low < asked.low) && points.some(({ low }) => low > asked.low)
  const nearest = liesAmong ? least(points, ({ low }) => Math.abs(low - asked.low)) : undefined
  return nearest ? joined(choose(slot, [nearest.choice]), because('nearest-value')) : because('no-range')
}

/** Chooses one end of a range from a list, rounding outwards so that no result is lost. */
export function placeBound(slot: ValueControls, amount: number, end: 'min' | 'max', scale: Scale): Placement {
  const slackOf = ({ low, high }: Interval): number =>
    end === 'min' ? amount - (low === -Infinity ? Math.min(0, high) : low) : finite(high) - amount
  const buckets = bucketsOf(slot, scale)
  const outer = least(
    buckets.filter((bucket) => slackOf(bucket) >= 0),
    slackOf,
  )
  if (outer)
    return slackOf(outer) ? joined(choose(slot, [outer.choice]), because('wider-range')) : choose(slot, [outer.choice])
  const open = choicesOf(slot).find((choice) => choice.prompt)
  if (open) return joined(choose(slot, [open]), because('wider-range'))
  const outermost = least(buckets, (bucket) => -slackOf(bucket))
  return outermost ? joined(choose(slot, [outermost.choice]), because('narrower-range')) : because('no-range')
}
