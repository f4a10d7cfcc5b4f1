import { Command } from 'commander'
import { description, version } from '../../package.json' with { type: 'json' }
import { InputError } from '../schema/input-error.ts'
import { printable } from './terminal.ts'

// A command's file only declares it, and imports what does the work when it runs, so that every command starts fast.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'register' })

const program = new Command('formlens').description(description).version(version).showHelpAfterError('(see --help)')
for (const register of Object.values(commands)) register(program)

// A reader such as `head` may close the pipe early. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof InputError)) throw error
  console.error(`error: ${error.message.split('\n').map(printable).join('\n')}`)
  process.exitCode = 1
}
