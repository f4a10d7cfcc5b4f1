import type { Command } from 'commander'
import { withSearchOptions } from '../options.ts'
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
    .option('--domain <name>', "which of a library's sites to search")
    .option('--json <object>', 'the values as JSON')

  withSearchOptions(command, 'table').action(async (words: string[], options: SearchCommandOptions) => {
    const { runSearch } = await import('../search/run-search.ts')
    await runSearch(words, options)
  })
}
