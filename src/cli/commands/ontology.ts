import type { Command } from 'commander'
import { SCHEMAS_HELP, share, withFormChoice } from '../domains/options.ts'
import type { OntologyCommandOptions } from '../domains/run-ontology.ts'

export function register(program: Command): void {
  const command = program
    .command('ontology')
    .description("build the ontology of search forms, or without schemas print a shipped domain's")
    .argument('[schemas...]', SCHEMAS_HELP)

  withFormChoice(command, ['tree', 'json'])
    .option(
      '--alpha <share>',
      "the share of a label that it must have in common with a control's name (default: 0.7)",
      share,
    )
    .action(async (inputs: string[], options: OntologyCommandOptions) => {
      const { runOntology } = await import('../domains/run-ontology.ts')
      await runOntology(inputs, options)
    })
}
