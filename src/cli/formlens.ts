import { Command } from 'commander'
import { description, version } from '../../package.json' with { type: 'json' }
import { runProgram } from './run-program.ts'

// A command's file only declares it, and imports what does the work when it runs, so that every command starts fast.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'register' })

await runProgram(new Command('formlens').description(description).version(version), (program) => {
  for (const register of Object.values(commands)) register(program)
})
