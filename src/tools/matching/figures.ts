import type { WeightTable } from '../../language/weights.ts'
import { gatherFields } from '../../unify/fields/gather-fields.ts'
import { weightsIn } from '../../unify/matcher.ts'
import type { Pool, PooledForm } from './pools.ts'

/** Counts of pairs of attributes from different forms. */
export interface Pairs {
  right: number
  joined: number
  wanted: number
}

/** Matches the pool's forms, and counts the pairs that start in a tested one. Pieces are no members, as in the output. */
export function pairsIn({ matcher, readings }: Pool, table: WeightTable, isTested = (_: PooledForm) => true): Pairs {
  const fields = gatherFields(
    readings.map(({ items }) => items),
    { ...matcher, weights: weightsIn(table, matcher.isShipped) },
  )
  const homes = new Map(fields.flatMap((field) => field.items.map((item) => [item, item.piece ? item : field])))
  const all = readings.flatMap((reading) =>
    reading.items.flatMap((item, at) => {
      const concept = reading.example.concepts[at]
      return concept ? { reading, concept, home: homes.get(item) } : []
    }),
  )
  const pairs = { right: 0, joined: 0, wanted: 0 }
  for (const a of all.filter(({ reading }) => isTested(reading))) {
    for (const b of all.filter(({ reading }) => reading !== a.reading)) {
      pairs.joined += Number(a.home === b.home)
      pairs.wanted += Number(a.concept === b.concept)
      pairs.right += Number(a.home === b.home && a.concept === b.concept)
    }
  }
  return pairs
}

/** Precision, recall and F1. */
export function scoresOf(all: readonly Pairs[]): number[] {
  const [right = 0, joined = 0, wanted = 0] = (['right', 'joined', 'wanted'] as const).map((count) =>
    all.reduce((sum, pairs) => sum + pairs[count], 0),
  )
  return [right / joined, right / wanted, (2 * right) / (joined + wanted)]
}
