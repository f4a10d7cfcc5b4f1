import { readLabel } from '../../domains/concepts/read-label.ts'
import { groupBy } from '../../domains/group-by.ts'
import { compileModel, type Vocabulary } from '../../domains/model/compile-model.ts'
import { namingWords } from '../../domains/semantic/key-words.ts'
import { stemKey } from '../../language/stems.ts'
import type { Concept } from '../../schema/ontology.ts'
import { type DomainExample, teachesConcepts } from './examples.ts'
import type { DomainWords } from './read-vocabulary.ts'

/** How many forms our own guess at a concept's share counts for. */
export const PRIOR_FORMS = 6
const LEAST_SITES = { term: 2, value: 3 }
const LEAST_AGREEMENT = 0.75
const MOST_VALUES = 20
const WORDY = /^[\p{L} &/'-]{3,24}$/u

interface Sighting {
  text: string
  site: DomainExample['site']
  concept: string
}

/** The texts that enough sites use for one concept and few for another, the commonest first. */
function agreed(sightings: Sighting[], leastSites: number): Sighting[] {
  return [...groupBy(sightings, ({ text }) => stemKey(text)).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((all) => {
      const alike = ({ concept }: Sighting) => all.filter((other) => other.concept === concept)
      const isAgreed = (same: Sighting[]) =>
        same.length >= LEAST_AGREEMENT * all.length && new Set(same.map(({ site }) => site)).size >= leastSites
      return all.find((sighting) => isAgreed(alike(sighting))) ?? []
    })
}

/** Adds to the written vocabulary the labels that it lacks, the option texts that recur, and each concept's share. */
export function learnVocabulary(
  { vocabularies, marks }: DomainWords,
  examples: readonly DomainExample[],
): Vocabulary[] {
  const model = compileModel(vocabularies, marks)
  const listed = new Set(vocabularies[0]?.concepts.flatMap((concept) => concept.values.flat().map(stemKey)))

  return vocabularies.map((vocabulary) => {
    const forms = examples.filter((example) => example.domain === vocabulary.domain && teachesConcepts(example))
    const attributes = forms.flatMap(({ site, clues, concepts }) =>
      clues.flatMap((clue, at) => (concepts[at] ? { site, concept: concepts[at], clue } : [])),
    )
    const labels = attributes.map(({ clue, ...where }) => ({ ...where, text: namingWords(clue.label ?? '').join(' ') }))
    const isUnknown = ({ text, concept }: Sighting) =>
      !readLabel(model, text).mentions.some(({ senses }) => senses.some(({ row }) => row.id === concept))
    const terms = agreed(labels, LEAST_SITES.term).filter((label) => WORDY.test(label.text) && isUnknown(label))
    const own = new Set(vocabulary.concepts.flatMap((concept) => concept.values.flat().map(stemKey)))
    const options = attributes.flatMap(({ clue, ...where }) => (clue.values ?? []).map((text) => ({ ...where, text })))
    const isNew = (text: string) => WORDY.test(text) && !listed.has(stemKey(text)) && !own.has(stemKey(text))
    const values = agreed(
      options.filter(({ text }) => isNew(text)),
      LEAST_SITES.value,
    )

    const learn = (concept: Concept): Concept => {
      const textsIn = (sightings: Sighting[]) =>
        sightings.filter((seen) => seen.concept === concept.id).map(({ text }) => text)
      const count = forms.filter(({ concepts }) => concepts.includes(concept.id)).length
      return {
        ...concept,
        share: Math.round((100 * (count + PRIOR_FORMS * concept.share)) / (forms.length + PRIOR_FORMS)) / 100,
        terms: [...concept.terms, ...textsIn(terms)],
        values: [
          ...concept.values,
          ...(concept.shape === 'choice'
            ? textsIn(values)
                .slice(0, MOST_VALUES)
                .map((text) => [text])
            : []),
        ],
      }
    }
    return { ...vocabulary, concepts: vocabulary.concepts.map(learn) }
  })
}
