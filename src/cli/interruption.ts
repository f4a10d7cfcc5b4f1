import { constants } from 'node:os'

/** Turns the first Ctrl-C, or its like, into an abort, so that a command can finish its output. A second one ends it. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name]
      if (controller.signal.aborted) process.exit()
      controller.abort()
    })
  }
  return controller.signal
}
