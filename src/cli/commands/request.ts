import type { Command } from 'commander'
import { type QueryOptions, withQueryOptions } from '../query-options.ts'
import { printJson } from '../terminal.ts'

export function register(program: Command): void {
  const command = program.command('request').description('print the request that runs a search, without sending it')

  withQueryOptions(command).action(async (path: string, words: string[], options: QueryOptions) => {
    const { readSource, readValues } = await import('../read-source.ts')
    const { buildRequest, buildRequests } = await import('../../query/build-request.ts')
    const values = readValues(words, options.json)
    const source = await readSource(path, values, options)
    await printJson('sites' in source ? buildRequests(source, values) : buildRequest(source, values))
  })
}
