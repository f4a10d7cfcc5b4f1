import { expect } from 'vitest'

/** Waits for what a page shows to settle on an expectation. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 })
