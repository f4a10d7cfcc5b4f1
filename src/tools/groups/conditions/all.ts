import type { ConditionSketcher } from '../sketch.ts'
import { booleanRows, measure, modeForAll, operatorRows, sorting, withField, withMode } from './helped.ts'
import { code, date, name, optionWithValue, trip } from './pieces.ts'
import { dateRange, figuresThenRange, range, rangeWithBuckets, twoRanges } from './ranges.ts'
import { captionedToggle, fieldThenToggle, set, setThenToggle, toggles } from './sets.ts'
import { bar, box, boxThenLimit, list, pair, party, spans, withCategory } from './singles.ts'

// The conditions that made-up forms are drawn from: every template in its usual variants, and their look-alikes.

/** Those that their build shows, without known words and without the options of a list. */
export const PLAIN: ConditionSketcher[] = [
  bar,
  bar,
  fieldThenToggle,
  toggles,
  box,
  box,
  box,
  list,
  list,
  set,
  set,
  set,
  toggles,
  setThenToggle,
  range,
  range,
  range,
  twoRanges,
  spans,
  captionedToggle,
  rangeWithBuckets,
  party,
]
export const WORDED: ConditionSketcher[] = [
  boxThenLimit,
  figuresThenRange,
  dateRange,
  dateRange,
  pair,
  pair,
  pair,
  name,
  code,
]
export const WITH_LISTS: ConditionSketcher[] = [
  date,
  trip,
  optionWithValue,
  withMode,
  withMode,
  modeForAll,
  measure,
  withField,
  withCategory,
  booleanRows,
  operatorRows,
  sorting,
]
