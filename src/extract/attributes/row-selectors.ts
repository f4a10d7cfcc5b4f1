import { type Field, type Scene, textsBetween } from '../layout/scene.ts'
import type { Group } from './group.ts'

const FEWEST_ROWS = 3
const TEXTS_IN_A_ROW = 3

/** A record has a link to itself and more to say than an option has. */
function holdsRecord(from: Field, to: Field, scene: Scene): boolean {
  if (to.order - from.order <= TEXTS_IN_A_ROW) return false
  const texts = textsBetween(scene, from.order, to.order).filter(
    ({ source }) => !source.unseen && !/^[\d\W]*$/.test(source.text),
  )
  return texts.length >= TEXTS_IN_A_ROW && texts.some(({ source }) => source.tag === 'link' || source.tag === 'heading')
}

/** Leaves out the checkboxes that pick rows of a result list: alike in name, with a record between each and the next. */
export function withoutRowSelectors(groups: Group[], scene: Scene): Group[] {
  const boxes = scene.fields.filter(({ control }) => control.type === 'checkbox')
  if (boxes.length < FEWEST_ROWS) return groups
  const selectors = new Set<Field>()
  const nameOf = ({ control }: Field) => control.name?.replace(/\d+/g, '')
  let run: Field[] = []
  for (const box of boxes) {
    const before = run.at(-1)
    if (before && holdsRecord(before, box, scene) && nameOf(before) === nameOf(box)) run.push(box)
    else run = [box]
    if (run.length >= FEWEST_ROWS) for (const selector of run.slice(-FEWEST_ROWS)) selectors.add(selector)
  }
  return selectors.size ? groups.filter(({ parts }) => !parts.every(({ field }) => selectors.has(field))) : groups
}
