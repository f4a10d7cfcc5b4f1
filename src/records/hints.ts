import { MARKUP_WORDS } from '../language/results/markup-words.ts'
import { addTo } from './measures.ts'

export type Hint = keyof typeof MARKUP_WORDS

const SHORTEST_INNER_WORD = 5
/** Classes that only style: `disabled:opacity-50`, `items-center`, `justify-content-end`. */
const UTILITY =
  /[:[]|^(align|items|justify|content)-(items|content|center|start|end|between|stretch)|^(has|no|with)-(?!result|data)/

const NAME_WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g

/** One bit for each hint, so that a node's hints are one number. There is room for 32. */
export const HINT = Object.fromEntries(Object.keys(MARKUP_WORDS).map((hint, at) => [hint, 1 << at])) as Record<
  Hint,
  number
>

const BY_WORD = new Map<string, number>()
for (const [hint, words] of Object.entries(MARKUP_WORDS))
  for (const word of words.split(' ')) BY_WORD.set(word, (BY_WORD.get(word) ?? 0) | HINT[hint as Hint])
/** The words that count inside longer ones, by how they start. */
const INNER_WORDS = new Map<string, string[]>()
for (const word of BY_WORD.keys())
  if (word.length >= SHORTEST_INNER_WORD) addTo(INNER_WORDS, word.slice(0, SHORTEST_INNER_WORD), word)

function hintsOfWord(word: string): number {
  let hints = BY_WORD.get(word) ?? 0
  for (let at = 0; at + SHORTEST_INNER_WORD <= word.length; at++)
    INNER_WORDS.get(word.slice(at, at + SHORTEST_INNER_WORD))?.forEach((inner) => {
      if (word.startsWith(inner, at)) hints |= BY_WORD.get(inner) as number
    })
  return hints
}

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

export const hintsOfTag = (tag: string): number => BY_WORD.get(tag) ?? 0

/** Reads the hints in class names and ids. A page repeats them, so each is read once. */
export function hintReader(): (names: string) => number {
  const ofName = remembered((name: string) =>
    UTILITY.test(name)
      ? 0
      : (name.match(NAME_WORD) ?? []).reduce((hints, word) => hints | hintsOfWord(word.toLowerCase()), 0),
  )
  return remembered((names: string) => names.split(' ').reduce((hints, name) => hints | ofName(name), 0))
}
