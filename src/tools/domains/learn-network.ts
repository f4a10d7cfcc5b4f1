import { presencesIn } from '../../domains/classify/bayes.ts'
import { telling } from '../../domains/classify/features.ts'
import { gatherEvidence } from '../../domains/concepts/evidence.ts'
import { compileModel, type Marks, type Odds, type Vocabulary } from '../../domains/model/compile-model.ts'
import { type DomainModel, GENERAL } from '../../domains/model/model.ts'
import type { DomainExample } from './examples.ts'
import { learnVocabulary, PRIOR_FORMS } from './learn-vocabulary.ts'
import type { Written } from './read-vocabulary.ts'

const LEAST_SHARE = 0.06
/** Before counting: how many foreign forms have a concept, and how many of those that have the one it follows. */
const FOREIGN_PRIOR = { alone: 1, general: 12, paired: 0.4 }

interface Sighted {
  inDomain: boolean
  present: Set<string>
}

/** Fills in the Bayesian network's tables: how likely each concept is in its domain and outside, given its parent. */
function learnNetwork(
  vocabularies: readonly Vocabulary[],
  marks: Marks,
  examples: readonly DomainExample[],
): DomainModel {
  const untrained = compileModel(vocabularies, marks)
  // Lone boxes have no concept of any domain, and would make every concept look rare outside its own.
  // The made forms are kept for the combined classifier, which must see how the network errs on them.
  const structured = examples.filter(
    ({ clues, domain, set }) => domain !== null || (clues.length > 1 && set !== 'made'),
  )
  const presences = structured.map(({ clues }) =>
    presencesIn(
      telling(
        untrained,
        clues.map((clue) => gatherEvidence(untrained, clue)),
      ),
    ),
  )
  const general = new Set(vocabularies[GENERAL]?.concepts.map(({ id }) => id))
  const odds = new Map<string, Odds>()

  for (const [domain, { domain: name, concepts }] of vocabularies.entries()) {
    if (domain === GENERAL) continue
    const forms = structured.map((example, at): Sighted => {
      const rows = [...(presences[at]?.[domain]?.keys() ?? [])]
      return { inDomain: example.domain === name, present: new Set(rows.map(({ id }) => id)) }
    })
    for (const { id, share, follows = '' } of concepts) {
      const rate = (among: Sighted[], priorCount: number, priorForms: number) =>
        (among.filter(({ present }) => present.has(id)).length + priorCount) / (among.length + priorForms)
      const [inside, outside] = [forms.filter((form) => form.inDomain), forms.filter((form) => !form.inDomain)]
      const withParent = (among: Sighted[]) => among.filter(({ present }) => present.has(follows))

      const here = rate(inside, PRIOR_FORMS * Math.max(share, LEAST_SHARE), PRIOR_FORMS)
      const elsewhere = rate(outside, general.has(id) ? FOREIGN_PRIOR.general : FOREIGN_PRIOR.alone, PRIOR_FORMS)
      const paired = rate(withParent(inside), 2 * here, 2) / rate(withParent(outside), FOREIGN_PRIOR.paired, 4)
      odds.set(`${name} ${id}`, {
        alone: Math.log(here / elsewhere),
        paired: Math.max(0, Math.log(paired)),
        expected: follows ? 0 : Math.max(0, Math.log((1 - elsewhere) / (1 - here))),
      })
    }
  }
  return compileModel(vocabularies, marks, (domain, id) => odds.get(`${domain} ${id}`))
}

/** The page bundle's model, without its weights. It leaves out the glossary, the rarer terms and the corpus's options. */
export function learnPageModel({ page }: Written, examples: readonly DomainExample[]): DomainModel {
  const withoutOptions = examples.map((example) => ({
    ...example,
    clues: example.clues.map(({ label }) => ({ label })),
  }))
  return learnNetwork(learnVocabulary(page, withoutOptions).slice(0, -1), page.marks, examples)
}
