import type { Command } from 'commander'
import type { DiscoveryOptions } from '../discover/discovery.ts'
import { seconds, wholeNumber, withReadingOptions } from '../options.ts'

export function register(program: Command): void {
  const command = program
    .command('discover')
    .description('crawl sites and report each of their search interfaces once')
    .argument('<urls...>', 'where to start; the crawl stays on these sites')
    .option('--max-pages <count>', 'the most pages to open in this run (default: 100 for each URL)', wholeNumber)
    .option('--domain <name>', 'report only search forms of this domain, such as books')
    .option('--delay <seconds>', 'the least time between two pages of one site', seconds, 1)
    .option('--subdomains', 'count subdomains as part of a site')
    .option('--state <file>', 'keep the progress in this file, and resume from it')

  withReadingOptions(command, 2).action(async (urls: string[], options: DiscoveryOptions) => {
    const { runDiscovery } = await import('../discover/run-discovery.ts')
    await runDiscovery(urls, options)
  })
}
