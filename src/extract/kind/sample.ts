import type { Group } from '../attributes/group.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { SnapshotControl } from '../snapshot.ts'

/** As much of a form as it takes to tell its kind, so that a huge form costs no more than a large one. */
export interface Sample {
  scene: Scene
  fields: Field[]
  buttons: Field[]
  texts: Text[]
  groups: Group[]
  hidden: SnapshotControl[]
  /** The action without its host. Empty when the markup gives none. */
  path: string
}

/** The two ends of a long list: a form opens with its purpose and closes with its button. */
const ends = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most ? items : [...items.slice(0, most - most / 4), ...items.slice(-most / 4)]

export function sampleOf(scene: Scene, texts: Text[], groups: Group[], hidden: SnapshotControl[]): Sample {
  const { owner } = scene
  return {
    scene,
    fields: ends(scene.fields, 24),
    buttons: ends(scene.buttons, 8),
    texts: ends(texts, 16),
    groups: ends(groups, 16),
    hidden: ends(hidden, 8),
    path: owner?.hasAction ? owner.action.replace(/^\w+:\/\/[^/]*/, '') : '',
  }
}
