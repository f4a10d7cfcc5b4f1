import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import { findGroupCaptions, takenTexts } from '../attributes/captions.ts'
import { type Group, isAttribute } from '../attributes/group.ts'
import type { Verdict } from '../kind/classify-kind.ts'
import { wordingOf } from '../labels/wording.ts'
import { expressionOf, type Grid, gridOf } from '../layout/grid.ts'
import type { Scene, Text } from '../layout/scene.ts'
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

function nameControls({ groups, scene }: Analysis, controls: Map<number, Control>): void {
  groups.forEach(({ parts, label: shared, shape }) => {
    parts.forEach(({ field, label: own }, at) => {
      const label = own ?? shared
      const control = controls.get(field.position) as Control
      if (label) {
        control.label = wordingOf(label)
        control.labelSource = !own && (at > 0 || shape === 'set') ? 'attribute' : label.source
      }
      const { declaredName, carrier } = field.control
      const { page } = scene
      if (declaredName && page.phrase(declaredName).key !== page.phrase(control.label ?? '').key)
        control.accessibleName = declaredName
      if (carrier !== undefined) (controls.get(carrier) as Control).label = control.label
    })
  })
}

/** Its drawn controls, with the hidden fields that it sends and the inputs that carry its widgets' values. */
function listControls(
  { region, scene }: Analysis,
  owned: number[],
  { cells }: Grid,
  ledger: Ledger,
): Map<number, Control> {
  const { page } = scene
  const all = page.snapshot.controls
  const positions = region.controls.concat(owned.filter((position) => all[position]?.type === 'hidden'))
  scene.fields.forEach(({ control }) => {
    if (control.carrier !== undefined) positions.push(control.carrier)
  })
  const controls = new Map<number, Control>()
  positions.sort((a, b) => a - b)
  positions.forEach((position) => {
    if (controls.has(position)) return
    const source = all[position] as SnapshotControl
    controls.set(position, writeControl(source, ledger.newId(position), cells.get(position), page))
  })
  return controls
}

export function writeForm(analysis: Analysis, { kind, confidence, rules }: Verdict, ledger: Ledger): Form {
  const { region, scene, texts, groups } = analysis
  const taken = takenTexts(groups)
  const heading = findGroupCaptions(groups, texts, scene, taken)
  const inner = new Set(texts)
  const drawn = scene.texts.filter((text) => inner.has(text) || (taken.has(text) && !text.source.unseen))
  const grid = gridOf(scene, drawn)
  const owned = ledger.ownedBy(region.owner, kind)
  const controls = listControls(analysis, owned, grid, ledger)
  nameControls(analysis, controls)
  const { action, method, submission } = sendingOf(scene, region.owner, owned, controls)
  const form: Form = {
    kind,
    confidence,
    domain: null,
    name: scene.owner?.name ?? (scene.owner?.htmlId || null),
    action,
    method,
    controls: Array.from(controls.values()),
    attributes: groups.filter(isAttribute).map((group) => writeAttribute(group, controls, scene, taken)),
    submission,
    expression: expressionOf(grid),
    rules,
  }
  if (heading) form.heading = heading
  return form
}
