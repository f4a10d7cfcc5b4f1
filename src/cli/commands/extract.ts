import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import type { BatchOptions } from '../batch/run-batch.ts'
import { withReadingOptions } from '../options.ts'

export function register(program: Command): void {
  const command = program
    .command('extract')
    .description('read the forms of saved pages and web addresses')
    .argument('[inputs...]', 'HTML or MHTML files, folders of them, and URLs')
    .option('-l, --list <file>', 'also read the URLs and paths in this file, one a line; - for standard input')
    .option('-a, --all', 'in the table, list the attributes of forms of every kind')
    .option('--look-inside', 'open folded panels and closed lists to read them; nothing is chosen or submitted')
    .option('--screenshot <folder>', 'save a picture of each page with its highlights')

  withReadingOptions(command, Math.min(8, availableParallelism() + 1)).action(
    async (inputs: string[], options: BatchOptions) => {
      const { runBatch } = await import('../batch/run-batch.ts')
      await runBatch(inputs, options)
    },
  )
}
