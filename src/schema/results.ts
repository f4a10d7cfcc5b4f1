import * as v from 'valibot'
import { described, note, position, text, textOrNull } from './fields.ts'
import { FORMAT_VERSION } from './vocabulary.ts'

const total = described(v.nullable(position), 'The number of results that the page states for the whole search')

export const resultRecordFormat = v.object({
  text: described(text, 'All its drawn text, in order'),
  title: textOrNull,
  url: described(textOrNull, 'An absolute address'),
  image: described(textOrNull, 'An absolute address'),
  price: described(
    v.nullable(v.object({ amount: v.number(), currency: described(textOrNull, 'ISO 4217') })),
    'What one pays now',
  ),
  fields: described(v.record(text, text), 'The other columns, named where the page names them'),
})

export const resultPageFormat = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  url: text,
  records: described(v.array(resultRecordFormat), 'Empty on a page without results'),
  total,
  next: v.nullable(v.object({ url: described(textOrNull, 'Null where a script loads more'), selector: text })),
  error: note('Why the page could not be read'),
})

export type ResultRecord = v.InferOutput<typeof resultRecordFormat>
export type ResultPage = v.InferOutput<typeof resultPageFormat>
