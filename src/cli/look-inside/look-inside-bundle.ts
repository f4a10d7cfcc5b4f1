import { lookInside } from '../../page/look-inside/look-inside.ts'
import { readPage } from '../../page/read-page.ts'
import type { ReadOptions } from '../../page/reading.ts'

// A bundle of its own, so that a plain reading does not pay for this code.
async function formlensReadInside(options: ReadOptions, patienceMs: number) {
  const { reading } = await lookInside(document, (opened) => readPage(document, { ...options, opened }), patienceMs)
  return reading.schema
}

Object.assign(globalThis, { formlensReadInside })
