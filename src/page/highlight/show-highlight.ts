import type { Reading } from '../reading.ts'
import { liveMarks } from './live-marks.ts'
import { type HighlightView, marksOf, pointedMarks } from './marks.ts'
import { numberSearchForms } from './numbering.ts'

export interface Highlight {
  /** Draws another view of the same reading. What is newly pointed at is scrolled into sight. */
  update(view: HighlightView): void
  /** Takes away every element, listener and timer. */
  remove(): void
}

/**
 * Draws a reading over its document, until it is removed or Esc is pressed there.
 * The document may be that of a frame that runs no scripts.
 */
export function showHighlight(
  reading: Reading,
  document: Document,
  firstView: HighlightView = {},
  onEscape?: () => void,
): Highlight {
  const searchForms = numberSearchForms(reading.schema)
  let view = firstView
  let drawn = { all: '', pointed: '' }
  const marks = liveMarks(document, {
    groupsOf(layer) {
      const forms = view.forms ?? searchForms
      if (layer === 'all') return marksOf(reading, forms, view)
      return view.pointed ? [pointedMarks(reading, forms, view.pointed)] : []
    },
    onlyInSight: () => view.onlyInSight,
    findAgain: reading.findAgain,
    listenTo: (root, signal) => root.addEventListener('keydown', closeOnEscape, { capture: true, signal }),
  })

  function update(next: HighlightView) {
    view = next
    const wanted = { all: JSON.stringify({ ...view, pointed: null }), pointed: JSON.stringify(view.pointed) }
    if (wanted.pointed !== drawn.pointed) marks.reveal()
    if (wanted.all !== drawn.all) marks.draw(['all', 'pointed'])
    else if (wanted.pointed !== drawn.pointed) marks.draw(['pointed'])
    drawn = wanted
  }

  function closeOnEscape(event: Event) {
    if ((event as KeyboardEvent).key !== 'Escape') return
    marks.remove()
    onEscape?.()
  }

  update(firstView)
  return { update, remove: marks.remove }
}
