import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onTestFinished } from 'vitest'

/** An X display of its own, until the running test ends. It needs Xvfb. */
export async function openScreen(): Promise<string> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1100x24'])
  onTestFinished(() => void screen.kill())
  await once(screen, 'spawn')
  return `:${String(await once(screen.stdout, 'data')).trim()}`
}
