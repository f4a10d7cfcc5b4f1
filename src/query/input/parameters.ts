import { withoutAsides } from '../../language/asides.ts'
import { words } from '../../language/words.ts'
import type { Operator } from '../../schema/vocabulary.ts'
import { BOUNDS } from '../../unify/value-type.ts'
import { loneEndOf } from '../plan/ends.ts'
import type { Askable } from './askables.ts'

export type ParameterPart = 'value' | 'min' | 'max' | 'operator' | 'field'

/** A flat, safe name for one part of a condition: `price_min`. */
export interface Parameter {
  key: string
  askable: Askable
  part: ParameterPart
}

// Leaves room for a number and a suffix within the 64 characters that tool definitions allow.
const LONGEST_STEM = 46

export const matchModesOf = ({ type, operators }: Askable): Operator[] =>
  type === 'text' ? operators.filter((operator) => operator !== 'one-of' && !BOUNDS.includes(operator)) : []

/** The words of a name that can be written in ASCII, without their accents. */
export const asciiWords = (name: string): string[] =>
  words(name.normalize('NFD').replace(/[\u0300-\u036f]/g, '')).flatMap((word) => word.match(/^\w+$/) ?? [])

/** The first of its names that can be written in ASCII. */
function stemOf({ label, concept, aliases }: Askable): string {
  const stems = [withoutAsides(label), concept ?? '', ...aliases].map((name) =>
    words(name)
      .join('_')
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, ''),
  )
  return stems.find((stem) => /^\w+$/.test(stem))?.slice(0, LONGEST_STEM) ?? 'field'
}

function partsOf(askable: Askable): ParameterPart[] {
  const { operators, fields, target, closed } = askable
  const isRange = operators.some((operator) => BOUNDS.includes(operator)) && !loneEndOf(operators)
  const hasOnlyEnds = isRange && target && !target.parts.some(({ duty }) => duty === 'value')
  const parts: (ParameterPart | false)[] = [
    !hasOnlyEnds && 'value',
    isRange && !(closed && target) && 'min',
    isRange && !(closed && target) && 'max',
    matchModesOf(askable).length > 1 && 'operator',
    fields.length > 0 && 'field',
  ]
  return parts.filter((part) => part !== false)
}

export function parametersOf(askables: Askable[]): Parameter[] {
  const taken = new Set<string>()
  const uses = new Map<string, number>()
  return askables
    .filter(({ minor }) => !minor)
    .flatMap((askable) => {
      const stem = stemOf(askable)
      const numbered = (use: number) =>
        partsOf(askable).map((part) => ({
          key: [stem, use > 1 && use, part !== 'value' && part].filter(Boolean).join('_'),
          askable,
          part,
        }))
      let use = (uses.get(stem) ?? 0) + 1
      while (numbered(use).some(({ key }) => taken.has(key))) use++
      uses.set(stem, use)
      const parameters = numbered(use)
      for (const { key } of parameters) taken.add(key)
      return parameters
    })
}
