import type { Assignments } from '../../query/input/read-assignments.ts'
import type { SearchCommandOptions } from './run-search.ts'
import type { SearchSource } from './sources.ts'

/** All of an exported script: `formlens search` on one source, with the options of this process's command line. */
export async function runScript(source: SearchSource, values: Assignments): Promise<void> {
  // A program that only calls the API should not wait for the command line's parts.
  const [{ Command }, { runProgram }, { withSearchOptions }, { printSearch }] = await Promise.all([
    import('commander'),
    import('../run-program.ts'),
    import('../options.ts'),
    import('./run-search.ts'),
  ])
  await runProgram(new Command(), (program) =>
    withSearchOptions(program, 'jsonl').action((options: SearchCommandOptions) =>
      printSearch([source], values, options),
    ),
  )
}
