import { overlaps } from '../../../extract/geometry.ts'
import type { SnapshotControl, SnapshotText } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { readsAsPrompt } from '../../../language/cues/prompts.ts'
import type { Capture } from '../captured.ts'
import type { Run } from '../text-runs.ts'

const NEIGHBOURS = [-1, 1, -2, 2, -3, 3]

/** A widget draws its value as ordinary text. Like the text in a box, that is kept only when it is a prompt. */
export function dropShownValues({ snapshot, controls, runs }: Capture): void {
  const positions = new Map(controls.map((control, at) => [control, at]))
  const covered = new Map<number, SnapshotControl>()
  for (const control of snapshot.controls) {
    if (
      control.placed &&
      (control.popup || (control.widget && control.type !== 'radio' && control.type !== 'checkbox'))
    ) {
      covered.set(control.placed.order, control)
    }
  }
  const widgetOf = (text: SnapshotText, { context }: Run): SnapshotControl | undefined => {
    if (context.shownBy) return snapshot.controls[positions.get(context.shownBy) ?? -1]
    if (covered.size === 0) return undefined
    return NEIGHBOURS.map((step) => covered.get(text.order + step)).find(
      (near) => near?.placed && overlaps(near.placed.box, text.box),
    )
  }
  for (const [at, text] of snapshot.texts.entries()) {
    const run = runs[at] as Run
    const widget = widgetOf(text, run)
    if (!widget || (text.tag === 'label' && !run.context.shownBy) || text.tag === 'legend') continue
    const phrase = new Phrase(text.text)
    const isOption = widget.options?.some((option) => option.text === text.text)
    const prompts = readsAsPrompt(phrase) || phrase.startsWith('choose') || phrase.startsWith('any')
    if (!isOption && prompts) widget.prompt ||= text.text
    // aria-labelledby often lists the shown value after the label.
    if (widget.declaredName !== text.text || !prompts)
      widget.declaredName = widget.declaredName.replace(text.text, '').trim()
    text.text = ''
  }
}
