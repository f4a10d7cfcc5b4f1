import type { CDPSession } from 'playwright-core'
import type { ReadOptions } from '../../page/reading.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { bundle } from './bundles.ts'
import { acrossNavigations, evaluateIsolated } from './evaluate.ts'
import { parsed } from './page-scripts.ts'

export type DocumentOptions = Omit<ReadOptions, 'shadowRootOf'>

export const untilParsed = (session: CDPSession) => acrossNavigations(() => evaluateIsolated(session, `(${parsed})()`))

/** Runs the page bundle on the document that a tab shows, or on the next one if it is leaving. */
export async function readDocument(session: CDPSession, options: DocumentOptions): Promise<PageSchema> {
  // One string crosses the protocol many times faster than a deep object.
  const read = `Promise.resolve(formlens.extract(${JSON.stringify(options)})).then(JSON.stringify)`
  const script = `${bundle('page')};\ndocument.readyState === 'loading' ? null : ${read}`
  for (;;) {
    const json = await acrossNavigations(() => evaluateIsolated<string | null>(session, script))
    if (json) return JSON.parse(json)
    // Leaving ends the parsing too, so the reading must be a new call, which goes to the next document.
    await untilParsed(session)
  }
}
