import { Command, CommanderError } from 'commander'
import { description, version } from '../../package.json' with { type: 'json' }
import { InputError } from '../schema/input-error.ts'
import { systemCause } from './files.ts'
import { endOnOutputFault, printable } from './terminal.ts'

// A command's file only declares it, and imports what does the work when it runs, so that every command starts fast.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'register' })

const program = new Command('formlens').description(description).version(version).showHelpAfterError('(see --help)')
// Commander would end the process before a failure to print the help is known.
program.exitOverride()
for (const register of Object.values(commands)) register(program)

process.stdout.on('error', endOnOutputFault)
// There is nowhere left to report this, and the results can still be written.
process.stderr.on('error', () => {})

/** The cause of a fault that is the user's to mend, as against one in Formlens. */
function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message
  const cause = systemCause(error)
  if (!cause) throw error
  const { path, syscall } = error as NodeJS.ErrnoException
  return `${path ?? `Could not ${syscall}`}: ${cause}`
}

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode
  else {
    console.error(`error: ${messageOf(error).split('\n').map(printable).join('\n')}`)
    process.exitCode = 1
  }
}
