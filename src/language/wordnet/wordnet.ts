import { ancestry } from '../sememes.ts'

/** WordNet's common nouns. Lines hold numbers in base 36, which are the positions of the other list's lines. */
export interface PackedWordNet {
  /** Sorted lines of "lemma:synset synset", the commonest sense first. */
  lemmas: string
  /** Lines of "hypernym:lemma lemma". */
  synsets: string
}

export type Synset = number

export interface WordNet {
  /** The senses of a lower-case noun or its plural, the commonest first; none for other words. */
  senses(word: string): Synset[]
  lemmas(synset: Synset): string[]
  /** The synset and its hypernyms, up to "entity". */
  lineage(synset: Synset): Synset[]
}

const PLURALS: [RegExp, string][] = [
  [/s$/, ''],
  [/ies$/, 'y'],
  [/es$/, ''],
  [/children$/, 'child'],
]

const head = (line = '') => line.slice(0, line.indexOf(':'))
const numbers = (line = '') =>
  line
    .slice(line.indexOf(':') + 1)
    .split(' ')
    .map((digits) => Number.parseInt(digits, 36))

export function openWordNet(packed: PackedWordNet): WordNet {
  const lemmas = packed.lemmas.split('\n')
  const synsets = packed.synsets.split('\n')

  function sensesOfLemma(lemma: string): Synset[] {
    let [low, high] = [0, lemmas.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (head(lemmas[middle]) < lemma) low = middle + 1
      else high = middle
    }
    return low < lemmas.length && head(lemmas[low]) === lemma ? numbers(lemmas[low]) : []
  }

  function hypernymOf(synset: Synset): Synset | undefined {
    const digits = head(synsets[synset])
    return digits ? Number.parseInt(digits, 36) : undefined
  }

  return {
    senses(word) {
      // The singular goes first: on a form, "rooms" counts rooms and is no word for lodgings.
      const singulars = word.endsWith('ss') ? [] : PLURALS.map(([ending, singular]) => word.replace(ending, singular))
      return (
        [...singulars.filter((singular) => singular !== word), word].map(sensesOfLemma).find((found) => found.length) ??
        []
      )
    },
    lemmas: (synset) => numbers(synsets[synset]).map((position) => head(lemmas[position])),
    lineage: (synset) => ancestry(synset, hypernymOf),
  }
}
