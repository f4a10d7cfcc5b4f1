import { isChoice, isList } from '../../../extract/control-types.ts'
import { gapX, gapY, overlaps } from '../../../extract/geometry.ts'
import type { Placed, SnapshotControl, SnapshotText } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { readsAsPrompt } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'
import type { Capture } from '../captured.ts'
import { attributeOf, contains, textOf } from '../dom.ts'
import { type Found, takesTyping } from '../find-controls.ts'
import type { Run } from '../text-runs.ts'
import { isFaint } from '../widgets/paint.ts'
import { isSlider, positionOf } from '../widgets/sliders.ts'

const NEIGHBOURS = [-1, 1, -2, 2, -3, 3, -4, 4]
const SLIDER_REACH = 60

interface Shown {
  text: SnapshotText
  run: Run
}

/** A floating label lies over its box too. In a <label> around the whole widget it is the first text. */
function isLabel({ text, run }: Shown, { element, labels }: Found): boolean {
  if (run.context.shownBy) return false
  const around = labels.find((label) => contains(label, element))
  if (around && contains(around, run.context.parent)) return textOf(around).trim().startsWith(text.text)
  return text.tag === 'label' || text.tag === 'legend' || text.names.length > 0
}

function isPlaceholder({ text, run }: Shown, widget: SnapshotControl, control: Found): boolean {
  if (widget.options?.some((option) => option.text === text.text)) return false
  const phrase = new Phrase(text.text)
  // Libraries fade the value too while the list is open.
  const resting = !widget.disabled && attributeOf(control.element, 'aria-expanded') !== 'true'
  if ((resting || (widget.options?.length && !widget.incomplete)) && isFaint(run.context.parent)) return true
  if (takesTyping(control)) return readsAsPrompt(phrase) && !/^[a-z]/.test(text.text)
  const code = nameWords(`${widget.name ?? ''} ${widget.htmlId}`).join('')
  return (
    readsAsPrompt(phrase) ||
    phrase.startsWith('choose') ||
    phrase.startsWith('any') ||
    (phrase.key.length > 2 && code.includes(phrase.key))
  )
}

/** "Price: $120 – $300" is "Price". */
function withoutPosition(text: string, position: number): string {
  const left = text.replace(/\d[\d,]*(\.\d+)?/g, (number) =>
    Number(number.replaceAll(',', '')) === position ? '' : number,
  )
  return left === text ? text : left.replace(/([^\s\d$€£¥:：–—~-])[\s$€£¥:：–—~-]+$/, '$1').trim()
}

/**
 * A widget draws its value as ordinary text. Like the text in a box, that is kept only when it is a prompt.
 * Returns what was shown by the widgets that take typing.
 */
export function dropShownValues({ snapshot, controls, runs }: Capture): string[] {
  const typed: string[] = []
  let shownAt: Map<number, Shown> | undefined
  const all = (): Shown[] => snapshot.texts.map((text, at) => ({ text, run: runs[at] as Run }))
  const around = ({ order }: Placed): Shown[] => {
    shownAt ??= new Map(all().map((shown) => [shown.text.order, shown]))
    return NEIGHBOURS.flatMap((step) => shownAt?.get(order + step) ?? [])
  }

  snapshot.controls.forEach((widget, at) => {
    const control = controls[at] as Found
    const { type, placed } = widget
    if (!placed) return
    if (isSlider(type)) {
      const position = Number(positionOf(control) || Number.NaN)
      for (const key of ['declaredName', 'ariaLabel', 'title'] as const)
        widget[key] = withoutPosition(widget[key], position)
      for (const { text } of around(placed))
        if (Math.max(gapY(text.box, placed.box), gapX(text.box, placed.box) / 4) < SLIDER_REACH)
          text.text = withoutPosition(text.text, position)
    } else if (type === 'switch' && control.labels.length) {
      // "On" and "Off", drawn in the switch itself
      for (const { text, run } of around(placed)) if (contains(control.element, run.context.parent)) text.text = ''
    } else if (!isChoice(type) && (widget.popup || widget.widget || (isList(type) && !widget.native))) {
      for (const shown of around(placed)) {
        const { text, run } = shown
        const within = run.context.shownBy ? run.context.shownBy === control : overlaps(placed.box, text.box)
        if (!within || !text.text || isLabel(shown, control)) continue
        const prompts = isPlaceholder(shown, widget, control)
        if (prompts) widget.prompt ||= text.text
        else if (takesTyping(control)) typed.push(text.text)
        // A name often has the shown value after the label.
        for (const key of ['declaredName', 'ariaLabel', 'title'] as const)
          if (widget[key] !== text.text || !prompts)
            widget[key] = widget[key].replace(text.text, '').replace(/[\s,:：]+$/, '')
        text.text = ''
      }
    }
  })
  return typed
}
