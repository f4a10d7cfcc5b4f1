import type { CDPSession } from 'playwright-core'
import type { ReadOptions } from '../../page/reading.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { bundle } from './bundles.ts'
import { acrossNavigations, evaluateIsolated } from './evaluate.ts'
import { parsed } from './page-scripts.ts'

export type DocumentOptions = Omit<ReadOptions, 'shadowRootOf' | 'opened'>

/** Of the time that is left, looking inside takes this much. The rest is for closing what it opened. */
export const INSIDE_SHARE = 0.6

export const untilParsed = (session: CDPSession) => acrossNavigations(() => evaluateIsolated(session, `(${parsed})()`))

/**
 * Runs the page bundle on the document that a tab shows, or on the next one if it is leaving.
 * With `insideMs`, it opens folded panels and closed lists for so long.
 */
export async function readDocument(
  session: CDPSession,
  options: DocumentOptions,
  insideMs?: number,
): Promise<PageSchema> {
  const given = JSON.stringify(options)
  const [source, call] =
    insideMs === undefined
      ? [bundle('page'), `formlens.extract(${given})`]
      : [bundle('look-inside'), `formlensReadInside(${given}, ${insideMs})`]
  return callBundle(session, source, call)
}

/** Runs a bundle and then a call, once the document is parsed. */
export async function callBundle<Result>(session: CDPSession, source: string, call: string): Promise<Result> {
  // One string crosses the protocol many times faster than a deep object.
  const read = `Promise.resolve(${call}).then(JSON.stringify)`
  const script = `${source};\ndocument.readyState === 'loading' ? null : ${read}`
  for (;;) {
    const json = await acrossNavigations(() => evaluateIsolated<string | null>(session, script))
    if (json) return JSON.parse(json)
    // Leaving ends the parsing too, so the reading must be a new call, which goes to the next document.
    await untilParsed(session)
  }
}
