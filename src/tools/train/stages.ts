import { domainsStage } from '../domains/stage.ts'
import { filtersStage } from '../filters/stage.ts'
import { groupsStage } from '../groups/stage.ts'
import { kindsStage } from '../kinds/stage.ts'
import { labelsStage } from '../labels/stage.ts'
import { matchingStage } from '../matching/stage.ts'
import { menusStage } from '../menus/stage.ts'
import { promptsStage } from '../prompts/stage.ts'
import { recordsStage } from '../records/stage.ts'
import type { OfSite } from './folds.ts'
import type { Stage } from './stage.ts'

/** In the order in which the engine uses them. */
export const READING_STAGES: Stage[] = [
  promptsStage,
  filtersStage,
  menusStage,
  labelsStage,
  groupsStage,
  kindsStage,
  domainsStage,
  recordsStage,
]

/** Matching is no part of reading a page, and `evaluate:domains` scores it. */
export const ALL_STAGES: Stage<string, OfSite, unknown>[] = [...READING_STAGES, matchingStage]

/** With no names, all. */
export function stagesNamed<Given extends { name: string }>(names: string[], stages: Given[]): Given[] {
  const known = stages.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${known.join(', ')}.`)
  return stages.filter(({ name }) => names.length === 0 || names.includes(name))
}
