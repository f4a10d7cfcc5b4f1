import { MARKUP_TERMS } from '../language/lexicon.generated.ts'
import { findTermsInWord, type SenseOf, sensesOf } from '../language/term-table.ts'

export type Hint = SenseOf<typeof MARKUP_TERMS>

/** Classes that only style: `disabled:opacity-50`, `items-center`, `justify-content-end`. */
const UTILITY =
  /[:[]|^(align|items|justify|content)-(items|content|center|start|end|between|stretch)|^(has|no|with)-(?!result|data)/

const NAME_WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g

/** One bit for each hint, so that a node's hints are one number. There is room for 32. */
export const HINT = Object.fromEntries(
  [...new Set(MARKUP_TERMS.senses.flat())].map((hint, at) => [hint, 1 << at]),
) as Record<Hint, number>

const bitsOf = (hints: readonly Hint[]): number => hints.reduce((bits, hint) => bits | HINT[hint], 0)

const hintsOfWord = (word: string): number =>
  findTermsInWord(MARKUP_TERMS, word).reduce(
    (bits, { senses }) => bits | bitsOf(senses),
    bitsOf(sensesOf(MARKUP_TERMS, [word])),
  )

/** Gives each key's answer from memory after the first time. */
export function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) {
      value = find(key)
      known.set(key, value)
    }
    return value
  }
}

export function once<Value>(find: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= find())
}

export const hintsOfTag = remembered((tag: string): number => bitsOf(sensesOf(MARKUP_TERMS, [tag])))

/** Reads the hints in class names and ids. A page repeats them, so each is read once. */
export function hintReader(): (names: string) => number {
  const ofWord = remembered(hintsOfWord)
  const ofName = remembered((name: string) =>
    UTILITY.test(name)
      ? 0
      : (name.match(NAME_WORD) ?? []).reduce((hints, word) => hints | ofWord(word.toLowerCase()), 0),
  )
  return remembered((names: string) => names.split(' ').reduce((hints, name) => hints | ofName(name), 0))
}
