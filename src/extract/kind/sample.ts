import { isSubmitter } from '../../schema/control-types.ts'
import type { Group } from '../attributes/group.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { SnapshotControl } from '../snapshot.ts'

/** As much of a form as it takes to tell its kind, so that a huge form costs no more than a large one. */
export interface Sample {
  scene: Scene
  fields: Field[]
  /** The buttons that may send it. */
  buttons: Field[]
  /** The others: steppers, chips, icons of pickers. */
  sideButtons: Field[]
  texts: Text[]
  groups: Group[]
  hidden: SnapshotControl[]
  /** The action without its host. Empty when the markup gives none. */
  path: string
}

const MOST_SENDERS = 2

/** The two ends of a long list: a form opens with its purpose and closes with its button. */
const ends = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most ? items : items.slice(0, most - most / 4).concat(items.slice(-most / 4))

export function sampleOf(scene: Scene, texts: Text[], groups: Group[], hidden: SnapshotControl[]): Sample {
  const { owner } = scene
  const all = ends(scene.buttons, 8)
  const submitters = all.filter(({ control }) => control.owner >= 0 && isSubmitter(control.type))
  const buttons = submitters.length > 0 ? submitters : all.slice(-MOST_SENDERS)
  return {
    scene,
    fields: ends(scene.fields, 24),
    buttons,
    sideButtons: all.filter((button) => !buttons.includes(button)),
    texts: ends(texts, 16),
    groups: ends(groups, 16),
    hidden: ends(hidden, 8),
    path: owner?.hasAction ? owner.action.replace(/^\w+:\/\/[^/]*/, '') : '',
  }
}
