import { gapX, gapY, overlaps } from '../../../extract/geometry.ts'
import type { Placed, SnapshotControl, SnapshotText } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { readsAsPrompt } from '../../../language/cues/prompts.ts'
import { CURRENCY_SIGNS } from '../../../language/values/signs.ts'
import { isChoice, isList } from '../../../schema/control-types.ts'
import type { Capture } from '../captured.ts'
import { attributeOf, contains, matches, textOf } from '../dom.ts'
import { type Found, isReplaced, takesTyping } from '../find-controls.ts'
import type { Run } from '../text-runs.ts'
import { isFaint } from '../widgets/paint.ts'
import { isSlider, positionOf } from '../widgets/sliders.ts'
import { showsOwnName } from './face-text.ts'

const LEFT_OVER_SIGNS = new RegExp(`([^\\s\\d${CURRENCY_SIGNS}:：–—~-])[\\s${CURRENCY_SIGNS}:：–—~-]+$`)
const NEIGHBOURS = 8
const NAMES = ['declaredName', 'ariaLabel', 'title'] as const
const MARKED_PLACEHOLDER = '[class*=placeholder i],[data-placeholder]'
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
  if (matches(run.context.parent, MARKED_PLACEHOLDER) || text.text === widget.ariaLabel) return true
  const options = widget.options?.map((option) => option.text) ?? []
  return phrase.is('any') || showsOwnName(phrase, options, `${widget.name ?? ''} ${widget.htmlId}`)
}

/** "Price: $120 – $300" is "Price". */
function withoutPosition(text: string, position: number): string {
  const left = text.replace(/(\d[\d,]*(?:\.\d+)?)(\s*[^\s\d]+$)?/g, (whole, number: string, end = '') =>
    Number(number.replaceAll(',', '')) !== position ? whole : new Phrase(end).is('unit') ? '' : end,
  )
  return left === text ? text : left.replace(LEFT_OVER_SIGNS, '$1').trim()
}

function dropPosition(slider: SnapshotControl, control: Found, near: Shown[]): void {
  const { rect } = slider.placed as Placed
  const position = Number(positionOf(control) || Number.NaN)
  for (const key of NAMES) slider[key] = withoutPosition(slider[key], position)
  for (const { text } of near) {
    const distance = Math.max(gapY(text.rect, rect), gapX(text.rect, rect) / 4)
    if (distance < SLIDER_REACH) text.text = withoutPosition(text.text, position)
  }
}

/** Returns the values that it dropped. */
function dropValues(widget: SnapshotControl, control: Found, near: Shown[]): string[] {
  const { rect } = widget.placed as Placed
  const within = near.filter(({ text, run: { context } }) =>
    context.shownBy ? context.shownBy === control : text.text !== '' && overlaps(rect, text.rect),
  )
  const values: string[] = []
  for (const shown of within.filter((shown) => !isLabel(shown, control))) {
    const { text } = shown.text
    const prompts = isPlaceholder(shown, widget, control)
    if (prompts) widget.prompt ||= text
    else values.push(text)
    // A name often has the shown value after the label.
    for (const key of NAMES) {
      const at = widget[key].lastIndexOf(text)
      if (!prompts && at >= 0) widget[key] = widget[key].slice(0, at).replace(/[\s,:：]+$/, '')
    }
    shown.text.text = ''
  }
  return values
}

/**
 * A widget draws its value as ordinary text. Like the text in a box, that is kept only when it is a prompt.
 * Returns what was shown by the widgets that take typing.
 */
export function dropShownValues({ snapshot, controls, runs }: Capture): string[] {
  let shownAt: Map<number, Shown> | undefined
  const around = ({ order }: Placed): Shown[] => {
    shownAt ??= new Map(snapshot.texts.map((text, at) => [text.order, { text, run: runs[at] as Run }]))
    const orders = Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, at) => order - NEIGHBOURS + at)
    return orders.flatMap((at) => shownAt?.get(at) ?? [])
  }
  const typed: string[] = []
  snapshot.controls.forEach((widget, at) => {
    const control = controls[at] as Found
    const { type, placed } = widget
    if (!placed) return
    if (isSlider(type)) dropPosition(widget, control, around(placed))
    else if (type === 'switch' && control.labels.length) {
      // "On" and "Off", drawn in the switch itself
      for (const { text, run } of around(placed)) if (contains(control.element, run.context.parent)) text.text = ''
    } else if (!isChoice(type) && (widget.popup || widget.widget || (isList(type) && !widget.native))) {
      const values = dropValues(widget, control, around(placed))
      // A handle words its box's value, or the lack of one, in the site's own way.
      if (takesTyping(control) && (!isReplaced(control) || (control.element as HTMLInputElement).value))
        typed.push(...values)
    } else if (widget.placeholder) {
      // A library may draw the placeholder itself, over the box.
      for (const shown of around(placed))
        if (
          shown.text.text === widget.placeholder &&
          overlaps(placed.rect, shown.text.rect) &&
          !isLabel(shown, control)
        )
          shown.text.text = ''
    }
  })
  return typed
}
