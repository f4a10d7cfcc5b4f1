import { type Scene, textsBetween } from '../layout/scene.ts'
import { firstField, type Group } from './group.ts'

const FEWEST_ROWS = 3
const TEXTS_IN_A_ROW = 3

/** Leaves out the checkboxes that pick rows of a result list: lone ones of one name or label, each amid a record's texts. */
export function withoutRowSelectors(groups: Group[], scene: Scene): Group[] {
  const keyOf = (group: Group): string | undefined => {
    const field = firstField(group)
    if (group.shape !== 'toggle' || field.control.type !== 'checkbox') return undefined
    const around = textsBetween(scene, field.order - TEXTS_IN_A_ROW - 1, field.order + TEXTS_IN_A_ROW + 1)
    return around.length < TEXTS_IN_A_ROW
      ? undefined
      : (field.control.name?.replace(/\d+/g, '') ?? group.label?.phrase.key ?? '')
  }
  const keys = groups.map(keyOf)
  const counts = new Map<string | undefined, number>()
  keys.forEach((key, at) => {
    const next = groups[at + 1]
    const apart =
      next &&
      textsBetween(scene, firstField(groups[at] as Group).order, firstField(next).order).length >= TEXTS_IN_A_ROW
    if (key !== undefined && key === keys[at + 1] && apart) counts.set(key, (counts.get(key) ?? 1) + 1)
  })
  return groups.filter((_, at) => (counts.get(keys[at]) ?? 0) < FEWEST_ROWS)
}
