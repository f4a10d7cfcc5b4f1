import { type Command, Option } from 'commander'
import { SCHEMAS_HELP, share, withFormats, withHowNet } from '../domains/options.ts'
import type { ClassifyOptions } from '../domains/run-classify.ts'

export function register(program: Command): void {
  const command = program
    .command('classify')
    .description('tell the domains of search forms, your own domains among them')
    .argument('<schemas...>', SCHEMAS_HELP)
    .option(
      '-o, --ontology <file>',
      'one of your own, from "formlens ontology --format json"; may be repeated',
      (path, paths: string[] = []) => [...paths, path],
    )
    .addOption(
      new Option('-c, --classifier <name>', 'for the shipped domains: our own way, or that of a paper')
        .choices(['combined', 'network', 'similarity'])
        .default('combined'),
    )
    .option('--beta <share>', 'the similarity to a domain that a form must pass', share)

  withHowNet(withFormats(command, ['table', 'jsonl'])).action(async (inputs: string[], options: ClassifyOptions) => {
    const { runClassify } = await import('../domains/run-classify.ts')
    await runClassify(inputs, options)
  })
}
