import { featuresOf } from '../../domains/classify/features.ts'
import { scoreConcepts } from '../../domains/concepts/assign-concepts.ts'
import { type AttributeTerms, gatherEvidence } from '../../domains/concepts/evidence.ts'
import { groupBy } from '../../domains/group-by.ts'
import type { DomainModel } from '../../domains/model/model.ts'
import { hashOf } from '../../language/hash.ts'
import type { Features, Weights } from '../../language/weights.ts'
import { fitWeights, type TrainingChoice } from '../train/fit.ts'
import { type DomainExample, teachesConcepts } from './examples.ts'
import type { Unseen } from './leave-out.ts'

/** The neighbours' concepts are features, so each round starts from what the one before would choose. */
const ROUNDS = 3
const LEAST_WEIGHT = 0.8
const LEAST_SIGHTINGS = 8
/** Forms of no domain are mostly lone boxes. At full weight they would drown the others. */
const NO_DOMAIN_WEIGHT = { titled: 0.5, untitled: 0.1, nearMiss: 0.22 }
const FULL_FORM = 4
/** Few examples bear on these. */
const DOMAIN_PRIOR = Object.fromEntries(
  ['labels', 'options', 'captions', 'title', 'address', 'description'].flatMap((source) => [
    [`topic in ${source}`, 2],
    [`other topic in ${source}`, 1],
  ]),
)
const CONCEPT_PRIOR = {
  'other shape': -2,
  'unlike leader': -2,
  'date for place': -3,
  'date for text': -2,
  'list for keyword': 3,
  role: 5,
  selector: 3,
  name: 2,
  hint: 1,
  group: 1,
  'name beside label': 1,
}

const evidenceOf = (model: DomainModel, { clues }: DomainExample) => clues.map((clue) => gatherEvidence(model, clue))
const domainIn = (model: DomainModel, { domain }: DomainExample) => Math.max(0, model.domains.indexOf(domain ?? ''))

/** On real pages a box for a date or a number often passes for one for text. Every other label's does here. */
const untyped = (evidence: AttributeTerms): AttributeTerms => {
  const { clues } = evidence
  const isBox = !clues.values && clues.type !== 'boolean' && clues.label
  return isBox && hashOf(isBox) % 2 ? { ...evidence, clues: { ...clues, type: 'text' } } : evidence
}

const inTenths = (weights: Weights): Weights =>
  Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Math.round(10 * weight) / 10]))

/** The page bundle carries every name, so the features that are rare or weigh little are dropped, and the others fitted again. */
function fitStrong(choices: TrainingChoice[]): Weights {
  const fitting = { pull: 0.5, prior: CONCEPT_PRIOR }
  const all = fitWeights(choices, fitting)
  const sightings = groupBy(
    choices.flatMap(({ rivals }) => rivals.flatMap(({ features }) => features)),
    ([name]) => name,
  )
  const isStrong = ([name]: Features[number]) =>
    name in CONCEPT_PRIOR ||
    (Math.abs(all[name] ?? 0) >= LEAST_WEIGHT && (sightings.get(name)?.length ?? 0) >= LEAST_SIGHTINGS)
  const fewer = choices.map(({ rivals }) => ({
    rivals: rivals.map(({ features, right }) => ({ features: features.filter(isStrong), right })),
  }))
  return inTenths(fitWeights(fewer, fitting))
}

export function fitConcepts(examples: readonly (DomainExample & Unseen)[]): Weights {
  const readings = examples
    .filter((example) => teachesConcepts(example) && example.concepts.some(Boolean))
    .flatMap((example) => {
      const {
        page,
        knowledge: { model },
        domain,
        withSimilarTerms,
      } = example
      // Matching knows more words than the page does, and both use these weights.
      const inMatching = { example, model, form: evidenceOf(model, example).map(withSimilarTerms) }
      return [{ example, model: page, form: evidenceOf(page, example).map(untyped) }, ...(domain ? [inMatching] : [])]
    })
  let weights: Weights = CONCEPT_PRIOR
  for (let round = 0; round < ROUNDS; round++) {
    const choices = readings.flatMap(({ example, model, form }) => {
      model.conceptWeights = weights
      return scoreConcepts(model, domainIn(model, example), form).flatMap((candidates, at): TrainingChoice[] => {
        const concept = example.concepts[at]
        const rivals = candidates.map(({ row, features }) => ({ features, right: row.id === concept }))
        return concept ? [{ rivals: [...rivals, { features: [], right: !rivals.some(({ right }) => right) }] }] : []
      })
    })
    weights = fitStrong(choices)
  }
  return weights
}

/** TEL-8's forms have no page and all have a domain. These copies keep a missing title from meaning the same. */
const untitled = <Given extends DomainExample>(example: Given): Given => ({
  ...example,
  context: { ...example.context, title: '', addresses: [], about: '' },
})

function weightOf({ domain, set, clues, context }: DomainExample): number {
  if (domain !== null) return 1
  if (context.title) return NO_DOMAIN_WEIGHT.titled
  const isMadeUp = set === 'made' || set === 'written'
  return isMadeUp && clues.length >= FULL_FORM ? NO_DOMAIN_WEIGHT.nearMiss : NO_DOMAIN_WEIGHT.untitled
}

export function fitDomains(examples: readonly (DomainExample & Unseen)[]): Weights {
  const copies = examples.filter(({ domain, context }) => domain === null && context.title).map(untitled)
  const choices = [...examples, ...copies].map((example): TrainingChoice => {
    const { page, context } = example
    const rivals = featuresOf(page, evidenceOf(page, example), context)
    return {
      weight: weightOf(example),
      rivals: rivals.map((features, at) => ({ features, right: at === domainIn(page, example) })),
    }
  })
  return inTenths(fitWeights(choices, { pull: 0.5, prior: DOMAIN_PRIOR }))
}
