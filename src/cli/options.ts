import { availableParallelism } from 'node:os'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { DEFAULT_PAGES } from '../run/site-run.ts'
import { METHODS } from '../schema/vocabulary.ts'
import type { BrowserOptions } from './browser/browsers.ts'
import type { ReadSettings } from './browser/read-when-drawn.ts'

const OUTPUT_FORMATS = ['table', 'json', 'jsonl'] as const
export type OutputFormat = (typeof OUTPUT_FORMATS)[number]

export interface ReadingOptions extends ReadSettings, BrowserOptions {
  format: OutputFormat
  concurrency: number
  quiet?: boolean
}

const DAY = 86_400

const numeric = (expected: string, accepts: (value: number) => boolean) => (text: string) => {
  if (text.trim() && accepts(Number(text))) return Number(text)
  throw new InvalidArgumentError(`Expected ${expected}.`)
}

export const wholeNumber = numeric('a whole number from 1 up', (value) => Number.isSafeInteger(value) && value >= 1)
export const seconds = numeric(`seconds, from 0 to ${DAY}`, (value) => value >= 0 && value <= DAY)
const someSeconds = numeric(`seconds, above 0 and up to ${DAY}`, (value) => value > 0 && value <= DAY)

export const timeoutOption = () =>
  new Option('--timeout <seconds>', 'the time limit for one page').argParser(someSeconds).default(30)
export const quietOption = () => new Option('-q, --quiet', 'show no progress')

/** The options of every command that opens pages. */
export const withBrowserOptions = (command: Command) =>
  command
    .option('--browser <endpoint>', 'use the browser at this DevTools or Playwright server address')
    .option(
      '--storage-state <file>',
      'open web addresses signed in, with this file from "formlens login" or Playwright',
    )

export const formatOption = (description: string, ...more: string[]) =>
  new Option('-f, --format <format>', description).choices([...OUTPUT_FORMATS, ...more]).default('table')

export const withBatchInputs = (command: Command) =>
  command
    .argument('[inputs...]', 'HTML or MHTML files, folders of them, and URLs')
    .option('-l, --list <file>', 'also read the URLs and paths in this file, one a line; - for standard input')

export const withPacingOptions = (command: Command, concurrency = Math.min(8, availableParallelism() + 1)) =>
  withBrowserOptions(command)
    .option('-j, --concurrency <pages>', 'how many pages are read at once', wholeNumber, concurrency)
    .addOption(timeoutOption())
    .option('--wait <seconds>', 'the longest wait for a page whose scripts are still at work', seconds, 5)
    .addOption(quietOption())

/** The options of the commands that read forms. */
export function withReadingOptions(command: Command, concurrency?: number) {
  command
    .addOption(formatOption('a table for people; a JSON array or JSON Lines for programs'))
    .addOption(
      new Option('-m, --method <name>', 'how labels are paired: our own way, or that of a paper')
        .choices(METHODS)
        .default(METHODS[0]),
    )
    .option('--no-rehearsal', 'do not rehearse live forms: quicker, but any sign of a script then means "browser"')
  return withPacingOptions(command, concurrency)
}

/** The options of `search`, and of an exported script. */
export const withSearchOptions = (command: Command, format: OutputFormat) =>
  withBrowserOptions(command)
    .addOption(
      formatOption('a table for people; one Search as JSON, or its rows as JSON Lines or CSV', 'csv').default(format),
    )
    .option('-p, --pages <count>', 'the most result pages to read of each site', wholeNumber, DEFAULT_PAGES)
    .addOption(timeoutOption())
    .addOption(quietOption())
