import { observeWindowOffset, observeWindowRect, Virtualizer, windowScroll } from '@tanstack/virtual-core'
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks'

const ROW_PX = 68
const ROWS_BEYOND_SIGHT = 8

/** Which rows of a long table the window shows, and how much room the others take above and below them. */
export function useVirtualRows(count: number) {
  const [, redraw] = useReducer<number, void>((times) => times + 1, 0)
  const table = useRef<HTMLTableElement>(null)
  const [top, setTop] = useState(0)
  const options = {
    count,
    estimateSize: () => ROW_PX,
    overscan: ROWS_BEYOND_SIGHT,
    scrollMargin: top,
    getScrollElement: () => window,
    observeElementRect: observeWindowRect,
    observeElementOffset: observeWindowOffset,
    initialOffset: () => scrollY,
    scrollToFn: windowScroll,
    onChange: () => redraw(),
  }
  const [virtualizer] = useState(() => new Virtualizer<Window, HTMLElement>(options))
  virtualizer.setOptions(options)
  useLayoutEffect(() => virtualizer._didMount(), [])
  useLayoutEffect(() => {
    virtualizer._willUpdate()
    setTop(Math.round((table.current?.getBoundingClientRect().top ?? 0) + scrollY))
  })

  const rows = virtualizer.getVirtualItems()
  return {
    table,
    positions: rows.map(({ index }) => index),
    above: (rows[0]?.start ?? top) - top,
    below: virtualizer.getTotalSize() - ((rows.at(-1)?.end ?? top) - top),
    /** The `ref` of each row, which has its position in `data-index`. */
    measure: virtualizer.measureElement,
  }
}
