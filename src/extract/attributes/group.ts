import type { Phrase } from '../../language/cues/phrase.ts'
import type { Attribute } from '../../schema/attribute.ts'
import { isTextBox } from '../../schema/control-types.ts'
import type { Duty, Piece } from '../../schema/vocabulary.ts'
import { gapX, gapY, sameLine, union } from '../geometry.ts'
import type { Label } from '../labels/target.ts'
import type { Field } from '../layout/scene.ts'
import type { Box } from '../snapshot.ts'

export type Relation = NonNullable<Attribute['relations']>[number]

/** A control in an attribute. */
export interface Part {
  field: Field
  /** The text that belongs to it alone. */
  label?: Label
  duty: Duty
  piece?: Piece
}

/** Controls on their way to becoming an attribute. */
export interface Group {
  parts: Part[]
  label?: Label
  box: Box
  /** A box to type in, a list to choose from, a set of radios or checkboxes, or a lone checkbox. */
  shape: 'box' | 'list' | 'set' | 'toggle'
  /** The first of the texts that it offers, prompts left out. */
  offers: Phrase[]
  /** What it would do for a neighbour, if it has one to serve. */
  serves?: Extract<Duty, 'operator' | 'field' | 'connector' | 'unit' | 'direction'>
  relations: Relation[]
  /** Whether its label names only its first control, so that a caption over the whole is worth looking for. */
  wantsCaption?: boolean
  /** The caption that it shares with its neighbours. */
  under?: string
}

const ROW_GAP = 42
const WORD_GAP = 220

export const firstField = (group: Group): Field => (group.parts[0] as Part).field
export const lastField = (group: Group): Field => (group.parts.at(-1) as Part).field
export const valueParts = ({ parts }: Group): Part[] =>
  parts.length === 1 ? parts : parts.filter(({ duty }) => duty === 'value' || duty === 'min' || duty === 'max')
/** The control that takes the value, as against those that serve it. */
export const mainField = (group: Group): Field => valueParts(group)[0]?.field ?? firstField(group)
export const takesText = (group: Group): boolean => group.shape === 'box' && isTextBox(mainField(group).control.type)

export function hasDuty({ parts }: Group, duty: Duty): boolean {
  for (let at = 0; at < parts.length; at++) if ((parts[at] as Part).duty === duty) return true
  return false
}

export const isRange = (group: Group): boolean =>
  group.parts.length > 1 && hasDuty(group, 'min') && hasDuty(group, 'max')

/** Passwords are listed as controls, but are nothing that a site can be asked. */
export const isAttribute = (group: Group): boolean => firstField(group).control.type !== 'password'

export const inOneRow = (a: Group, b: Group): boolean =>
  sameLine(lastField(a).box, firstField(b).box) && gapX(a.box, b.box) < WORD_GAP

/** In the same or adjacent rows. */
export const areAdjacent = (a: Group, b: Group, rowGap = ROW_GAP): boolean =>
  gapY(a.box, b.box) < rowGap && gapX(a.box, b.box) < WORD_GAP

export function assign(group: Group, duty: Duty): Group {
  for (const part of group.parts) if (part.duty === 'value') part.duty = duty
  return group
}

/** `main` with the controls of `other`. The other's label stays with its own controls. */
export function joined(main: Group, other: Group, relation: Relation): Group {
  if (other.shape !== 'set') for (const part of other.parts) part.label ??= other.label
  return {
    ...main,
    parts: main.parts.concat(other.parts).sort((a, b) => a.field.order - b.field.order),
    box: union(main.box, other.box),
    relations: [...new Set(main.relations.concat(other.relations, relation))],
  }
}

/** Offers each pair of neighbours to `join`, from the first on. What it returns takes their place. */
export function joinNeighbours(
  groups: Group[],
  join: (a: Group, b: Group, next: Group | undefined) => Group | undefined,
): Group[] {
  const result: Group[] = []
  for (let at = 0; at < groups.length; at++) {
    const group = groups[at] as Group
    const both = at > 0 && join(result[result.length - 1] as Group, group, groups.at(at + 1))
    if (both) result[result.length - 1] = both
    else result.push(group)
  }
  return result
}
