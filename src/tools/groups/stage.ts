import type { Snapshot } from '../../extract/snapshot.ts'
import { undeclared } from '../labels/answers.ts'
import { corpusPages, type FormsAnswer } from '../train/corpus.ts'
import { compacted, firstColumnOf, fitTable, type TrainingChoice } from '../train/fit.ts'
import type { OfSite } from '../train/folds.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'
import { choicesIn } from './choices.ts'
import { type MadeAnswers, madeForms } from './made-forms.ts'

const PULL = 0.7
const WEIGHT_OF = { real: 1, disguised: 0.4, made: 0.6 }

const answersOf = ({ forms }: FormsAnswer): MadeAnswers =>
  new Map(
    forms
      .flatMap(({ attributes }) => attributes)
      .flatMap(({ label, controls }) => Object.keys(controls).map((index) => [Number(index), { of: label }] as const)),
  )

/** The page as it would be without `for`, fieldsets, and the names that no radio needs. */
function disguised(snapshot: Snapshot): Snapshot {
  const bare = undeclared(snapshot)
  return {
    ...bare,
    nodes: bare.nodes.map((node) =>
      node.tag === 'fieldset' || /group/.test(node.role) ? { ...node, tag: 'div', role: '', name: '' } : node,
    ),
    controls: bare.controls.map((control) =>
      control.type === 'radio' ? control : { ...control, name: null, htmlId: '' },
    ),
  }
}

export const groupsStage: Stage<'groups', TrainingChoice & OfSite> = {
  name: 'groups',
  async examples(models) {
    const real = [...(await corpusPages('forms')), ...(await corpusPages('today'))]
    const made = await madeForms()
    const lessons = [
      ...real.flatMap(({ site, snapshot, answer }) => [
        { site, snapshot, answers: answersOf(answer), weight: WEIGHT_OF.real },
        { site, snapshot: disguised(snapshot), answers: answersOf(answer), weight: WEIGHT_OF.disguised },
      ]),
      ...made.map(({ snapshot, answers }) => ({ site: null, snapshot, answers, weight: WEIGHT_OF.made })),
    ]
    return lessons.flatMap(({ site, snapshot, answers, weight }) =>
      choicesIn(snapshot, answers, models).map((choice) => ({
        ...choice,
        site,
        weight: weight * (choice.weight ?? 1),
      })),
    )
  },
  fit: (choices) => firstColumnOf(compacted(fitTable(choices, { pull: PULL, priors: [{}] }))),
  save: (weights) => writeWeights('extract/attributes/weights.generated.ts', 'GROUP_WEIGHTS', weights),
}
