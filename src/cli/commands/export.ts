import { Argument, type Command } from 'commander'
import { EXPORT_FORMATS, type ExportFormat } from '../../query/export/formats.ts'
import { type QueryOptions, withQueryOptions } from '../query-options.ts'
import { write } from '../terminal.ts'

export function register(program: Command): void {
  const command = program
    .command('export')
    .description('print a tool definition for agents, a curl command or a Playwright script')
    .addArgument(new Argument('<format>', 'what to print').choices(EXPORT_FORMATS))

  withQueryOptions(command).action(
    async (format: ExportFormat, path: string, words: string[], options: QueryOptions) => {
      const { readSource, readValues } = await import('../read-source.ts')
      const { exportSource } = await import('../../query/export/export-source.ts')
      const values = readValues(words, options.json)
      await write(exportSource(format, await readSource(path, values, options), values))
    },
  )
}
