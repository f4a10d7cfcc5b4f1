import {
  defaultRangeExtractor,
  observeWindowOffset,
  observeWindowRect,
  type Range,
  Virtualizer,
  windowScroll,
} from '@tanstack/virtual-core'
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks'

const ROW_PX = 68
const ROWS_BEYOND_SIGHT = 8

/** The row that has the focus stays when it is scrolled away, so that the keyboard keeps its place. */
function withFocusedRow(range: Range): number[] {
  const focused = Number(document.activeElement?.closest<HTMLElement>('[data-index]')?.dataset.index)
  const kept = [focused - 1, focused, focused + 1].filter((position) => position >= 0 && position < range.count)
  return [...new Set([...defaultRangeExtractor(range), ...kept])].sort((a, b) => a - b)
}

/** Which rows of a long table the window shows, and how much room the others take between them. */
export function useVirtualRows(count: number) {
  const [, redraw] = useReducer<number, void>((times) => times + 1, 0)
  const table = useRef<HTMLTableElement>(null)
  const [top, setTop] = useState(0)
  const options = {
    count,
    estimateSize: () => ROW_PX,
    overscan: ROWS_BEYOND_SIGHT,
    scrollMargin: top,
    rangeExtractor: withFocusedRow,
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
    rows: rows.map(({ index, start }, at) => ({ position: index, above: start - (rows[at - 1]?.end ?? top) })),
    below: virtualizer.getTotalSize() - ((rows.at(-1)?.end ?? top) - top),
    /** The `ref` of each row, which has its position in `data-index`. */
    measure: virtualizer.measureElement,
  }
}
