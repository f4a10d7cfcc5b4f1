import type { Pairing } from '../labels/target.ts'
import type { Scene } from '../layout/scene.ts'
import { findCaptions, nameByHeading } from './captions.ts'
import { joinContinuations } from './continuations.ts'
import { firstField, type Group, isAttribute } from './group.ts'
import { labelFields } from './label-fields.ts'
import { serviceOf } from './modes.ts'
import { joinPieces, markPiece } from './pieces.ts'
import { joinRanges } from './ranges.ts'
import { joinConnectors, joinServants } from './servants.ts'

/** Labels a scene's fields and combines them into logical attributes. */
export function combine(scene: Scene, pair: Pairing): Group[] {
  const labelled = labelFields(scene, pair)
  let groups = labelled.filter(isAttribute)
  groups.forEach((group) => {
    group.serves = serviceOf(group)
    markPiece(group, scene)
  })
  if (groups.length > 1) {
    groups = joinPieces(groups, scene)
    groups = joinRanges(groups, scene)
    if (groups.some(({ serves }) => serves)) groups = joinConnectors(joinServants(groups, scene), scene)
    groups = joinContinuations(groups, scene)
    findCaptions(groups, scene, pair)
  }
  nameByHeading(groups, scene)
  const passwords = labelled.filter((group) => !isAttribute(group))
  return passwords.length ? groups.concat(passwords).sort((a, b) => firstField(a).order - firstField(b).order) : groups
}
