import * as v from 'valibot'
import { described, flag, note, position, rangeFormat, text, textOrNull } from './fields.ts'
import { LABEL_SOURCES } from './vocabulary.ts'

export const optionFormat = v.object({
  text,
  value: text,
  url: note("Where it leads, if it is a link: an absolute address, without the last search's words and choices"),
  selected: flag('The page starts with this option'),
  disabled: flag('It cannot be chosen'),
  prompt: flag('It sets no condition: "Any", "Please choose", a blank'),
  group: note('The label of its <optgroup>'),
})

export const pathFormat = described(
  v.array(v.object({ via: v.picklist(['frame', 'shadow']), selector: text })),
  'The frames and shadow hosts that lead from the top document to the root that holds the element',
)

export const controlFormat = v.object({
  id: described(text, 'Unique in the page schema'),
  name: textOrNull,
  type: described(text, "An <input>'s or <button>'s own type; else select, textarea, or the widget's role"),
  index: described(v.nullable(position), "Position in the top document's querySelectorAll('input,select,textarea')"),
  selector: described(text, 'CSS, unique in its own root'),
  path: v.optional(pathFormat),
  widget: note('CSS for the drawn element that stands for this control, in the same root'),
  label: described(textOrNull, "Its own text, else its attribute's"),
  labelSource: v.optional(described(v.picklist(LABEL_SOURCES), 'Why it has that label')),
  extractedLabel: v.optional(described(textOrNull, 'Its label as it was read, where a person has corrected that')),
  accessibleName: note('What the markup declares as its name, where that is not the label'),
  block: position,
  row: position,
  column: position,
  value: note(
    'What a hidden field, radio, checkbox or button sends. Of a box, only a small count that the site preset',
  ),
  options: v.optional(v.array(optionFormat)),
  range: v.optional(rangeFormat),
  minLength: v.optional(described(position, 'The fewest UTF-16 code units that the box accepts')),
  maxLength: v.optional(described(position, 'The most UTF-16 code units that the box accepts')),
  pattern: note('A regular expression that the whole text must match, as in HTML'),
  checked: flag('The page starts with it ticked'),
  multiple: flag('Several options can be chosen'),
  disabled: flag('It is disabled, and not sent'),
  readonly: flag('It takes no typing, as with a box that a date picker fills'),
  required: flag('The page demands a value'),
  token: flag(
    'Its value is withheld: a token, a copy of a query, or a fact about the person. A box may still be given one',
  ),
  fromAddress: flag("A hidden field that repeats a parameter of the page's address, and so may narrow the search"),
  incomplete: flag('A script fills in its options later'),
})

export type Option = v.InferOutput<typeof optionFormat>
export type PathStep = v.InferOutput<typeof pathFormat>[number]
export type Control = v.InferOutput<typeof controlFormat>
