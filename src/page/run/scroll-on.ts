import { parentOf } from '../capture/dom.ts'
import { nextFrame } from '../fill/waiting.ts'
import type { Activity } from './activity.ts'
import { quiet } from './settle.ts'

function scrollersAround(element: Element): Element[] {
  const parent = parentOf(element)
  if (!parent) return []
  return [...(parent.scrollHeight > parent.clientHeight ? [parent] : []), ...scrollersAround(parent)]
}

/** A page learns of scrolling at its next frame. */
async function noticed(activity: Activity): Promise<void> {
  await nextFrame()
  await quiet(activity)
}

/** Scrolls past the last row, which makes an endless list load more and a virtual one draw its next rows. */
export async function scrollOn(lastRow: Element, activity: Activity): Promise<void> {
  const scrollers = scrollersAround(lastRow)
  function scroll(move: (scroller: Element) => void): void {
    for (const scroller of scrollers) move(scroller)
    // A hidden tab sends no scroll events.
    if (!document.hidden) return
    for (const scroller of scrollers) scroller.dispatchEvent(new Event('scroll'))
    lastRow.ownerDocument.dispatchEvent(new Event('scroll', { bubbles: true }))
  }
  const scrollTo = (top: (scroller: Element) => number) =>
    scroll((scroller) => scroller.scrollTo({ top: top(scroller), behavior: 'instant' }))

  // The mark at a list's end counts only as it comes into view, and may not have left it.
  const isAtEnd = ({ scrollTop, clientHeight, scrollHeight }: Element) =>
    scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1
  if (scrollers.some(isAtEnd)) {
    scrollTo(({ scrollTop, clientHeight }) => scrollTop - clientHeight)
    await noticed(activity)
  }
  const { changes } = activity
  scroll(() => lastRow.scrollIntoView({ block: 'start', behavior: 'instant' }))
  await noticed(activity)
  // A leap to the very end would pass over the rows of a virtual list, so it comes last.
  if (activity.changes === changes && !activity.work?.requests.length) {
    scrollTo(({ scrollHeight }) => scrollHeight)
    await noticed(activity)
  }
}
