import * as v from 'valibot'
import { described, flag, note, text, textOrNull } from './fields.ts'
import { templateFormat } from './template.ts'

export const entryFormat = v.union([
  described(
    v.object({ control: text }),
    'A control of this form: it sends what it is set to. A submitter sends its value, an image button its x and y',
  ),
  described(
    v.object({ name: text, value: textOrNull, file: v.optional(v.boolean()) }),
    'A fixed pair from outside the interface as drawn. A null value was withheld',
  ),
])

export const submissionFormat = v.object({
  replay: described(
    v.picklist(['url', 'post', 'token', 'browser']),
    'url: open an address. post: send a body. token: it needs a value that was withheld, such as a fresh token. browser: a script runs the search',
  ),
  checked: v.optional(
    described(v.boolean(), 'Whether a rehearsal showed what the browser sends. If not, `replay` rests on the markup'),
  ),
  withheld: flag('Its request lacks a value, or a part of its address, that was withheld'),
  enctype: v.picklist(['application/x-www-form-urlencoded', 'multipart/form-data', 'text/plain']),
  encoding: described(
    text,
    "The name of the encoding that the browser sends it in: by accept-charset, else the page's",
  ),
  submitter: described(
    textOrNull,
    "The id of the form's search button. Its overrides are in action, method and enctype",
  ),
  entries: described(v.array(entryFormat), 'What the browser would send, in its order; disabled fields are not here'),
  blocked: described(
    v.optional(v.boolean()),
    'Nothing in the form is safe to press, so it must not be sent at all. Its replay is browser, and reason says why',
  ),
  neutral: described(
    v.optional(v.array(v.object({ name: text, value: text }))),
    'The bulk menus that are sent with the search, each with the value at which it does nothing',
  ),
  template: v.optional(
    described(templateFormat, 'The one request that its script comes down to, as a rehearsal showed and checked'),
  ),
  reason: note('Why it needs a token or a browser'),
})

export type Entry = v.InferOutput<typeof entryFormat>
export type Submission = v.InferOutput<typeof submissionFormat>
