import { commonRun } from '../../language/common-run.ts'
import type { Definition } from '../../language/hownet/hownet.ts'
import { hownetSimilarity } from '../../language/hownet/hownet-similarity.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { bestPair, sememeSimilarity } from '../../language/sememes.ts'
import { termKey } from '../../language/term-key.ts'
import type { Synset } from '../../language/wordnet/wordnet.ts'
import { hasHan } from '../../language/words.ts'
import { keyWords } from './key-words.ts'
import { taxonomySenses } from './taxonomy.ts'

/** A word or a fixed expression, with its senses in each source, as lineages. */
interface Term {
  key: string
  taxonomy: string[][]
  wordNet: Synset[][]
  hownet: Definition[]
}

export interface TermPhrase {
  whole: Term
  words: Term[]
}

/** Beyond these, WordNet's senses are rarely the ones that a form means. */
const MOST_SENSES = 2
/** Two spellings match directly when they share a run of more than this share. */
export const RUN_ALPHA = 0.7

function termOf(text: string, lexicon?: Lexicon): Term {
  const wordNet = lexicon?.wordNet
  return {
    key: termKey(text),
    taxonomy: taxonomySenses(text),
    wordNet: wordNet?.senses(text).slice(0, MOST_SENSES).map(wordNet.lineage) ?? [],
    hownet: lexicon?.hownet?.definitions(text) ?? [],
  }
}

export function phraseOf(label: string, lexicon?: Lexicon): TermPhrase {
  const words = keyWords(label)
  const whole = termOf(words.join(' '), lexicon)
  return { whole, words: words.length === 1 ? [whole] : words.map((word) => termOf(word, lexicon)) }
}

function termSimilarity(a: Term, b: Term, lexicon?: Lexicon): number {
  if (a.key === b.key) return a.key ? 1 : 0
  // We wrote the taxonomy for forms, so where it knows both terms it overrules the dictionaries.
  if (a.taxonomy.length && b.taxonomy.length) return bestPair(a.taxonomy, b.taxonomy, sememeSimilarity)
  const run = commonRun(a.key, b.key)
  const direct =
    run > (hasHan(a.key) ? 0.5 : RUN_ALPHA) && Math.min(a.key.length, b.key.length) > (hasHan(a.key) ? 1 : 4)
  return Math.max(
    direct ? run : 0,
    bestPair(a.wordNet, b.wordNet, sememeSimilarity),
    lexicon?.hownet ? hownetSimilarity(lexicon.hownet, a.hownet, b.hownet) : 0,
  )
}

/** From 0 to 1: that of the whole phrases, or the mean of each word's best match in the other phrase. */
export function phraseSimilarity(a: TermPhrase, b: TermPhrase, lexicon?: Lexicon): number {
  const whole = termSimilarity(a.whole, b.whole, lexicon)
  const count = a.words.length + b.words.length
  if (whole === 1 || count <= 2 || (a.whole.taxonomy.length && b.whole.taxonomy.length)) return whole
  // Squared, since "minimum age" is not mostly "maximum age" for having a related word in each place.
  const matched = (from: TermPhrase, to: TermPhrase) =>
    from.words.reduce((sum, word) => sum + bestPair([word], to.words, (x, y) => termSimilarity(x, y, lexicon)) ** 2, 0)
  return Math.max(whole, (matched(a, b) + matched(b, a)) / count)
}

/** Phrases that are much alike share one of these, so an index by them finds the few that are worth comparing. */
export function handlesOf({ whole, words }: TermPhrase): string[] {
  const handles = [whole, ...words].flatMap(({ key, taxonomy, wordNet, hownet }) => [
    `=${key}`,
    ...(hasHan(key) ? [key.slice(0, 2), key.slice(-2)] : [key.slice(0, 5), key.slice(-5)]).map((end) => `~${end}`),
    ...taxonomy.flatMap((lineage) => lineage.filter((sememe) => sememe.includes(' '))),
    ...wordNet.flatMap((lineage) => lineage.slice(0, 2).map(String)),
    ...hownet.map(({ first, others }) => `${first},${others[0] ?? ''}`),
  ])
  return whole.key ? [...new Set(handles)] : []
}
