import type { Command } from 'commander'
import type { ExtractCommandOptions } from '../batch/run-extract.ts'
import { withBatchInputs, withReadingOptions } from '../options.ts'

export function register(program: Command): void {
  const command = withBatchInputs(program.command('extract'))
    .description('read the forms of saved pages and web addresses')
    .option('-a, --all', 'in the table, list the attributes of forms of every kind')
    .option('--look-inside', 'open folded panels and closed lists to read them; nothing is chosen or submitted')
    .option('--screenshot <folder>', 'save a picture of each page with its highlights')

  withReadingOptions(command).action(async (inputs: string[], options: ExtractCommandOptions) => {
    const { runExtract } = await import('../batch/run-extract.ts')
    await runExtract(inputs, options)
  })
}
