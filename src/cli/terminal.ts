import { once } from 'node:events'
import { fstatSync, writeFileSync } from 'node:fs'
import { systemCause } from './files.ts'

// Control characters start terminal escapes, and bidirectional controls reorder the rest of the line.
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** One line of page text that can do nothing to a terminal. */
export const printable = (text: string) => text.replace(/[\t\r\n]+/g, ' ').replace(UNPRINTABLE, escaped)

/** JSON that is safe to show too: JSON.stringify alone lets the C1 and bidirectional controls through. */
export const toJson = (value: unknown, indent = 0) =>
  JSON.stringify(value, null, indent).replace(UNPRINTABLE, (character) =>
    character === '\n' ? character : escaped(character),
  )

/** Nothing that follows could be delivered. A reader such as `head` may close the pipe early, which is no fault. */
export function endOnOutputFault(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE') process.exit()
  console.error(`error: standard output: ${systemCause(error) ?? error.message}`)
  process.exit(1)
}

/** Writes to standard output, and waits while a slow reader catches up. */
export async function write(text: string): Promise<void> {
  const { stdout } = process
  try {
    // Node's stream does not notice when a disk that fills up takes only a part of the text.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text)
    else if (!stdout.write(text)) await once(stdout, 'drain')
  } catch (error) {
    endOnOutputFault(error as Error)
  }
}

export const printJson = (value: unknown) => write(`${toJson(value, 2)}\n`)
