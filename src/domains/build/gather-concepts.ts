import type { Lexicon } from '../../language/lexicon.ts'
import { termKey } from '../../language/term-key.ts'
import { hasHan } from '../../language/words.ts'
import type { Concept, Shape } from '../../schema/ontology.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { conceptsOfClues } from '../concept-of-label.ts'
import type { Clues } from '../concepts/clues.ts'
import { keyWords } from '../semantic/key-words.ts'
import { handlesOf, type Phrase, phraseOf, phraseSimilarity } from '../semantic/phrase.ts'
import { Shortlist } from '../semantic/shortlist.ts'
import { conceptsOf, type Knowledge } from '../shipped.ts'

const SHAPES: Record<ValueType, Shape> = {
  text: 'text',
  number: 'count',
  money: 'money',
  date: 'date',
  time: 'time',
  enum: 'choice',
  boolean: 'flag',
}
const SYNONYMOUS = 0.9
const MOST_TERMS = 30

/** A concept that nothing is known of but one label. */
function newConcept(words: readonly string[], type: ValueType = 'text'): Concept {
  const label = words.join(' ').replace(/^./, (initial) => initial.toUpperCase())
  const labels = hasHan(label) ? { zh: label } : { en: label }
  return {
    id: words.join('-'),
    label,
    labels,
    shape: SHAPES[type],
    share: 0,
    terms: [],
    weakTerms: [],
    synonyms: [],
    values: [],
  }
}

/** The concepts of the forms' attributes, the commonest first: known ones where a label names one, else one for each set of synonymous labels. */
export function gatherConcepts(
  forms: readonly (readonly Clues[])[],
  knowledge: Knowledge,
  lexicon?: Lexicon,
): Concept[] {
  const known = new Map(conceptsOf(knowledge).map((concept) => [concept.id, concept]))
  const found = new Map<string, { concept: Concept; terms: Map<string, string>; forms: Set<unknown> }>()
  const others = new Shortlist<{ phrase: Phrase; concept: Concept }>()
  const byLabel = new Map<string, Concept>()

  function unknownConcept(words: string[], type?: ValueType): Concept {
    const phrase = phraseOf(words.join(' '), lexicon)
    const handles = handlesOf(phrase)
    const synonym = others.find(handles).find((other) => phraseSimilarity(phrase, other.phrase, lexicon) >= SYNONYMOUS)
    const concept = synonym?.concept ?? newConcept(words, type)
    if (!synonym) others.add({ phrase, concept }, handles)
    byLabel.set(termKey(words.join(' ')), concept)
    return concept
  }

  for (const form of forms) {
    const items = [...form, ...form.flatMap(({ fields = [] }) => fields.map((label): Clues => ({ label })))]
    for (const [position, id] of conceptsOfClues(items, knowledge).entries()) {
      const words = keyWords(items[position]?.label ?? '')
      const term = words.join(' ')
      const concept =
        known.get(id ?? '') ??
        byLabel.get(termKey(term)) ??
        (term ? unknownConcept(words, items[position]?.type) : undefined)
      if (!concept) continue
      const entry = found.get(concept.id) ?? { concept, terms: new Map(), forms: new Set() }
      if (term && entry.terms.size < MOST_TERMS) entry.terms.set(termKey(term), term)
      entry.forms.add(form)
      found.set(concept.id, entry)
    }
  }
  return [...found.values()]
    .map(({ concept, terms, forms: { size } }) => ({
      ...concept,
      share: size / forms.length,
      terms: [...terms.values()],
      weakTerms: [],
      values: [],
    }))
    .sort((a, b) => b.share - a.share)
}
