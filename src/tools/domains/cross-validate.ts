import { classifyByNetwork } from '../../domains/classify/by-network.ts'
import { classifyBySimilarity } from '../../domains/classify/by-similarity.ts'
import { classifyCombined } from '../../domains/classify/combined.ts'
import { gatherEvidence } from '../../domains/concepts/evidence.ts'
import { domainAt, GENERAL } from '../../domains/model/model.ts'
import { compileKnowledge } from '../../domains/shipped.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { matchSites } from '../../unify/match.ts'
import { createMatcher } from '../../unify/matcher.ts'
import { byFold, heldOutIn, trainingFor } from '../train/folds.ts'
import { type Example, writtenExamples } from './examples.ts'
import type { Written } from './read-vocabulary.ts'
import { train } from './train.ts'
import { ontologyOf, useWritten } from './write-models.ts'

export const CLASSIFIERS = ['network', 'similarity', 'combined'] as const

export interface Verdict {
  example: Example
  domains: Record<(typeof CLASSIFIERS)[number], string | null>
  /** For each attribute, the key of the cluster that it is a member of when the forms of its fold and true domain are unified. */
  clusters: (string | undefined)[]
}

/** Builds the ontologies and models from the training forms alone, and judges the test forms by them. */
function judge(written: Written, training: Example[], test: Example[], lexicon: Lexicon): Verdict[] {
  useWritten(written)
  const { vocabularies, model } = train(written, [...training, ...writtenExamples()])
  const ontologies = vocabularies.slice(0, -1).map((vocabulary) => ontologyOf(vocabulary, training, lexicon))
  const verdicts = test.map((example): Verdict => {
    const { clues, context } = example
    const evidence = clues.map((clue) => gatherEvidence(model, clue))
    const domains = {
      network: classifyByNetwork(model, evidence),
      similarity: classifyBySimilarity(clues, context.title, ontologies.slice(1), lexicon),
      combined: domainAt(model, classifyCombined(model, evidence, context)),
    }
    return { example, domains, clusters: [] }
  })

  for (const [domain, name] of model.domains.entries()) {
    if (domain === GENERAL) continue
    const knowledge = compileKnowledge(ontologies, domain, written.marks)
    const own = verdicts.filter(({ example }) => example.domain === name && example.form)
    const sites = own.flatMap(({ example: { id, form } }) =>
      form ? { url: id, title: '', form: 0, schema: form } : [],
    )
    for (const { key, items } of matchSites(sites, createMatcher(knowledge, lexicon))) {
      for (const { reference, piece } of items) {
        const verdict = own[reference.site]
        if (verdict && !piece) verdict.clusters[reference.attribute] = key
      }
    }
  }
  return verdicts
}

/** Five folds by site. `vocabularyFor` gives the written vocabulary that a fold may use. */
export function crossValidate(
  vocabularyFor: (test: Example[], training: Example[]) => Written,
  examples: Example[],
  lexicon: Lexicon,
): Verdict[] {
  return byFold((fold) => {
    const [test, training] = [heldOutIn(fold, examples), trainingFor(fold, examples)]
    return judge(vocabularyFor(test, training), training, test, lexicon)
  }).flat()
}
