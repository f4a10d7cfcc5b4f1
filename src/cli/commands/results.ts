import type { Command } from 'commander'
import { formatOption, withBatchInputs, withPacingOptions } from '../options.ts'
import type { ResultsCommandOptions } from '../results/run-results.ts'

export function register(program: Command): void {
  const command = withBatchInputs(program.command('results'))
    .description('read the records on saved result pages and at web addresses')
    .addOption(formatOption('a table for people; a JSON array or JSON Lines of pages, or CSV of all records', 'csv'))

  withPacingOptions(command).action(async (inputs: string[], options: ResultsCommandOptions) => {
    const { runResults } = await import('../results/run-results.ts')
    await runResults(inputs, options)
  })
}
