import { findFilters } from '../../extract/filters/find-filters.ts'
import type { SnapshotList } from '../../extract/filters/lists.ts'
import { chooseMenus, type Proposal, proposeMenus } from '../../extract/menus/find-menus.ts'
import { PageIndex } from '../../extract/page-index.ts'
import type { Weights } from '../../extract/weights.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import { type CustomCondition, isCalled, offers } from '../filters/examples.ts'
import { fitWeights, type TrainingChoice } from '../train/fit.ts'
import type { OfSite } from '../train/folds.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'
import { menuLessons } from './pages.ts'
import { PRIOR } from './prior.ts'

/** One menu of a page. */
interface Example extends OfSite {
  set: string
  id: string
  proposals: Proposal[]
  truth: CustomCondition | undefined
  weight: number
}

const PULL = 1.5
/** A condition counts for more than a site's own menus, of which there are many more. */
const OF_A_CONDITION = 2

/** The condition that a menu is: by its name, by its options, or as the page's sort. */
function truthOf(list: SnapshotList, conditions: CustomCondition[]): CustomCondition | undefined {
  const isNamed = (condition: CustomCondition) =>
    list.captions.some((it) => !it.skips && !it.shared && isCalled(condition, it))
  const sorts = list.menu?.signs.includes('shows a sort key')
  const offered = conditions.find((condition) => offers(list, condition))
  return (
    conditions.find(
      (it) => (isNamed(it) && it.values.length === 0) || (offers(list, it) && (isNamed(it) || !it.label[0])),
    ) ??
    conditions.find((it) => sorts && it.label.some((label) => new Phrase(label).has('sort'))) ??
    // A site's menu may offer the same brands as a filter, and teaches nothing.
    (offered && { ...offered, optional: true })
  )
}

function choiceOf({ proposals, truth, weight }: Example): TrainingChoice {
  const named = proposals.filter(({ view: { caption } }) => truth && caption && isCalled(truth, caption))
  const isRight = (proposal: Proposal) => (named.length ? named.includes(proposal) : !!truth && !proposal.view.caption)
  const rivals = proposals.map((proposal) => ({ features: proposal.features, right: isRight(proposal) }))
  // Of an optional condition only the name is to be learnt.
  return truth?.optional
    ? { rivals: named.length ? rivals : [], weight }
    : { rivals: [...rivals, { features: [], right: !truth }], weight: truth ? OF_A_CONDITION * weight : weight }
}

function report(trials: { example: Example; model: Weights }[]): string[] {
  const verdicts = trials
    .filter(({ example }) => !example.truth?.optional)
    .map(({ example, model }) => {
      const { truth, proposals } = example
      const [found] = chooseMenus([proposals], model)
      const right = found && truth && (!truth.label[0] || (found.caption && isCalled(truth, found.caption)))
      return { ...example, found, right }
    })
  const count = (field: 'truth' | 'found' | 'right') => verdicts.filter((verdict) => verdict[field]).length
  const misses = verdicts.filter(({ truth, found, right }) => (truth || found) && !right)
  return [
    ...misses.map(({ set, id, truth, found }) => {
      const got = found ? (found.caption?.text ?? `a menu of ${found.options[0]?.text}`) : 'nothing'
      return `  ${set}/${id}: wanted ${truth ? (truth.label[0] ?? truth.values[0]) : 'nothing'}, got ${got}`
    }),
    `menus: ${count('right')} right of ${count('found')} found and ${count('truth')} wanted, among ${verdicts.length} proposed`,
  ]
}

export const menusStage: Stage<'menus', Example> = {
  name: 'menus',
  examples: async (models) =>
    (await menuLessons()).flatMap(({ snapshot, conditions, ...lesson }) => {
      const page = new PageIndex(snapshot, models.prompts)
      const filters = findFilters(page, models.filters)
      return proposeMenus(page, filters).flatMap((proposals) =>
        proposals[0] ? { ...lesson, proposals, truth: truthOf(proposals[0].view.list, conditions) } : [],
      )
    }),
  fit: (examples) => fitWeights(examples.map(choiceOf), { pull: PULL, prior: PRIOR }),
  save: (weights) => writeWeights('extract/menus/weights.generated.ts', 'MENU_WEIGHTS', weights),
  report,
}
