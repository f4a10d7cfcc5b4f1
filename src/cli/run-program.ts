import { type Command, CommanderError } from 'commander'
import { InputError } from '../schema/input-error.ts'
import { systemCause } from './files.ts'
import { endOnOutputFault, printable } from './terminal.ts'

/** The cause of a fault that is the user's to mend, as against one in Formlens. */
function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message
  const cause = systemCause(error)
  if (!cause) throw error
  const { path, syscall } = error as NodeJS.ErrnoException
  return `${path ?? `Could not ${syscall}`}: ${cause}`
}

/** Runs what `declare` puts into a program on this process's arguments, and sets the exit code. */
export async function runProgram(program: Command, declare: (program: Command) => void): Promise<void> {
  // Commander would end the process before a failure to print the help is known.
  declare(program.showHelpAfterError('(see --help)').exitOverride())
  process.stdout.on('error', endOnOutputFault)
  // There is nowhere left to report this, and the results can still be written.
  process.stderr.on('error', () => {})
  try {
    await program.parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode
    else {
      console.error(`error: ${messageOf(error).split('\n').map(printable).join('\n')}`)
      process.exitCode = 1
    }
  }
}
