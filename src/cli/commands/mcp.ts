import type { Command } from 'commander'
import type { ServerOptions } from '../mcp/server.ts'
import { timeoutOption, withBrowserOptions } from '../options.ts'

export function register(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve searches to an agent, by the Model Context Protocol on standard input and output')
    .option('--library <file>', 'also offer a tool for each site and each domain of this exported library')
    .option('--allow-host <hosts...>', 'reach only these: example.com, *.example.com, 127.0.0.1:3000')
    .addOption(timeoutOption())

  withBrowserOptions(command).action(async (options: ServerOptions) => {
    const { serve } = await import('../mcp/server.ts')
    await serve(options)
  })
}
