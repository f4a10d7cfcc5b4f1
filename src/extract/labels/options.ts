import { withoutResultCount } from '../../language/values/result-count.ts'
import type { Option } from '../../schema/control.ts'
import type { PageIndex } from '../page-index.ts'
import { isPromptOption } from './prompt-option.ts'

const YEAR = /[(（](19|20)\d\d[)）]$/

/** A facet's counts change with each search. A figure in brackets stays where it is a year, or tells two options apart. */
function withoutCounts(options: Option[]): Option[] {
  const counted = options.slice(0, 8).filter(({ text }) => withoutResultCount(text) !== text && !YEAR.test(text))
  if (counted.length === 0 || 2 * counted.length < Math.min(options.length, 8) - 1) return options
  const bare = options.map((option) => ({ ...option, text: withoutResultCount(option.text) }))
  const [before, after] = [options, bare].map((all) => new Set(all.map(({ text, group }) => `${group} ${text}`)).size)
  return before === after ? bare : options
}

/** Prompts stand at the ends of a list. */
function withPrompts(options: Option[], page: PageIndex): Option[] {
  const marked = options.slice()
  const mark = (at: number): void => {
    if (isPromptOption(options, at, page)) marked[at] = { ...(options[at] as Option), prompt: true }
  }
  mark(0)
  if (marked[0]?.prompt) mark(1)
  if (options.length > 1) mark(options.length - 1)
  return marked
}

export const readOptions = (options: Option[], page: PageIndex): Option[] => withPrompts(withoutCounts(options), page)
