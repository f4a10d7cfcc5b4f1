import { useEffect } from 'preact/hooks'
import type { ReadPage } from '../page/page-session.ts'

/** In milliseconds: after the first view is drawn, and before anyone has reached for another. */
const DELAY = 300

/** Starts the worker and loads its words ahead of a click on the Unified tab, which would else wait for them. */
export function usePrepared(page: ReadPage | undefined): void {
  const hasSearch = Boolean(page?.searchForms.length)
  useEffect(() => {
    if (!page || !hasSearch) return
    const timer = setTimeout(async () => {
      const { inWorker } = await import('../../unified/in-worker.ts')
      // The tab itself meets the same failure, and explains it.
      await inWorker()
        .prepareToUnify(page.extracted)
        .catch(() => {})
    }, DELAY)
    return () => clearTimeout(timer)
  }, [hasSearch])
}
