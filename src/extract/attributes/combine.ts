import type { Pairing } from '../labels/target.ts'
import type { Scene } from '../layout/scene.ts'
import { findCaptions } from './captions.ts'
import type { Group } from './group.ts'
import { labelFields } from './label-fields.ts'
import { serviceOf } from './modes.ts'
import { joinPieces } from './pieces.ts'
import { joinRanges } from './ranges.ts'
import { joinConnectors, joinServants } from './servants.ts'

/** Labels a scene's fields and combines them into logical attributes. */
export function combine(scene: Scene, pair: Pairing): Group[] {
  let groups = labelFields(scene, pair)
  for (const group of groups) group.serves = serviceOf(group)
  groups = joinPieces(groups, scene)
  groups = joinRanges(groups, scene)
  groups = joinServants(groups, scene)
  groups = joinConnectors(groups, scene)
  findCaptions(groups, scene, pair)
  return groups
}
