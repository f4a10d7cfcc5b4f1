import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import { findGroupCaptions, takenTexts } from '../attributes/captions.ts'
import { firstField, type Group } from '../attributes/group.ts'
import type { Verdict } from '../kind/classify-kind.ts'
import type { Label } from '../labels/target.ts'
import { wordingOf } from '../labels/wording.ts'
import { expressionOf, gridOf } from '../layout/grid.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { Region } from '../regions/find-regions.ts'
import type { SnapshotControl } from '../snapshot.ts'

import type { Ledger } from './ledger.ts'
import { sendingOf } from './submission.ts'
import { writeAttribute } from './write-attribute.ts'
import { writeControl } from './write-control.ts'

/** All that the stages found out about one region. */
export interface Analysis {
  region: Region
  scene: Scene
  /** The texts that are a part of the form. */
  texts: Text[]
  groups: Group[]
}

type Wording = Pick<Control, 'label' | 'labelSource'>

const NO_LABEL: Wording = { label: null }
const worded = (label: Label): Wording => ({ label: wordingOf(label), labelSource: label.source })

function wordingsOf({ groups, scene }: Analysis): Map<number, Wording> {
  const wordings = new Map<number, Wording>()
  for (const { parts, label: shared, shape } of groups) {
    for (const [at, { field, label }] of parts.entries()) {
      const inherited = shared && {
        ...worded(shared),
        ...((at > 0 || shape === 'set') && { labelSource: 'attribute' as const }),
      }
      wordings.set(field.position, label ? worded(label) : (inherited ?? NO_LABEL))
    }
  }
  for (const { position, control } of scene.buttons)
    wordings.set(position, { label: control.caption || control.ariaLabel || control.title || null })
  return wordings
}

/** Passwords are listed as controls, but are nothing that a site can be asked. */
export const isAttribute = (group: Group): boolean => firstField(group).control.type !== 'password'

export function writeForm(analysis: Analysis, verdict: Verdict, ledger: Ledger): Form {
  const { region, scene, texts, groups } = analysis
  const { page } = scene
  const source = (position: number) => page.snapshot.controls[position] as SnapshotControl
  const heading = findGroupCaptions(groups, texts, scene)
  const taken = takenTexts(groups)
  const grid = gridOf(
    scene,
    [...new Set([...texts, ...taken])].filter((text) => !text.source.unseen),
  )
  const cells = new Map([...grid.cells].map(([field, cell]) => [field.position, cell]))
  const wordings = wordingsOf(analysis)
  const carriers = new Map<Field, number>()
  for (const field of scene.fields) if (field.control.carrier !== undefined) carriers.set(field, field.control.carrier)
  for (const [field, carrier] of carriers) wordings.set(carrier, { label: wordings.get(field.position)?.label ?? null })

  const owned = ledger.ownedBy(region.owner)
  const hidden = owned.filter((position) => source(position).type === 'hidden')
  const listed = [...new Set([...region.controls, ...hidden, ...carriers.values()])].sort((a, b) => a - b)
  const controls = new Map(
    listed.map((position) => {
      const wording = wordings.get(position) ?? NO_LABEL
      return [position, writeControl(source(position), ledger.newId(position), cells.get(position), wording, page)]
    }),
  )
  const controlOf = (field: Field) => controls.get(field.position) as Control
  const attributes = groups.filter(isAttribute).map((group) => {
    const attribute = writeAttribute(group, controlOf, scene, taken)
    for (const { field } of carriers.size ? group.parts : []) {
      const id = controls.get(carriers.get(field) ?? -1)?.id
      if (id === undefined) continue
      attribute.controls.push(id)
      attribute.members.push({ control: id, duty: 'carrier' })
    }
    return attribute
  })
  const ids = new Map([...controls].map(([position, { id }]) => [position, id]))
  const { action, method, submission } = sendingOf(scene, region.owner, owned, ids, carriers.size > 0)
  return {
    kind: verdict.kind,
    confidence: verdict.confidence,
    domain: null,
    name: scene.owner?.name ?? (scene.owner?.htmlId || null),
    ...(heading && { heading }),
    action,
    method,
    controls: [...controls.values()],
    attributes,
    submission,
    expression: expressionOf(grid, scene),
    rules: verdict.rules,
  }
}
