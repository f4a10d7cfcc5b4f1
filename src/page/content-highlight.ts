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
  /** The forms that the user took for search forms. */
  chosen: number[]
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
  private chosen: number[] = []

  constructor(private readonly onEscape: () => void) {}

  get toggles(): Toggles {
    const { attributes, layout } = globalThis.formlensShown?.view ?? TOGGLES_OFF
    return { attributes, layout }
  }

  /** Where the forms that the user chose for the highlight that is on stand in a fresh reading. */
  formsStillChosen(read: () => Reading): number[] {
    const shown = globalThis.formlensShown
    if (!shown?.chosen.length) return []
    const elementsOf = ({ schema, drawnElementOf }: Reading, form: number) =>
      schema.forms[form]?.controls.flatMap(({ id }) => drawnElementOf(id) ?? []) ?? []
    const chosen = new Set(shown.chosen.flatMap((form) => elementsOf(shown.reading, form)))
    const fresh = read()
    return [...fresh.schema.forms.keys()].filter((form) => elementsOf(fresh, form).some((it) => chosen.has(it)))
  }

  read(reading: Reading, chosen: number[]): void {
    this.chosen = chosen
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
    return { reading, view, chosen: this.chosen, update: highlight.update, remove }
  }
}
