import { height, type Rect, width } from '../../extract/geometry.ts'
import { isBox, isButton, isChoice } from '../../schema/control-types.ts'
import { headsSection } from './buttons.ts'
import { attributeOf, tagOf } from './dom.ts'
import type { Found } from './find-controls.ts'
import { absorbRows } from './rows/absorb-rows.ts'
import { isOutOfReach, StandIns } from './stand-ins.ts'
import { findFilterChips } from './widgets/chips.ts'
import type { WidgetContext } from './widgets/context.ts'
import { absorbFoldBoxes, placeFoldedFacets } from './widgets/folds.ts'
import { frameBoxes } from './widgets/frames.ts'
import { adoptHosts } from './widgets/hosts.ts'
import { absorbParts } from './widgets/parts.ts'
import { absorbPickerControls, isNamelessField } from './widgets/picker-controls.ts'
import { placeSliders, slides } from './widgets/sliders.ts'

const SMALLEST_BOX = 9
const FAR_RIGHT = 5000

/** A box that has a size and is not see-through, and yet is not meant for a person. */
function isDecoy(control: Found, rect: Rect): boolean {
  if (!control.native || !isBox(control.type)) return false
  // Its border and padding give an input of no width a few pixels.
  if (Math.min(width(rect), height(rect)) < SMALLEST_BOX) return true
  if (!isOutOfReach(control)) return false
  const { clip, clipPath, zIndex } = getComputedStyle(control.element)
  const covered = clip !== 'auto' || clipPath !== 'none' || Number(zIndex) < 0
  return covered || rect.left > FAR_RIGHT || attributeOf(control.element, 'aria-hidden') === 'true'
}

// <label for=b>Colour</label><button id=b type=button>Any</button> opens a list of its own making.
const isLabelledOpener = ({ type, element, labels }: Found): boolean =>
  type === 'button' &&
  tagOf(element) === 'button' &&
  labels.some((label) => tagOf(label) === 'label' && attributeOf(label, 'for'))

/**
 * Decides which controls are drawn, and leaves one control for each widget. Chips, open calendars and the rows of
 * records are added as absorbed controls, which keeps their texts out of the snapshot.
 */
export function seeControls(context: WidgetContext): void {
  const { controls, byElement, sight } = context
  let standIns: StandIns | undefined
  controls.forEach((control) => {
    if (isLabelledOpener(control)) Object.assign(control, { type: 'combobox', native: false })
    const { element, scope, native, type } = control
    // A button outside any form matters only if a field turns out to be near it.
    if (type === 'hidden' || (isButton(type) && (!control.owner || headsSection(control)))) return
    const rect = sight.rectOf(element, scope)
    if (rect && !isDecoy(control, rect)) {
      control.drawn = element
      control.rect = rect
    } else if (native) {
      standIns ??= new StandIns(context)
      const standIn = standIns.of(control)
      control.drawn = standIn?.element
      control.rect = standIn?.rect
    }
  })
  const rows = controls.some(({ type }) => isChoice(type)) ? absorbRows(context) : []
  absorbParts(context)
  const mayFold = controls.some(({ type, element, drawn }) => isChoice(type) && drawn !== element)
  if (mayFold) absorbFoldBoxes(context)
  const captions = mayFold ? placeFoldedFacets(context) : []
  // Most pages need few of these steps, and code costs most the first time that it runs.
  const calendars = controls.some(isNamelessField) ? absorbPickerControls(context) : []
  if (controls.some(slides)) placeSliders(context)
  const chips = frameBoxes(context).concat(findFilterChips(context))
  if (controls.some(({ scope }) => scope.outer)) adoptHosts(context)
  for (const part of calendars.concat(chips, rows, captions)) {
    controls.push(part)
    byElement.set(part.element, part)
  }
}
