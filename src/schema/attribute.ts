import * as v from 'valibot'
import { described, flag, note, position, rangeFormat, text, textOrNull } from './fields.ts'
import { DUTIES, OPERATORS, PIECES, ROLES, TEMPLATES, VALUE_TYPES } from './vocabulary.ts'

export const memberFormat = v.object({
  control: text,
  duty: described(
    v.picklist(DUTIES),
    'value; min or max of a range; a match mode (operator); a field selector; an AND/OR connector; a unit; a sort direction; a checkbox that turns the condition on (switch); or a carrier that a script fills, such as a hidden input',
  ),
  piece: v.optional(v.picklist(PIECES)),
  operators: v.optional(
    described(
      v.array(v.nullable(v.picklist(OPERATORS))),
      "For a match mode: the operator of each of a select's options, or of the one radio or checkbox",
    ),
  ),
})

export const attributeFormat = v.object({
  label: textOrNull,
  concept: described(textOrNull, "Its concept in the domain's ontology"),
  controls: described(v.array(text), 'Control ids'),
  members: described(v.array(memberFormat), 'What each of those controls does'),
  role: v.picklist(ROLES),
  type: v.picklist(VALUE_TYPES),
  operators: v.array(v.picklist(OPERATORS)),
  unit: note('ISO 4217 for money; else a symbol such as km or mi'),
  values: v.optional(described(v.array(text), 'The texts that can be chosen, without prompts such as "Any"')),
  fields: v.optional(described(v.array(text), 'The fields that its selector offers to search in')),
  range: v.optional(rangeFormat),
  default: v.optional(described(v.array(text), 'The texts that are chosen at the start; "true" for a ticked yes/no')),
  required: flag('The page demands a value'),
  incomplete: flag('A script fills in more values later'),
  hint: note('An example or instruction beside it'),
  dateFormat: note('How a date is typed, in the letters YYYY, YY, MMM, MM, M, DD and D'),
  group: note('The caption that it shares with its neighbours, such as Passengers'),
  relations: v.optional(
    described(v.array(v.picklist(['attribute-of', 'instance-of', 'part-of'])), 'What joined its texts and controls'),
  ),
  grouping: v.optional(
    described(
      v.object({ template: v.picklist(TEMPLATES), evidence: v.array(text) }),
      'Why several controls are one attribute: the template that fits them, and the names of the strongest features',
    ),
  ),
  corrected: v.optional(
    described(v.array(v.picklist(['label', 'type', 'split', 'join'])), 'What a person has corrected of it'),
  ),
  position: described(v.object({ block: position, row: position, column: position }), 'Of its first control'),
})

export type Member = v.InferOutput<typeof memberFormat>
export type Attribute = v.InferOutput<typeof attributeFormat>
