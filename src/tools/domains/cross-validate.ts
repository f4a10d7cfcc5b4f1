import { classifyByNetwork } from '../../domains/classify/by-network.ts'
import { classifyBySimilarity } from '../../domains/classify/by-similarity.ts'
import { classifyCombined } from '../../domains/classify/combined.ts'
import { gatherEvidence } from '../../domains/concepts/evidence.ts'
import { domainAt } from '../../domains/model/model.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { byFold, heldOutIn, trainingFor } from '../train/folds.ts'
import type { DomainExample } from './examples.ts'
import type { Unseen } from './leave-out.ts'
import { fitDomains } from './train.ts'

export const CLASSIFIERS = ['network', 'similarity', 'combined'] as const

export interface ClassifiedExample {
  example: DomainExample
  domains: Record<(typeof CLASSIFIERS)[number], string | null>
}

/** Judges each form by the words and weights that owe nothing to its fold's sites. */
export const crossValidate = (examples: (DomainExample & Unseen)[], lexicon: Lexicon): ClassifiedExample[] =>
  byFold((fold) => {
    const domainWeights = fitDomains(trainingFor(fold, examples))
    return heldOutIn(fold, examples).map((example) => {
      const { clues, context, page, ontologies } = example
      const evidence = clues.map((clue) => gatherEvidence(page, clue))
      const domains = {
        network: classifyByNetwork(page, evidence),
        similarity: classifyBySimilarity(clues, context.title, ontologies.slice(1, -1), lexicon),
        combined: domainAt(page, classifyCombined({ ...page, domainWeights }, evidence, context)),
      }
      return { example, domains }
    })
  }).flat()
