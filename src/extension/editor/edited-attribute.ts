import type { Corrected } from '../../corrections/apply.ts'
import type { Amendment, Change } from '../../corrections/change.ts'
import type { Attribute } from '../../schema/attribute.ts'
import type { AttributeCorrection } from '../../schema/library.ts'
import { terms } from '../shared/terms.ts'

/** One attribute as the editor sees it. A change resolves to whether it was stored. */
export interface EditedAttribute {
  corrected: Corrected
  /** In the corrected form. */
  position: number
  attribute: Attribute
  /** As it is without its own correction. */
  read: Attribute
  /** What its fields are called by. It stays while the label is edited. */
  name: string
  correction: AttributeCorrection | undefined
  change(change: Change): Promise<boolean>
  amend(amendment: Amendment): Promise<boolean>
}

export function rowOf(corrected: Corrected, position: number, change: EditedAttribute['change']): EditedAttribute {
  const at = corrected.positions[position] as number
  const attribute = corrected.form.attributes[position] as Attribute
  const read = corrected.regrouped.attributes[at] as Attribute
  const amend = (amendment: Amendment) => change({ action: 'amend', control: read.controls[0] ?? '', amendment })
  const name = read.label ?? `${terms.unlabelled} ${position + 1}`
  return { corrected, position, attribute, read, name, correction: corrected.placed.get(at), change, amend }
}
