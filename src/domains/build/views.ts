import { commonRun } from '../../language/common-run.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { termKey } from '../../language/term-key.ts'
import { nameWords } from '../../language/words.ts'
import type { Ontology } from '../../schema/ontology.ts'
import type { Clues } from '../concepts/clues.ts'
import { keyWords } from '../semantic/key-words.ts'
import { RUN_ALPHA } from '../semantic/phrase.ts'
import { Shortlist } from '../semantic/shortlist.ts'
import { conceptOfSense, taxonomySenses } from '../semantic/taxonomy.ts'

export type Views = Pick<Ontology, 'programmerView' | 'userView' | 'finalAttributes'>

const ENGLISH = /^[a-z ]+$/
const SHORTEST_PIECE = 3
const LONGEST_NAME = 60

/** The terms that at least `least` of the lists hold, the commonest first, each in its first spelling. */
export function recurring(lists: readonly (readonly string[])[], least: number): string[] {
  const counts = new Map<string, { term: string; count: number; list: unknown }>()
  for (const list of lists) {
    for (const term of list) {
      const key = termKey(term)
      const entry = counts.get(key) ?? { term, count: 0, list: undefined }
      if (entry.list !== list) counts.set(key, { ...entry, count: entry.count + 1, list })
    }
  }
  const kept = [...counts.values()].filter(({ count }) => count >= least)
  return kept.sort((a, b) => b.count - a.count).map(({ term }) => term)
}

/** WordNet can only rule on English, and lacks such nouns of the web as "keyword". */
const isNoun = (term: string, lexicon?: Lexicon) =>
  !lexicon || !ENGLISH.test(term) || lexicon.wordNet.senses(term).length > 0 || taxonomySenses(term).length > 0

/** "authorname" gives author and name, where the labels have either word. */
function splitAtLabelWords(piece: string, labelWords: ReadonlySet<string>): string[] {
  if (labelWords.has(piece)) return [piece]
  for (let size = piece.length - 1; size >= SHORTEST_PIECE; size--) {
    const [start, end] = [piece.slice(0, size), piece.slice(-size)]
    if (labelWords.has(start)) return [start, ...splitAtLabelWords(piece.slice(size), labelWords)]
    if (labelWords.has(end)) return [...splitAtLabelWords(piece.slice(0, -size), labelWords), end]
  }
  return [piece]
}

/** WordNet's synonyms, and the English names of the concepts that the term has in our taxonomy: 作者 gives author. */
function synonymsOf(term: string, lexicon?: Lexicon): string[] {
  const concepts = taxonomySenses(term).map(conceptOfSense)
  return [...concepts, ...(lexicon?.wordNet.senses(term).slice(0, 3).flatMap(lexicon.wordNet.lemmas) ?? [])]
}

/** Steps 1 to 3 of Zhu and Huang's method: what programmers call the fields, what users see, and where the two agree. */
export function viewsOf(forms: readonly (readonly Clues[])[], lexicon?: Lexicon, alpha = RUN_ALPHA): Views {
  const labels = forms.map((form) => form.flatMap(({ label, fields = [] }) => [label ?? '', ...fields].map(keyWords)))
  const labelWords = new Set(labels.flat(2))
  const pieces = forms.map((form) =>
    form.flatMap(({ name }) =>
      nameWords(name?.slice(-LONGEST_NAME) ?? '').flatMap((piece) => splitAtLabelWords(piece, labelWords)),
    ),
  )
  const programmerView = recurring(pieces, 2).filter(
    (piece) => piece.length >= SHORTEST_PIECE && isNoun(piece, lexicon),
  )

  const phrases = labels.map((form) =>
    form.flatMap((words) => (words.length > 1 ? [words.join(' '), ...words] : words)),
  )
  const isNounPhrase = (term: string) =>
    isNoun(term, lexicon) || (term.includes(' ') && term.split(' ').every((word) => isNoun(word, lexicon)))
  const userView = recurring(phrases, 1).filter((term) => term.length > 1 && isNounPhrase(term))

  const ends = (key: string) => [key.slice(0, SHORTEST_PIECE), key.slice(-SHORTEST_PIECE)]
  const names = new Shortlist<string>()
  for (const key of programmerView.map(termKey)) names.add(key, [key, ...ends(key)])
  const isNamed = (key: string) => names.find([key, ...ends(key)]).some((name) => commonRun(key, name) > alpha)
  const finalAttributes = userView.filter((term) => [term, ...synonymsOf(term, lexicon)].map(termKey).some(isNamed))
  return { programmerView, userView, finalAttributes }
}
