import { domainsStage } from '../domains/stage.ts'
import { filtersStage } from '../filters/stage.ts'
import { groupsStage } from '../groups/stage.ts'
import { kindsStage } from '../kinds/stage.ts'
import { labelsStage } from '../labels/stage.ts'
import { menusStage } from '../menus/stage.ts'
import { promptsStage } from '../prompts/stage.ts'
import { recordsStage } from '../records/stage.ts'
import type { Stage } from './stage.ts'

/** In the order in which the engine uses them. */
const STAGES: Stage[] = [
  promptsStage,
  filtersStage,
  menusStage,
  labelsStage,
  groupsStage,
  kindsStage,
  domainsStage,
  recordsStage,
]

/** With no names, all. */
export function stagesNamed(names: string[]): Stage[] {
  const known: string[] = STAGES.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${known.join(', ')}.`)
  return STAGES.filter(({ name }) => names.length === 0 || names.includes(name))
}
