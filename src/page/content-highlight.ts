import { runtime } from './content-chrome.ts'
import { type CorrectedForms, ESCAPE_MESSAGE, TOGGLES_OFF, type Toggles } from './content-protocol.ts'
import { correctedReading } from './corrected-reading.ts'
import type { HighlightView } from './highlight/marks.ts'
import { type Highlight, showHighlight } from './highlight/show-highlight.ts'
import { trackReading } from './highlight/tracking/track-reading.ts'
import type { Reading } from './reading.ts'

type View = HighlightView & Toggles

interface Shown extends Highlight {
  reading: Reading
  view: View
}

declare global {
  /** The highlight on this page, for the next run of the content script to take over. */
  var formlensShown: Shown | undefined
}

/** Keeps at most one highlight on the page, and none while it has nothing to draw. */
export class ContentHighlight {
  /** What the next `draw` shows. */
  reading?: Reading
  private extracted?: Reading

  constructor(private readonly onEscape: () => void) {}

  get toggles(): Toggles {
    const { attributes, layout } = globalThis.formlensShown?.view ?? TOGGLES_OFF
    return { attributes, layout }
  }

  read(reading: Reading): void {
    this.reading = this.extracted = trackReading(reading, document)
  }

  correct(forms: CorrectedForms): void {
    this.reading = this.extracted && correctedReading(this.extracted, forms)
  }

  draw(view: View): void {
    const { reading } = this
    const wanted = view.attributes || view.layout || view.pointed
    if (!wanted || globalThis.formlensShown?.reading !== reading) globalThis.formlensShown?.remove()
    if (!wanted || !reading) return
    globalThis.formlensShown ??= this.show(reading, view)
    globalThis.formlensShown.view = view
    globalThis.formlensShown.update(view)
  }

  stopPointing(): void {
    const shown = globalThis.formlensShown
    if (shown?.reading === this.reading && shown?.view.pointed) this.draw({ ...shown.view, pointed: null })
  }

  private show(reading: Reading, view: View): Shown {
    const highlight = showHighlight(reading, document, view, () => {
      remove()
      this.onEscape()
      runtime.sendMessage(ESCAPE_MESSAGE)
    })
    function hearOtherFrames(message: unknown) {
      if (message === ESCAPE_MESSAGE) remove()
    }
    function remove() {
      globalThis.formlensShown = undefined
      highlight.remove()
      runtime.onMessage.removeListener(hearOtherFrames)
    }
    runtime.onMessage.addListener(hearOtherFrames)
    return { reading, view, update: highlight.update, remove }
  }
}
