import type { PageSchema } from '../../../schema/page-schema.ts'
import { FORMAT_VERSION } from '../../../schema/vocabulary.ts'
import { explain } from '../../library/explain.ts'
import { fileAddress } from './archive.ts'
import type { DroppedPage } from './dropped-files.ts'
import { openPage } from './open-page.ts'

/** Reads a page out of sight. One that cannot be read gives a schema with an `error`. */
export async function extractPage(page: DroppedPage, cancelled: AbortSignal): Promise<PageSchema> {
  const wings = Object.assign(document.createElement('div'), { className: 'wings', inert: true })
  const done = new AbortController()
  cancelled.addEventListener('abort', () => done.abort(), { signal: done.signal })
  document.body.append(wings)
  try {
    return (await openPage(page, wings, done.signal)).reading.schema
  } catch (error) {
    const url = fileAddress(page.path)
    return { formatVersion: FORMAT_VERSION, url, title: '', forms: [], warnings: [], error: explain(error) }
  } finally {
    done.abort()
    wings.remove()
  }
}
