import type { ListCaption, SnapshotList } from '../../extract/filters/lists.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import { words } from '../../language/words.ts'
import type { FormsAnswer } from '../train/corpus.ts'
import type { OfSite } from '../train/folds.ts'

export type CustomCondition = NonNullable<FormsAnswer['custom']>[number]

/** A page with its conditions that have no native control. All its other lists are none. */
export interface FilterExample extends OfSite {
  id: string
  set: string
  snapshot: Snapshot
  conditions: CustomCondition[]
  weight: number
}

const keyOf = (text: string): string => words(text.replace(/[(（][^)）]*[)）]/g, '')).join('') || text

export const isCalled = ({ label }: CustomCondition, { text }: ListCaption): boolean =>
  label.some((it) => keyOf(it) === keyOf(text))

export function offers({ items }: SnapshotList, { values }: CustomCondition): boolean {
  const texts = new Set(items.map(({ text }) => keyOf(text)))
  return values.length > 0 && 3 * values.filter((value) => texts.has(keyOf(value))).length >= 2 * values.length
}

/**
 * By list, the condition that it is. A list that only offers a condition's values, as a site's menu of the same brands
 * does, is given an optional copy, so that it teaches nothing.
 */
export function conditionsOf({ snapshot, conditions }: FilterExample): (CustomCondition | undefined)[] {
  return (snapshot.lists ?? []).map((list) => {
    if (list.menu) return undefined
    const isNamed = (condition: CustomCondition): boolean =>
      list.captions.some((it) => it.skips < 2 && !it.shared && isCalled(condition, it))
    const offered = conditions
      .filter((condition) => offers(list, condition))
      .sort((a, b) => Number(!!a.optional) - Number(!!b.optional))
    const sure = offered.find((condition) => condition.label.length === 0 || isNamed(condition))
    const likely = offered[0] ?? conditions.find((condition) => condition.values.length === 0 && isNamed(condition))
    return sure ?? (likely && { ...likely, optional: likely.optional || offered.length > 0 })
  })
}
