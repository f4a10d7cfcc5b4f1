import type { RecordsModel } from '../../records/model.ts'
import { Dice } from '../train/dice.ts'
import { fitWeights } from '../train/fit.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'
import { lessonsOf, type RecordsExample } from './examples.ts'
import { madePages, resultPages } from './pages.ts'
import { PRIORS } from './priors.ts'

const PARTS: Record<keyof RecordsModel, { file: string; constant: string; pull: number }> = {
  lists: { file: 'lists/list', constant: 'LIST', pull: 1.5 },
  members: { file: 'lists/member', constant: 'MEMBER', pull: 1 },
  titles: { file: 'columns/title', constant: 'TITLE', pull: 1 },
  prices: { file: 'columns/price', constant: 'PRICE', pull: 1 },
  totals: { file: 'paging/total', constant: 'TOTAL', pull: 1 },
  next: { file: 'paging/next', constant: 'NEXT', pull: 1 },
}
const NAMES = Object.keys(PARTS) as (keyof RecordsModel)[]

export const recordsStage: Stage<'records', RecordsExample> = {
  name: 'records',
  examples: async () => [
    ...(await resultPages()).flatMap((page, at) => lessonsOf(page, 1, new Dice(at))),
    ...(await madePages()).flatMap((page) => lessonsOf(page, 0.25)),
  ],
  fit(lessons) {
    const fitted = (name: keyof RecordsModel) =>
      fitWeights(
        lessons.filter(({ part }) => part === name),
        { pull: PARTS[name].pull, prior: PRIORS[name] },
      )
    return Object.fromEntries(NAMES.map((name) => [name, fitted(name)])) as RecordsModel
  },
  save(model) {
    for (const name of NAMES)
      writeWeights(`records/${PARTS[name].file}-weights.generated.ts`, `${PARTS[name].constant}_WEIGHTS`, model[name])
  },
}
