import { captionFeatures, NO_CAPTION } from '../../extract/filters/caption-features.ts'
import { contextFeatures } from '../../extract/filters/context-features.ts'
import {
  captionedLists,
  type FilterModel,
  findFilters,
  rateLists,
  resultsRect,
} from '../../extract/filters/find-filters.ts'
import { listFeatures } from '../../extract/filters/list-features.ts'
import type { ListView } from '../../extract/filters/view.ts'
import { PageIndex } from '../../extract/page-index.ts'
import type { Features } from '../../extract/weights.ts'
import { fitWeights, type TrainingChoice, yesOrNo } from '../train/fit.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'
import { type CustomCondition, conditionsOf, type FilterExample, isCalled } from './examples.ts'
import { allLessons } from './pages.ts'
import { PRIOR } from './prior.ts'

interface Example extends FilterExample {
  page: PageIndex
  /** By list. */
  truths: (CustomCondition | undefined)[]
}

const PULL = { captions: 1, lists: 1, context: 5 }
/** A filter counts for more than a menu, of which a page has twenty. */
const OF_A_FILTER = 2

function captionChoices({ page, truths, weight }: Example): TrainingChoice[] {
  return (page.snapshot.lists ?? []).flatMap((list, at) => {
    const truth = truths[at]
    if (!truth || (truth.optional && truth.label.length === 0)) return []
    const rivals = list.captions.map((caption) => ({
      features: captionFeatures(caption, list, page),
      right:
        isCalled(truth, caption) ||
        (truth.label.length === 0 && page.phrase(caption.text).startsWith('sort') && caption.tag !== 'item'),
    }))
    return { weight, rivals: [...rivals, { features: NO_CAPTION, right: truth.label.length === 0 }] }
  })
}

const verdicts = <View extends ListView>(
  { truths, weight }: Example,
  views: View[],
  featuresOf: (view: View) => Features,
): TrainingChoice[] =>
  views.flatMap((view) => {
    const truth = truths[view.position]
    return truth?.optional ? [] : yesOrNo(featuresOf(view), !!truth, truth ? OF_A_FILTER * weight : weight)
  })

function fit(examples: Example[]): FilterModel {
  const fitted = (part: keyof FilterModel, choicesIn: (example: Example) => TrainingChoice[]) =>
    fitWeights(examples.flatMap(choicesIn), { pull: PULL[part], prior: PRIOR[part] })
  const captions = fitted('captions', captionChoices)
  const lists = fitted('lists', (example) => {
    const { page } = example
    const results = resultsRect(page)
    return verdicts(example, captionedLists(page, captions), (view) => listFeatures(view, page, results))
  })
  const context = fitted('context', (example) => {
    const rated = rateLists(example.page, { captions, lists })
    return verdicts(example, rated, (view) => contextFeatures(view, rated))
  })
  return { captions, lists, context }
}

/** Precision and recall over the lists that capture proposes, by set. A filter is right only with its caption. */
function report(trials: { example: Example; model: FilterModel }[]): string[] {
  return [...new Set(trials.map(({ example }) => example.set))].map((set) => {
    const counts = { wanted: 0, found: 0, right: 0 }
    for (const { example, model } of trials.filter((trial) => trial.example.set === set)) {
      const left = new Set(example.conditions.filter(({ optional, values }) => !optional && values.length > 0))
      counts.wanted += left.size
      for (const { position, caption } of findFilters(example.page, model)) {
        const truth = example.truths[position]
        if (truth && (truth.optional || truth.values.length === 0)) continue
        counts.found++
        if (truth && (truth.label.length === 0 || (caption && isCalled(truth, caption))) && left.delete(truth))
          counts.right++
      }
    }
    return `filters in ${set}: ${counts.right} right of ${counts.found} found and ${counts.wanted} wanted`
  })
}

export const filtersStage: Stage<'filters', Example> = {
  name: 'filters',
  examples: async () =>
    (await allLessons()).map((lesson) => ({
      ...lesson,
      page: new PageIndex(lesson.snapshot),
      truths: conditionsOf(lesson),
    })),
  fit,
  save({ captions, lists, context }) {
    writeWeights('extract/filters/caption-weights.generated.ts', 'CAPTION_WEIGHTS', captions)
    writeWeights('extract/filters/list-weights.generated.ts', 'LIST_WEIGHTS', lists)
    writeWeights('extract/filters/context-weights.generated.ts', 'CONTEXT_WEIGHTS', context)
  },
  report,
}
