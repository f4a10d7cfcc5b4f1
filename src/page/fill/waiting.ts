const POLL_MS = 50

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** The first truthy answer, or undefined when the time is up. It asks once more after each pause, however long that took. */
export async function eventually<Answer>(
  ask: () => Answer,
  timeoutMs: number,
  pollMs = POLL_MS,
): Promise<Answer | undefined> {
  const deadline = performance.now() + timeoutMs
  for (;;) {
    const answer = ask()
    if (answer) return answer
    if (performance.now() >= deadline) return undefined
    await pause(pollMs)
  }
}
