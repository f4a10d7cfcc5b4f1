import type { Command } from 'commander'
import { SCHEMAS_HELP, withFormChoice } from '../domains/options.ts'
import type { UnifyCommandOptions } from '../domains/unify-inputs.ts'

export function register(program: Command): void {
  const command = program
    .command('unify')
    .description("merge many sites' search forms into one interface")
    .argument('<schemas...>', SCHEMAS_HELP)

  withFormChoice(command, ['json', 'table']).action(async (inputs: string[], options: UnifyCommandOptions) => {
    const { runUnify } = await import('../domains/run-unify.ts')
    await runUnify(inputs, options)
  })
}
