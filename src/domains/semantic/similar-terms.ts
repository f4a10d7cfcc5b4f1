import type { Lexicon } from '../../language/lexicon.ts'
import { type Meaning, meaningReader } from '../../language/meaning/meaning.ts'
import { cosine, type Vector } from '../../language/meaning/vectors.ts'
import type { Ontology } from '../../schema/ontology.ts'
import type { AttributeTerms } from '../concepts/evidence.ts'
import { readLabel } from '../concepts/read-label.ts'
import type { Knowledge } from '../shipped.ts'
import { keyWords } from './key-words.ts'
import { nearestConcept } from './nearest-concept.ts'
import { phraseOf } from './phrase.ts'

const LEAST_SIMILARITY = 0.5
const ENGLISH = /^[a-z -]+$/

type Hints = AttributeTerms['hints']

const vectors = new WeakMap<Ontology, { id: string; term: string; vector: Vector | undefined }[]>()

function vectorsOf(ontology: Ontology, meaningOf: (text: string) => Meaning) {
  const terms =
    vectors.get(ontology) ??
    ontology.concepts.flatMap(({ id, terms }) =>
      terms.filter((term) => ENGLISH.test(term)).map((term) => ({ id, term, vector: meaningOf(term).vector })),
    )
  vectors.set(ontology, terms)
  return terms
}

/**
 * Gives a function that adds to an attribute's evidence the concepts that its label is like, where no term is all of it:
 * by the trees of sememes, and by the words' vectors.
 */
export function similarTermsFinder(
  { model, ontologies }: Knowledge,
  lexicon?: Lexicon,
): (evidence: AttributeTerms) => AttributeTerms {
  const meaningOf = meaningReader(lexicon?.words)
  const known = new Map<string, Hints>()

  function hintOf(source: string, id: string, term: string, similarity: number): Hints {
    const named = readLabel(model, term).mentions.flatMap(({ senses }) => senses.filter(({ row }) => row.id === id))
    const senses = named.map(({ row }) => ({ row, weak: false }))
    const strength = (similarity - LEAST_SIMILARITY) / (1 - LEAST_SIMILARITY)
    return strength > 0
      ? [{ source, strength, mentions: [{ start: 0, end: 0, senses, coverage: 1, within: [], marked: false }] }]
      : []
  }

  function hintsFor(label: string): Hints {
    const terms = lexicon ? ontologies.flatMap((ontology) => vectorsOf(ontology, meaningOf)) : []
    const [phrase, { vector }] = [phraseOf(label, lexicon), meaningOf(keyWords(label).join(' '))]
    const synonyms = ontologies.flatMap((ontology) => nearestConcept(phrase, ontology, lexicon) ?? [])
    const like = terms.filter((term) => cosine(vector, term.vector) > LEAST_SIMILARITY)
    return [
      ...synonyms.flatMap(({ concept, similarity }) => hintOf('synonym', concept.id, concept.label, similarity)),
      ...like.flatMap(({ id, term, vector: its }) => hintOf('like term', id, term, cosine(vector, its))),
    ]
  }

  return (evidence) => {
    const { label } = evidence.clues
    const { mentions } = evidence.label
    const isNamed = mentions.some(({ coverage }) => coverage === 1) || (evidence.listed && mentions.length > 1)
    if (!label || isNamed) return evidence
    const hints = known.get(label) ?? hintsFor(label)
    known.set(label, hints)
    return { ...evidence, hints: [...evidence.hints, ...hints] }
  }
}
