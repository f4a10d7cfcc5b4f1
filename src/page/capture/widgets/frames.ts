import { height, width } from '../../../extract/geometry.ts'
import { isTextBox } from '../../../schema/control-types.ts'
import { attributeOf, contains } from '../dom.ts'
import { absorb, type Found, isField, opensPopup } from '../find-controls.ts'
import { isOutOfReach } from '../stand-ins.ts'
import { chipsIn } from './chips.ts'
import { controlCounter, type WidgetContext, wrappersOf } from './context.ts'
import { drawsEdge, isBorderless } from './paint.ts'

const NARROWEST_BOX = 40
const TALLEST_FRAME = 240

/**
 * Libraries draw a box with an outer element, and put a bare input in it beside chips and buttons. That frame stands
 * for an input which is too small to be seen as the box, or which chips push about. Returns the chips.
 */
export function frameBoxes(context: WidgetContext): Found[] {
  const { controls, sight, tree } = context
  const fieldsIn = controlCounter(context, (control) => control.drawn && isField(control))
  const found: Found[] = []
  controls.forEach((control, at) => {
    const { element, type, drawn, rect, scope } = control
    if (!rect || !isTextBox(type) || (drawn === element && !isBorderless(element))) return
    const frame = wrappersOf(element, tree, 5).find(
      (wrapper) => fieldsIn(wrapper) === 1 && (attributeOf(wrapper, 'role') === 'combobox' || drawsEdge(wrapper)),
    )
    const outline = frame && sight.rectOf(frame, scope)
    if (!frame || !outline || height(outline) > TALLEST_FRAME) return
    for (const next of controls.slice(at + 1, at + 3))
      if (next.type === 'button' && isOutOfReach(next) && contains(frame, next.element)) absorb(next)
    const chips = chipsIn(frame, control)
    if (chips.length || drawn !== element || (width(rect) < NARROWEST_BOX && opensPopup(control)))
      Object.assign(control, { drawn: frame, rect: outline })
    for (const chip of chips) found.push(chip)
  })
  return found
}
