import type { CDPSession } from 'playwright-core'
import type { ReadOptions } from '../../page/reading.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { bundle } from './bundles.ts'
import { evaluateIsolated } from './evaluate.ts'
import { parsed } from './page-scripts.ts'

export type DocumentOptions = Omit<ReadOptions, 'shadowRootOf'>

/** Runs the page bundle on the document that a tab shows now. */
export async function readDocument(session: CDPSession, options: DocumentOptions): Promise<PageSchema> {
  // One string crosses the protocol many times faster than a deep object.
  const call = `(${parsed})().then(() => formlens.extract(${JSON.stringify(options)})).then(JSON.stringify)`
  return JSON.parse(await evaluateIsolated(session, `${bundle('page')};\n${call}`))
}
