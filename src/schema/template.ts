import * as v from 'valibot'
import { described, flag, note, text } from './fields.ts'

const values = v.array(v.unknown())

const choiceSourceFormat = described(
  v.object({ control: text, option: note('The text of the option that must be chosen'), values }),
  'Fixed values, sent when the control is not as it starts',
)

const textSourceFormat = described(
  v.object({
    control: text,
    sends: described(
      v.picklist(['text', 'value']),
      "text: a box's text or an option's. value: an option's value, or a box's date in ISO 8601",
    ),
    before: text,
    after: text,
    number: flag('It is sent as a JSON number'),
  }),
  'What the control is set to, between two fixed texts',
)

const parameterFormat = v.object({
  in: v.picklist(['path', 'query', 'form', 'json']),
  name: described(text, "Of a step of the path, the number in the template's url. In JSON, a JSON Pointer"),
  preset: described(v.nullable(values), 'Its values when no source gives any. Null if one must'),
  array: flag('Its values make a JSON array'),
  separator: note('Its values are joined by this into one'),
  sources: v.array(v.union([choiceSourceFormat, textSourceFormat])),
})

export const templateFormat = v.object({
  method: v.picklist(['GET', 'POST']),
  url: described(text, 'Without its query. A step of the path that varies is written as {2}'),
  headers: v.record(v.pipe(text, v.regex(/^[\w-]+$/)), v.pipe(text, v.regex(/^[ -~]*$/))),
  answer: described(v.picklist(['page', 'data']), 'Whether the browser opens it, or a script fetches it'),
  plain: flag('It was seen to hold only for texts of letters, digits and spaces'),
  parameters: v.array(parameterFormat),
})

export type RequestTemplate = v.InferOutput<typeof templateFormat>
export type TemplateParameter = RequestTemplate['parameters'][number]
export type ValueSource = TemplateParameter['sources'][number]
