import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { PageSchema } from '../../../schema/page-schema.ts'
import type { DroppedPage } from '../dropped/dropped-files.ts'

/** Drawing the table after every page would cost more than reading the page. */
const REDRAW_MS = 200
/** While one page waits for its files, another is read. */
const PAGES_AT_ONCE = 3

export interface BatchPage extends DroppedPage {
  schema?: PageSchema
  /** It has been saved to the library, or exported. */
  isKept?: boolean
}

export interface Batch {
  pages: BatchPage[]
  isRunning: boolean
  add(pages: BatchPage[]): void
  markKept(pages: DroppedPage[]): void
  /** Whether closing the window would lose anything. */
  hasUnkept: boolean
  record(page: DroppedPage, schema: PageSchema): void
  /** Reads the pages that have not been read. */
  extractAll(): Promise<void>
  cancel(): void
  clear(): void
}

const identityOf = ({ path, file }: DroppedPage) => `${path}\n${file.size}\n${file.lastModified}`

export function useBatch(): Batch {
  const [pages, setPages] = useState<BatchPage[]>([])
  const [run, setRun] = useState<AbortController>()
  const undrawn = useRef(new Map<string, PageSchema>())

  function redraw() {
    const schemas = undrawn.current
    if (schemas.size === 0) return
    undrawn.current = new Map()
    setPages((old) => old.map((page) => (schemas.has(page.id) ? { ...page, schema: schemas.get(page.id) } : page)))
  }

  useEffect(() => {
    if (!run) return
    const timer = setInterval(redraw, REDRAW_MS)
    return () => clearInterval(timer)
  }, [run])

  const hasUnkept = pages.some(({ isKept }) => !isKept)
  useLayoutEffect(() => {
    if (!hasUnkept) return
    const warn = (event: Event) => event.preventDefault()
    addEventListener('beforeunload', warn)
    return () => removeEventListener('beforeunload', warn)
  }, [hasUnkept])

  async function extractAll() {
    const controller = new AbortController()
    const { signal } = controller
    setRun(controller)
    const { extractPage } = await import('../dropped/extract-page.ts')
    const queue = pages.filter(({ schema }) => !schema).values()
    async function work() {
      for (const page of queue) {
        if (signal.aborted) return
        const schema = await extractPage(page, signal)
        if (!signal.aborted) undrawn.current.set(page.id, schema)
      }
    }
    await Promise.all(Array.from({ length: PAGES_AT_ONCE }, work))
    redraw()
    setRun(undefined)
  }

  return {
    pages,
    isRunning: run !== undefined,
    hasUnkept,
    extractAll,
    markKept(kept) {
      const ids = new Set(kept.map(({ id }) => id))
      setPages((old) => old.map((page) => (ids.has(page.id) ? { ...page, isKept: true } : page)))
    },
    // A file that is dropped again takes its own place, with whatever came with it this time.
    add: (added) =>
      setPages((old) => [...new Map([...old, ...added].map((page) => [identityOf(page), page])).values()]),
    record({ id }, schema) {
      undrawn.current.set(id, schema)
      redraw()
    },
    cancel: () => run?.abort(),
    clear() {
      run?.abort()
      setPages([])
    },
  }
}
