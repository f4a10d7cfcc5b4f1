import * as v from 'valibot'
import { described, note, position, text, textOrNull } from './fields.ts'
import { resultPageFormat, resultRecordFormat } from './results.ts'

const siteAnswerFormat = v.object({
  url: text,
  title: note("The site's name"),
  status: v.picklist(['ok', 'empty', 'failed']),
  cause: note('Why it failed, as a code such as http-error, timed-out, sign-in or challenge'),
  reason: note('The same in a sentence. The rows of the pages before a failure are kept'),
  total: resultPageFormat.entries.total,
  pages: v.optional(described(position, 'How many result pages were read')),
  resultUrl: note('The address of the first of them'),
  more: v.optional(
    described(v.object({ url: textOrNull }), 'The page limit left more unread: the next page, if it has an address'),
  ),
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
