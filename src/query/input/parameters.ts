import { withoutAsides } from '../../language/asides.ts'
import { nameWords, words } from '../../language/words.ts'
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

const unaccented = (name: string): string => name.normalize('NFD').replace(/[\u0300-\u036f]/g, '')

/** The words of a name that can be written in ASCII. */
export const asciiWords = (name: string): string[] => words(unaccented(name)).filter((word) => /^\w+$/.test(word))

const isWritable = (name: string): boolean => /^\w+$/.test(words(unaccented(name)).join('_'))

/** What stands in for a label that the page does not have. */
const isMadeUp = (name: string): boolean => /^field([ -]\d+)?$/i.test(name)

/** The first of its names that can be written in ASCII. `op[status_id]` is a control's name, and has no aside. */
function stemOf({ label, concept, clues, aliases, type }: Askable): string {
  const names = [/\w\[/.test(label) ? label : withoutAsides(label), concept ?? '', ...clues, ...aliases]
  return asciiWords(names.find((name) => isWritable(name) && !isMadeUp(name)) ?? type).join('_')
}

const MOST_QUALIFYING_WORDS = 3

/** What an askable's names say that those of its namesake do not. Rows that repeat one field have nothing of the kind. */
function qualifierOf(askable: Askable, stem: string, namesake: Askable): string[] {
  const namesOf = ({ label, site = '', clues }: Askable) => [label, site, ...clues].filter(isWritable)
  const said = new Set([stem.split('_'), ...namesOf(namesake).map(nameWords)].flat())
  const own = namesOf(askable).map((name) => nameWords(unaccented(name)).filter((word) => !said.has(word)))
  return own.find(({ length }) => length)?.slice(0, MOST_QUALIFYING_WORDS) ?? []
}

/** Of those that share a stem, the first keeps it, and each of the others is told from the first. */
function stemsOf(askables: Askable[]): string[] {
  const firsts = new Map<string, Askable>()
  return askables.map((askable) => {
    const stem = stemOf(askable)
    const first = firsts.get(stem)
    if (!first) firsts.set(stem, askable)
    return [stem, ...(first ? qualifierOf(askable, stem, first) : [])].join('_').slice(0, LONGEST_STEM)
  })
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
  const listed = askables.filter(({ minor }) => !minor)
  const stems = stemsOf(listed)
  return listed.flatMap((askable, at) => {
    const stem = stems[at] ?? ''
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
