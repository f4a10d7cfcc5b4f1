import * as v from 'valibot'
import { InputError } from '../../schema/input-error.ts'
import { OPERATORS } from '../../schema/vocabulary.ts'
import { BOUNDS } from '../../unify/value-type.ts'
import { type Condition, endsOf, isRangeText, type QueryValues } from '../values.ts'
import type { Askable } from './askables.ts'
import { listing } from './listing.ts'
import { type Named, nameFinder } from './names.ts'

type Scalar = string | number | boolean

const text = v.optional(v.string())
const conditionFormat = v.strictObject({
  values: v.optional(v.array(v.string())),
  operator: v.optional(v.picklist(OPERATORS)),
  ...{ min: text, max: text, unit: text },
})

/** A whole condition, as a form holds it. Its numbers are a program's. */
type Whole = v.InferOutput<typeof conditionFormat>

/** Values by label or parameter key, or as the command line's `LABEL=VALUE` words. */
export type Assignments = Record<string, Scalar | Scalar[] | Whole | null | undefined> | string[]

function pairsOf(
  assignments: Assignments,
  isKnown: (name: string) => boolean,
): [name: string, value: Scalar | Whole][] {
  if (Array.isArray(assignments)) return assignments.map((word) => splitWord(word, isKnown))
  return Object.entries(assignments).flatMap(([name, given]) =>
    [given ?? []].flat().map((value): [string, Scalar | Whole] => {
      if (typeof value === 'object' && !v.is(conditionFormat, value))
        throw new InputError(`The value of "${name}" must be text, a number, true or false, or a list of those.`)
      return [name, value]
    }),
  )
}

/** Either side may hold an equals sign. */
function splitWord(word: string, isKnown: (name: string) => boolean): [string, string] {
  const signs = [...word.matchAll(/=/g)].map(({ index }) => index)
  const at = signs.find((sign) => isKnown(word.slice(0, sign))) ?? signs[0]
  if (at === undefined) throw new InputError(`"${word}" is not of the form LABEL=VALUE.`)
  return [word.slice(0, at), word.slice(at + 1)]
}

function rangeIn(value: string, { type, operators, options }: Askable): Condition | undefined {
  const compares = operators.some((operator) => BOUNDS.includes(operator))
  const takesRange = type !== 'text' || operators.includes('between') || (compares && isRangeText(value))
  return takesRange && !options.includes(value) ? endsOf(value) : undefined
}

function changeOf({ askable, part, field }: Named, value: string, before: Condition): Condition {
  if (part === 'operator') {
    const operator = OPERATORS.find((known) => known === value)
    if (operator) return { operator }
    throw new InputError(`"${askable.label}" has no operator "${value}". Operators: ${listing(askable.operators)}.`)
  }
  if (part !== 'value') return { [part]: value }
  return { ...(field && { field }), ...(rangeIn(value, askable) ?? { values: [...(before.values ?? []), value] }) }
}

/** Of rows that share a label or offer the same field, each value takes the next free one. */
function chooseAmong(found: Named[], conditions: Map<string, Condition>): Named | undefined {
  const hasRoom = ({ askable, field }: Named) => !conditions.has(askable.id) || (askable.several && !field)
  const sameField = ({ askable, field }: Named) => conditions.get(askable.id)?.field === field
  return found.find(hasRoom) ?? found.find(sameField) ?? found.find(({ field }) => !field)
}

/** The names that are given and fail a test. */
export const namesBeyond = (assignments: Assignments, isKnown: (name: string) => boolean): string[] => [
  ...new Set(pairsOf(assignments, isKnown).flatMap(([name]) => (isKnown(name) ? [] : name))),
]

/** Turns what a person or an agent wrote into conditions. An unknown name gets the list of known ones. */
export function readAssignments(askables: Askable[], assignments: Assignments): QueryValues {
  const find = nameFinder(askables)
  const conditions = new Map<string, Condition>()
  for (const [name, value] of pairsOf(assignments, (text) => find(text).length > 0)) {
    const found = find(name)
    const named = chooseAmong(found, conditions)
    if (!named && found.length)
      throw new InputError(`No box is left for "${name}": each that offers it holds another field.`)
    if (!named) {
      const labels = askables.filter(({ minor }) => !minor).flatMap(({ label, fields }) => [label, ...fields])
      throw new InputError(`Unknown label "${name}". Labels: ${listing(labels)}.`)
    }
    const before = conditions.get(named.askable.id) ?? {}
    const change = typeof value === 'object' ? value : changeOf(named, String(value), before)
    const after = { ...before, ...change, ...(typeof value !== 'string' && { notation: 'plain' }) }
    const repeatsEnd = (change.min && before.min) || (change.max && before.max)
    if (repeatsEnd || (after.values?.some(Boolean) && (after.min || after.max))) {
      throw new InputError(`"${named.askable.label}" takes one range, or values, but was given more.`)
    }
    conditions.set(named.askable.id, after)
  }
  return Object.fromEntries(conditions)
}
