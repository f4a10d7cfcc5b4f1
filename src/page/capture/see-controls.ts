import { height, width } from '../../extract/geometry.ts'
import type { Box } from '../../extract/snapshot.ts'
import { isBox, isButton, isChoice } from '../../schema/control-types.ts'
import { headsSection } from './buttons.ts'
import { attributeOf, tagOf } from './dom.ts'
import type { Found } from './find-controls.ts'
import { absorbRows } from './rows/absorb-rows.ts'
import { isOutOfReach, StandIns } from './stand-ins.ts'
import { findFilterChips } from './widgets/chips.ts'
import { absorbFoldBoxes, placeFoldedFacets } from './widgets/folds.ts'
import { frameBoxes } from './widgets/frames.ts'
import { adoptHosts } from './widgets/hosts.ts'
import { absorbParts } from './widgets/parts.ts'
import { absorbPickerControls, isNamelessField } from './widgets/picker-controls.ts'
import { isSlider, placeSliders } from './widgets/sliders.ts'
import type { Stage } from './widgets/stage.ts'

const SMALLEST_BOX = 9
const FAR_RIGHT = 5000

/** A box that has a size and is not see-through, and yet is not meant for a person. */
function isDecoy(control: Found, box: Box): boolean {
  if (!control.native || !isBox(control.type)) return false
  // Its border and padding give an input of no width a few pixels.
  if (Math.min(width(box), height(box)) < SMALLEST_BOX) return true
  if (!isOutOfReach(control)) return false
  const { clip, clipPath, zIndex } = getComputedStyle(control.element)
  const covered = clip !== 'auto' || clipPath !== 'none' || Number(zIndex) < 0
  return covered || box.left > FAR_RIGHT || attributeOf(control.element, 'aria-hidden') === 'true'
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
export function seeControls(stage: Stage): void {
  const { controls, byElement, sight } = stage
  let standIns: StandIns | undefined
  controls.forEach((control) => {
    if (isLabelledOpener(control)) Object.assign(control, { type: 'combobox', native: false })
    const { element, scope, native, type } = control
    // A button outside any form matters only if a field turns out to be near it.
    if (type === 'hidden' || (isButton(type) && (!control.owner || headsSection(control)))) return
    const box = sight.boxOf(element, scope)
    if (box && !isDecoy(control, box)) {
      control.drawn = element
      control.box = box
    } else if (native) {
      standIns ??= new StandIns(stage)
      const standIn = standIns.of(control)
      control.drawn = standIn?.element
      control.box = standIn?.box
    }
  })
  const rows = controls.some(({ type }) => isChoice(type)) ? absorbRows(stage) : []
  absorbParts(stage)
  const mayFold = controls.some(({ type, element, drawn }) => isChoice(type) && drawn !== element)
  if (mayFold) absorbFoldBoxes(stage)
  const captions = mayFold ? placeFoldedFacets(stage) : []
  // Most pages need few of these steps, and code costs most the first time that it runs.
  const calendars = controls.some(isNamelessField) ? absorbPickerControls(stage) : []
  if (controls.some(({ type }) => isSlider(type))) placeSliders(stage)
  const chips = frameBoxes(stage).concat(findFilterChips(stage))
  if (controls.some(({ scope }) => scope.outer)) adoptHosts(stage)
  for (const part of calendars.concat(chips, rows, captions)) {
    controls.push(part)
    byElement.set(part.element, part)
  }
}
