import { readFileSync } from 'node:fs'
import { isPlainPrompt, promptFeatures } from '../../extract/labels/prompt-option.ts'
import { PageIndex } from '../../extract/page-index.ts'
import { scoreOf } from '../../extract/weights.ts'
import { WORDS } from '../groups/words.ts'
import { corpusPages } from '../train/corpus.ts'
import { fitWeights, type TrainingChoice, yesOrNo } from '../train/fit.ts'
import type { OfSite } from '../train/folds.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'

/** The corpus's first options that are prompts though they send a value. They are model-labelled. */
const PROMPTS = new Set(readFileSync(new URL('prompts.txt', import.meta.url), 'utf8').split('\n'))

/** Few lists are in doubt, so a sign that they seldom show keeps about this weight. */
const PRIOR = {
  bias: -2.5,
  choose: 5,
  decorated: 4,
  any: 4,
  'match-mode': -5,
  'date-piece': 4,
  measure: 1,
  'list-noun': 3,
  'names-facet': 2,
  'over-values': 1.5,
  value: -2,
  'names-setting': 4,
  'among-nouns': -1.5,
  field: -2,
  digits: -2,
  'over-numbers': 2,
  'part-of-next': 2,
  'unlike-rest': 1,
  'like-next': -1,
  'negative-value': 4,
  'zero-value': 1,
  'odd-value': 1,
}

/** Each made-up facet as a list without values, once under its caption and once without it. */
const madeLists = (page: PageIndex): (TrainingChoice & OfSite)[] =>
  [WORDS.en, WORDS.zh].flatMap(({ facet }) =>
    facet.split('|').flatMap((list) => {
      const options = list.split(',').map((text) => ({ text, value: text }))
      return [0, 1].map((from) => ({
        site: null,
        ...yesOrNo(promptFeatures(options.slice(from), page), from === 0, 0.5),
      }))
    }),
  )

export const promptsStage: Stage<'prompts', TrainingChoice & OfSite> = {
  name: 'prompts',
  async examples() {
    const pages = [...(await corpusPages('forms')), ...(await corpusPages('today'))]
    const real = pages.flatMap(({ site, snapshot }) => {
      const page = new PageIndex(snapshot)
      const lists = snapshot.controls.flatMap(({ placed, type, options }) =>
        placed && type === 'select' && options?.[1] && !isPlainPrompt(options, 0, page) ? [options] : [],
      )
      // A page may repeat a list for each row.
      return [...new Map(lists.map((options) => [options[0]?.text ?? '', options]))].map(([text, options]) => ({
        site,
        ...yesOrNo(promptFeatures(options, page), PROMPTS.has(text)),
      }))
    })
    return [...real, ...pages.slice(0, 1).flatMap(({ snapshot }) => madeLists(new PageIndex(snapshot)))]
  },
  fit: (choices) => fitWeights(choices, { pull: 1, prior: PRIOR }),
  save: (weights) => writeWeights('extract/labels/prompt-weights.generated.ts', 'PROMPT_WEIGHTS', weights),
  report(trials) {
    const right = trials.filter(
      ({
        example: {
          rivals: [yes],
        },
        model,
      }) => scoreOf(yes?.features ?? [], model) > 0 === yes?.right,
    )
    return [`prompts: ${right.length} of ${trials.length} doubtful first options are told right`]
  },
}
