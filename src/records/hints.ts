import { MARKUP_WORDS } from '../language/results/markup-words.ts'
import { nameWords } from '../language/words.ts'

export type Hint = keyof typeof MARKUP_WORDS

const SHORTEST_INNER_WORD = 5
/** Classes that only style: `disabled:opacity-50`, `items-center`, `justify-content-end`. */
const UTILITY =
  /[:[]|^(align|items|justify|content)-(items|content|center|start|end|between|stretch)|^(has|no|with)-(?!result|data)/

/** One bit for each hint, so that a node's hints are one number. There is room for 32. */
export const HINT = Object.fromEntries(Object.keys(MARKUP_WORDS).map((hint, at) => [hint, 1 << at])) as Record<
  Hint,
  number
>

const BY_WORD = new Map<string, number>()
for (const [hint, words] of Object.entries(MARKUP_WORDS))
  for (const word of words.split(' ')) BY_WORD.set(word, (BY_WORD.get(word) ?? 0) | HINT[hint as Hint])
const INNER_WORDS = [...BY_WORD].filter(([word]) => word.length >= SHORTEST_INNER_WORD)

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

export const hintsOfTag = (tag: string): number => BY_WORD.get(tag) ?? 0

/** Reads the hints in class names and ids. A page repeats them, so each is read once. */
export function hintReader(): (names: string) => number {
  const ofWord = remembered((word: string) =>
    INNER_WORDS.reduce((hints, [inner, hint]) => (word.includes(inner) ? hints | hint : hints), BY_WORD.get(word) ?? 0),
  )
  const ofName = remembered((name: string) =>
    UTILITY.test(name) ? 0 : nameWords(name).reduce((hints, word) => hints | ofWord(word), 0),
  )
  return remembered((names: string) => names.split(' ').reduce((hints, name) => hints | ofName(name), 0))
}
