import { isExample } from '../../language/cues/prompts.ts'
import { conversionFactor } from '../../language/values/units.ts'
import type { Attribute } from '../../schema/attribute.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import type { Analysis } from '../analyse.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { type Group, hasDuty, isAttribute, isRange, takenTexts, valueParts } from './group.ts'
import { loneEndIn } from './operators.ts'
import { dateFormatOf, hintOf, remarksOn, unitOf, wordsAround } from './remarks.ts'
import { roleOf } from './role.ts'
import { findGroupCaptions } from './shared-captions.ts'
import { valueTypeOf } from './value-type.ts'

/** What a group asks for. */
export type Description = Pick<Attribute, 'role' | 'type' | 'unit' | 'dateFormat' | 'hint' | 'relations'>

export interface DescribedGroups {
  heading: string | undefined
  /** The texts that label something. */
  taken: ReadonlySet<Text>
  /** Of the groups that are attributes. */
  descriptions: Map<Group, Description>
}

function markLoneEnd(group: Group, type: ValueType): void {
  const end = loneEndIn(group.label?.phrase, type)
  if (end && !isRange(group) && !hasDuty(group, 'operator')) for (const part of valueParts(group)) part.duty = end
}

const CLOCK = /\d[:h]\d|hh|24|\d\s*[ap]\.?m\b/i

/** "Cooking time (minutes)" and "Max minutes" ask for an amount, and neither for a time of day nor for words. */
function isDuration(type: ValueType, group: Group, remarks: Text[], language: string): boolean {
  const parts = valueParts(group)
  const mayBe =
    type === 'time'
      ? parts.every(({ piece, field }) => piece === 'time' && field.control.type !== 'time')
      : type === 'text' && loneEndIn(group.label?.phrase, 'number')
  if (!mayBe || wordsAround(group, remarks).some((text) => CLOCK.test(text))) return false
  const unit = unitOf('number', group, remarks, language)
  return unit ? conversionFactor(unit, 's') !== null : parts.every(({ field }) => field.control.type === 'number')
}

function describe(group: Group, scene: Scene, taken: ReadonlySet<Text>): Description {
  const { language } = scene.page.snapshot
  const remarks = remarksOn(group, scene, taken)
  const read = valueTypeOf(group, scene)
  const type = isDuration(read, group, remarks, language) ? 'number' : read
  markLoneEnd(group, type)
  const description: Description = { role: roleOf(group, scene), type }
  const unit = unitOf(type, group, remarks, language)
  if (unit) description.unit = unit
  const dateFormat = type === 'date' && dateFormatOf(group, wordsAround(group, remarks))
  if (dateFormat) description.dateFormat = dateFormat
  const hint = hintOf(group, remarks, scene)
  if (hint) description.hint = hint
  const relations = hint && isExample(scene.page.phrase(hint)) ? group.relations.concat('instance-of') : group.relations
  if (relations.length) description.relations = relations
  return description
}

/** Settles the shared captions, and each attribute's type, role and unit. A lone "Max price" becomes the end of a range. */
export function describeGroups({ scene, texts, groups }: Analysis): DescribedGroups {
  const taken = takenTexts(groups)
  const heading = findGroupCaptions(groups, texts, scene, taken)
  const descriptions = new Map(groups.filter(isAttribute).map((group) => [group, describe(group, scene, taken)]))
  return { heading, taken, descriptions }
}
