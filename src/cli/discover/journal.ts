import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs'
import * as v from 'valibot'
import { parseRecords } from '../../schema/parse-records.ts'
import { parseValue } from '../../schema/parse-value.ts'
import { FORMAT_VERSION } from '../../schema/vocabulary.ts'
import { fileError } from '../files.ts'

const stepFormat = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  visited: v.string(),
  /** The links that this page was the first to show. */
  links: v.array(
    v.object({ url: v.pipe(v.string(), v.url()), looksLikeSearch: v.boolean(), isPlace: v.optional(v.boolean()) }),
  ),
  /** Of the forms that were reported for it. */
  marks: v.array(v.string()),
})

export type JournalEntry = Omit<v.InferOutput<typeof stepFormat>, 'formatVersion'>

const LINE_START = `{"formatVersion":${FORMAT_VERSION},"visited":`

/**
 * A crawl's state, as a line for each finished page. Appending survives a kill at any moment,
 * whereas Crawlee's stored queue keeps the killed run's requests locked and forgets their order.
 */
export class Journal {
  constructor(private readonly path: string | undefined) {}

  /** What earlier runs did. A last line that was cut short is dropped, and its page is read again. */
  read(): JournalEntry[] {
    const { path } = this
    if (!path) return []
    try {
      const text = existsSync(path) ? readFileSync(path, 'utf8') : ''
      const end = text.lastIndexOf('\n') + 1
      const isCut = LINE_START.startsWith(text.slice(end, end + LINE_START.length))
      const whole = isCut ? text.slice(0, end) : text
      const steps = Array.from(parseRecords(whole), ({ value, place }) => parseValue(stepFormat, value, place))
      this.#append(path, '')
      if (whole !== text) truncateSync(path, Buffer.byteLength(whole))
      return steps
    } catch (error) {
      throw fileError(`--state ${path}`, error)
    }
  }

  add(step: JournalEntry): void {
    if (this.path) this.#append(this.path, `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...step })}\n`)
  }

  /** Only its owner may read it: the start addresses are kept as they were given. */
  #append(path: string, text: string): void {
    appendFileSync(path, text, { mode: 0o600 })
  }
}
