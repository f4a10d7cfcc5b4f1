import type { RefObject } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { all } from '../../../page/capture/dom.ts'
import { type Highlight, showHighlight } from '../../../page/highlight/show-highlight.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import type { Loaded } from '../../library/use-library-value.ts'
import type { DroppedPage } from '../dropped/dropped-files.ts'

interface Shown {
  schema: PageSchema
  highlight: Highlight
}

/** Draws a dropped page in `parent`, with its highlights, for as long as the component lives. */
export function useOpenPage(page: DroppedPage, parent: RefObject<HTMLElement | null>): Loaded<Shown> {
  const [loaded, setLoaded] = useState<Loaded<Shown>>({})

  useEffect(() => {
    const lifetime = new AbortController()
    async function open(element: HTMLElement) {
      const { openPage } = await import('../dropped/open-page.ts')
      const { reading, document } = await openPage(page, element, lifetime.signal)
      // It can be scrolled but not pressed: Chrome connects to a link's host as soon as the link is pressed.
      for (const root of all(document, ':root')) root.setAttribute('inert', '')
      const highlight = showHighlight(reading, document, { onlyInSight: true })
      lifetime.signal.addEventListener('abort', highlight.remove)
      setLoaded({ value: { schema: reading.schema, highlight } })
    }
    if (parent.current) open(parent.current).catch((error) => lifetime.signal.aborted || setLoaded({ error }))
    return () => lifetime.abort()
  }, [page.id])

  return loaded
}
