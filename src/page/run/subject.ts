import { speaksOfResults } from '../../language/cues/prompts.ts'
import { mentions } from '../../query/traces.ts'
import type { ResultPage, ResultRecord } from '../../schema/results.ts'
import { attributeOf, first, tidy } from '../capture/dom.ts'
import { drawnTextOf, headingsOf } from './barrier.ts'

const LONGEST_TEXT = 2000
/** A page whose text is mostly a list is that list, whatever its heading. */
const LIST_SHARE = 0.6

/** The page as one record, if it is about what was typed: the heading says so, or the page holds the typed number. */
export function subjectOf(
  page: Document,
  { url, records, total, next }: ResultPage,
  texts: string[],
): ResultRecord | undefined {
  const headings = headingsOf(page).map(tidy)
  if (!texts.length || total !== null || next || headings.some(speaksOfResults)) return undefined
  const text = drawnTextOf(page, 'main,[role=main],article').replace(/\s+/g, ' ').trim()
  const isNumbered = texts.some((typed) => /\d{3}/.test(typed.replace(/\W/g, '')) && mentions(text, typed))
  const title =
    headings.find((heading) => texts.some((typed) => mentions(heading, typed))) ?? (isNumbered && headings.at(-1))
  if (!title) return undefined
  const [only, other] = records
  if (only?.text.includes(title) && !other) return { ...only, title, url }
  if (records.reduce((length, record) => length + record.text.length, 0) > LIST_SHARE * text.length) return undefined
  const picture = first(page, 'meta[property="og:image"]')
  const source = picture && attributeOf(picture, 'content')
  const image = source && URL.canParse(source, url) ? new URL(source, url).href : null
  return { text: text.slice(0, LONGEST_TEXT), title, url, image, price: null, fields: {} }
}
