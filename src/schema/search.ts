import * as v from 'valibot'
import { described, note, position, text, textOrNull } from './fields.ts'
import { resultPageFormat, resultRecordFormat } from './results.ts'

const siteAnswerFormat = v.object({
  url: text,
  status: v.picklist(['ok', 'empty', 'failed']),
  reason: note('Why it failed'),
  total: resultPageFormat.entries.total,
  plan: described(v.array(v.unknown()), 'Each condition, and how the site took it'),
})

const mergedRecordFormat = v.object({
  ...resultRecordFormat.entries,
  site: described(position, 'Its position in sites'),
  item: described(position, 'Offers of one thing share an item'),
})

export const searchFormat = v.object({
  sites: described(v.array(siteAnswerFormat), 'In the order given'),
  columns: described(
    v.array(v.object({ name: text, concept: textOrNull })),
    "The names in the records' fields. Columns that sites name differently share the first site's name",
  ),
  records: v.array(mergedRecordFormat),
})

export type SiteAnswer = v.InferOutput<typeof siteAnswerFormat>
export type MergedRecord = v.InferOutput<typeof mergedRecordFormat>
export type Search = v.InferOutput<typeof searchFormat>
