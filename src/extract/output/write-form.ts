import type { Attribute } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { Analysis } from '../analyse.ts'
import type { ControlsByPosition } from '../attributes/choices.ts'
import type { DescribedGroups } from '../attributes/describe.ts'
import type { Group, GroupMember } from '../attributes/group.ts'
import type { KindVerdict } from '../kind/decide.ts'
import { attributeNameOf, wordingOf } from '../labels/wording.ts'
import { expressionOf, type Grid, gridOf } from '../layout/grid.ts'
import type { Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl } from '../snapshot.ts'
import type { Press } from '../submission/search-button.ts'
import { sendingOf } from '../submission/submission.ts'
import type { ControlIds } from './control-ids.ts'
import { writeAttribute } from './write-attribute.ts'
import { writeControl } from './write-control.ts'

export interface DecidedForm extends Analysis, KindVerdict, DescribedGroups {
  /** The positions of all that its <form> sends. */
  owned: number[]
  press: Press
}

function nameControls(
  { parts, label: shared, shape }: Group,
  name: string | null,
  controls: ControlsByPosition,
  page: PageIndex,
): void {
  for (let at = 0; at < parts.length; at++) {
    const { field, label: own } = parts[at] as GroupMember
    const label = own ?? shared
    const control = controls.get(field.position) as Control
    if (label) {
      control.label = own ? wordingOf(own) : name
      control.labelSource = !own && (at > 0 || shape === 'set') ? 'attribute' : label.source
    }
    const { declaredName, carrier } = field.control
    if (declaredName && page.phrase(declaredName).key !== page.phrase(control.label ?? '').key)
      control.accessibleName = declaredName
    // One input may carry both ends of a slider.
    const carriesBoth = field.control.thumb === 'min' && parts[at + 1]?.field.control.carrier === undefined
    if (carrier !== undefined) (controls.get(carrier) as Control).label = carriesBoth ? name : control.label
  }
}

/** Its drawn controls, with the hidden fields that it sends and the inputs that carry its widgets' values. */
function listControls(
  { region, scene, owned, press: { button } }: DecidedForm,
  { cells }: Grid,
  ids: ControlIds,
): Map<number, Control> {
  const { page } = scene
  const all = page.snapshot.controls
  const positions = region.controls.concat(
    owned.filter((position) => all[position]?.type === 'hidden' && !all[position].inRow),
  )
  if (button !== undefined && all[button]?.placed) positions.push(button)
  scene.fields.forEach(({ control }) => {
    if (control.carrier !== undefined) positions.push(control.carrier)
  })
  const controls = new Map<number, Control>()
  positions.sort((a, b) => a - b)
  positions.forEach((position) => {
    if (controls.has(position)) return
    const source = all[position] as SnapshotControl
    controls.set(position, writeControl(source, ids.newId(position), cells.get(position), page))
  })
  return controls
}

/** The form's own texts, and the labels that it took from around it. */
function withOuterLabels({ scene, texts, taken }: DecidedForm): Text[] {
  if (texts.length === scene.texts.length) return texts
  const inner = new Set(texts)
  return scene.texts.filter((text) => inner.has(text) || (taken.has(text) && !text.source.unseen))
}

export function writeForm(decided: DecidedForm, ids: ControlIds): Form {
  const { region, scene, groups, kind, confidence, rules, heading, descriptions, owned, press } = decided
  const grid = gridOf(scene, withOuterLabels(decided))
  const controls = listControls(decided, grid, ids)
  const attributes: Attribute[] = []
  groups.forEach((group) => {
    const name = group.label ? attributeNameOf(group.label) : null
    const description = descriptions.get(group)
    nameControls(group, name, controls, scene.page)
    if (description) attributes.push(writeAttribute(group, name, description, controls, scene))
  })
  const { action, method, submission } = sendingOf(scene, region.owner, owned, controls, press)
  const form: Form = {
    kind,
    confidence,
    domain: null,
    name: scene.owner?.name ?? (scene.owner?.htmlId || null),
    action,
    method,
    controls: Array.from(controls.values()),
    attributes,
    submission,
    expression: expressionOf(grid),
    rules,
  }
  if (heading) form.heading = heading
  return form
}
