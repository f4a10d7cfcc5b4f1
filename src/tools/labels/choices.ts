import { groupBy } from '../../domains/group-by.ts'
import { analyse } from '../../extract/analyse.ts'
import { withFilters } from '../../extract/filters/with-filters.ts'
import { type LabelCandidate, labelOf } from '../../extract/labels/candidates.ts'
import { jointPairing } from '../../extract/labels/joint.ts'
import { SHAPES } from '../../extract/labels/target.ts'
import { wordingOf } from '../../extract/labels/wording.ts'
import type { Scene, Text } from '../../extract/layout/scene.ts'
import type { Models } from '../../extract/models.ts'
import { findRegions } from '../../extract/regions/find-regions.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import type { FormsAnswer } from '../train/corpus.ts'
import type { TrainingChoice } from '../train/fit.ts'
import { type Accepted, acceptedLabels } from './answers.ts'

export interface LabelExample {
  snapshot: Snapshot
  answer: FormsAnswer
  weight: number
}

export const plain = (text: string): string => {
  const folded = text.normalize('NFKC').toLowerCase()
  const bare = (part: string) => part.replace(/[^\p{L}\p{N}]/gu, '')
  return bare(folded.replace(/\([^)]*\)/g, '')) || bare(folded)
}

function isRight(candidate: LabelCandidate, { own, attribute, leads, alone }: Accepted, scene: Scene): boolean {
  const { target } = candidate
  const label = labelOf(candidate, scene)
  // Stars and swatches leave the caption to their set.
  if (target.shape === 'option' && own.length === 0 && !alone) return !label
  if (!label)
    return target.shape === 'set' ? attribute.length === 0 : own.length === 0 && (!leads || attribute.length === 0)
  const joined = attribute.flatMap((name) => own.map((text) => `${name} ${text}`))
  // A range's first box may take the caption: its own word is found when the ends are joined.
  const spellings =
    target.shape === 'set'
      ? attribute
      : own.length === 0 || (leads && target.shape === 'box')
        ? [...attribute, ...own, ...joined]
        : [...own, ...joined]
  return spellings.some((spelling) => plain(spelling) === plain(wordingOf(label)))
}

/** Each target chooses among its candidates, and each text among its targets, since the resolver compares both ways. */
export function choicesIn({ snapshot, answer, weight }: LabelExample, models: Models): TrainingChoice[] {
  const accepted = acceptedLabels(answer)
  const answerFor = ({ target }: LabelCandidate) => accepted.get(target.lead.control.index)
  const choices: TrainingChoice[] = []
  const pair = jointPairing(models.labels, (candidates, scene) => {
    const known = candidates.filter(answerFor)
    // The round that settles option texts shows the boxes too, and they come again in the next.
    const options = known.filter(({ target }) => target.shape === 'option').length
    const judged = options ? known.filter(({ target }) => target.shape === 'option') : known
    const ofTexts = [
      ...groupBy(
        known.filter(({ text }) => text),
        ({ text }) => text,
      ).values(),
    ].filter((rivals) => rivals.some((rival) => judged.includes(rival)))
    const right = new Set(known.filter((candidate) => isRight(candidate, answerFor(candidate) as Accepted, scene)))
    // An answer may accept a prompt beside the label in sight. The label is the better name.
    const labelled = new Set([...right].flatMap(({ text, target }) => (text && !text.source.unseen ? target : [])))
    for (const candidate of right)
      if (candidate.name?.source === 'prompt' && labelled.has(candidate.target) && !answerFor(candidate)?.own.length)
        right.delete(candidate)
    // A text that another target has by right is no rival here, for the resolver will have given it away.
    const spokenFor = new Set([...right].flatMap(({ text }) => text ?? []))
    const open = judged.filter((candidate) => right.has(candidate) || !spokenFor.has(candidate.text as Text))
    for (const group of [...groupBy(open, ({ target }) => target).values(), ...ofTexts]) {
      const rivals = group.map((candidate) => ({
        column: SHAPES.indexOf(candidate.target.shape),
        features: candidate.sum.features ?? [],
        right: right.has(candidate),
      }))
      // A long list of checkboxes is one lesson, repeated.
      const share = options ? Math.min(1, 40 / options) : 1
      if (rivals.some(({ right }) => right) && rivals.some(({ right }) => !right))
        choices.push({ weight: weight * share, rivals })
    }
  })
  const { page } = withFilters(snapshot, models)
  for (const region of findRegions(page)) analyse(region, page, pair, models.groups)
  return choices
}
