import { lineAfter } from '../sorted-lines.ts'
import { isNumber } from '../stems.ts'
import { fullStemsOf } from '../term-key.ts'
import { isUnspaced } from '../words.ts'
import { cosine, meanOf, unpackVector, type Vector } from './vectors.ts'

/** Sorted lines, by the keys of `termKey`. */
export interface PackedWords {
  /** For an English word: a digit for how rare it is, then its vector. */
  vectors: string
  /** For a Chinese word: its English glosses, joined by ";". */
  glosses: string
}

interface Sense {
  root: string
  vector: Vector | undefined
  weight: number
}

/** A word of a text, with the English words that it may stand for. Rare words weigh more. */
export interface Word extends Sense {
  senses: Sense[]
}

export interface Meaning {
  words: Word[]
  vector: Vector | undefined
}

const MOST_STEMS = 16
const LONGEST_CHINESE = 4
const SHORTEST_STEM = 5
const RAREST = 9
/** What each further gloss of a word counts for against the one before. */
const LATER_GLOSS = 0.7

/** One spelling for close, closed and closing. It need not be a word. */
export const rootOf = (key: string): string => (key.length > 4 ? key.replace(/(?<=.{3})(ed|ing|e)$/, '') : key)

export const glossesOf = (word: string, packed?: PackedWords): string[] =>
  (packed && lineAfter(packed.glosses, word)?.split(';')) ?? []

/** A word that is too rare to be listed may start with one that is. */
function senseOf(key: string, packed?: PackedWords): Sense {
  let line = packed && lineAfter(packed.vectors, key)
  for (let end = key.length - 1; packed && !line && end >= SHORTEST_STEM && end > key.length / 2; end--)
    line = lineAfter(packed.vectors, key.slice(0, end))
  const weight = (1 + (line ? Number(line[0]) : RAREST)) / (1 + RAREST)
  return { root: rootOf(key), vector: line ? unpackVector(line.slice(1)) : undefined, weight }
}

/** Chinese is cut from its end into the longest words of the dictionary. */
function keysIn(text: string, packed?: PackedWords): string[] {
  const parts = fullStemsOf(text).slice(0, MOST_STEMS)
  const keys: string[] = []
  for (let end = parts.length; end > 0; ) {
    let start = isUnspaced(parts[end - 1] as string) ? Math.max(0, end - LONGEST_CHINESE) : end - 1
    while (start < end - 1 && !glossesOf(parts.slice(start, end).join(''), packed).length) start++
    keys.unshift(parts.slice(start, end).join(''))
    end = start
  }
  return keys.filter((key) => !isNumber(key))
}

/** Reads texts of either language into one space. Without the packed words, a word is like itself alone. */
export function meaningReader(packed?: PackedWords): (text: string) => Meaning {
  const known = new Map<string, Word>()

  function readWord(key: string): Word {
    const glosses = isUnspaced(key[0] ?? '') ? glossesOf(key, packed) : []
    if (!glosses.length) {
      const sense = senseOf(key, packed)
      return { ...sense, senses: [sense] }
    }
    const senses = glosses.flatMap((gloss, at) =>
      gloss
        .split(' ')
        .map(wordOf)
        .filter(({ weight }, _, all) => all.length === 1 || weight > 0.2)
        .map((word, _, all) => ({ ...word, weight: (word.weight * LATER_GLOSS ** at) / Math.sqrt(all.length) })),
    )
    // A lone character is often what is left of a word that the dictionary lacks.
    return { root: key, vector: meanOf(senses), weight: key.length > 1 ? 0.7 : 0.4, senses }
  }

  function wordOf(key: string): Word {
    const word = known.get(key) ?? readWord(key)
    known.set(key, word)
    return word
  }

  return (text) => {
    const words = keysIn(text, packed).map(wordOf)
    return { words, vector: meanOf(words) }
  }
}

const startsOther = (stem: string, word: string) => stem.length >= SHORTEST_STEM - 1 && word.startsWith(stem)

export const isSameWord = (a: Word, b: Word): boolean =>
  a.root === b.root || a.senses.some(({ root }) => b.senses.some((other) => other.root === root))

/** Arrive and arrival, or prep and preparation. */
export const isSameStem = (a: Word, b: Word): boolean =>
  isSameWord(a, b) ||
  a.senses.some(({ root }) => b.senses.some((other) => startsOther(root, other.root) || startsOther(other.root, root)))

/** From 0 to 1, by their most alike senses. */
export function wordLikeness(a: Word, b: Word): number {
  if (isSameWord(a, b)) return 1
  const [few, many] = a.senses.length < b.senses.length ? [a, b] : [b, a]
  return many.senses.reduce((best, { vector }) => Math.max(best, cosine(few.vector, vector)), 0)
}

/** The weighted mean, over the words of one text, of their best match in the other. */
export function covered(of: Meaning, by: Meaning, likeness: (a: Word, b: Word) => number | boolean): number {
  let [sum, total] = [0, 0]
  for (const word of of.words) {
    sum += word.weight * by.words.reduce((best, other) => Math.max(best, Number(likeness(word, other))), 0)
    total += word.weight
  }
  return total && sum / total
}
