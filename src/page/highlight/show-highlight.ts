import type { Reading } from '../reading.ts'
import { followPage, rootsAround } from './follow-page.ts'
import { type HighlightView, type MarkGroup, marksOf, pointedMarks } from './marks.ts'
import { numberSearchForms } from './numbering.ts'
import { type LayerName, Overlay } from './overlay.ts'
import { controlsOf, reveal } from './reveal.ts'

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
  const overlay = new Overlay(document)
  const lifetime = new AbortController()
  const listenTo = followPage(document, () => overlay.place(), lifetime.signal)
  const searchForms = numberSearchForms(reading.schema)
  let drawn = { all: '', pointed: '' }

  function update({ pointed, ...view }: HighlightView) {
    if (lifetime.signal.aborted) return
    const forms = view.forms ?? searchForms
    const wanted = { all: JSON.stringify(view), pointed: JSON.stringify(pointed) }
    if (wanted.all !== drawn.all) draw('all', marksOf(reading, forms, view), view.onlyInSight)
    if (wanted.all !== drawn.all || wanted.pointed !== drawn.pointed) {
      const marks = pointed ? [pointedMarks(reading, forms, pointed)] : []
      if (wanted.pointed !== drawn.pointed) reveal(marks)
      draw('pointed', marks)
    }
    drawn = wanted
  }

  function draw(layer: LayerName, marks: MarkGroup[], onlyInSight?: boolean) {
    overlay.fill(layer, marks, onlyInSight)
    overlay.place([layer])
    for (const root of rootsAround(controlsOf(marks), document)) {
      listenTo(root)
      root.addEventListener('keydown', closeOnEscape, { capture: true, signal: lifetime.signal })
    }
  }

  function closeOnEscape(event: Event) {
    if ((event as KeyboardEvent).key !== 'Escape') return
    remove()
    onEscape?.()
  }

  function remove() {
    lifetime.abort()
    overlay.remove()
  }

  update(firstView)
  return { update, remove }
}
