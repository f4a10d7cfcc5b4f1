import { type Command, Option } from 'commander'
import { DEFAULT_PAGES } from '../../run/site-run.ts'
import { quietOption, timeoutOption, wholeNumber, withBrowserOptions } from '../options.ts'
import type { SearchCommandOptions } from '../search/run-search.ts'

export function register(program: Command): void {
  const command = program
    .command('search')
    .description('run a search on one site or many, and print the merged rows')
    .usage('[options] <source...> [LABEL=VALUE...]')
    .argument(
      '[words...]',
      'sources: addresses of search pages, and files of schemas, a unified interface or a library. ' +
        'LABEL=VALUE: options by their text, ranges as 5..20, dates as 2027-03-09, true or false',
    )
    .addOption(
      new Option('-f, --format <format>', 'a table for people; one Search as JSON, or its rows as JSON Lines or CSV')
        .choices(['table', 'json', 'jsonl', 'csv'])
        .default('table'),
    )
    .option('-p, --pages <count>', 'the most result pages to read of each site', wholeNumber, DEFAULT_PAGES)
    .option('--domain <name>', "which of a library's sites to search")
    .option('--json <object>', 'the values as JSON')
    .addOption(timeoutOption())
    .addOption(quietOption())

  withBrowserOptions(command).action(async (words: string[], options: SearchCommandOptions) => {
    const { runSearch } = await import('../search/run-search.ts')
    await runSearch(words, options)
  })
}
