import { gapX, gapY, type Rect, width } from '../../../extract/geometry.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isChoice, isTextBox } from '../../../schema/control-types.ts'
import { attributeOf, contains } from '../dom.ts'
import { absorb, type Found, isField, newFound } from '../find-controls.ts'
import { nameIn } from '../names.ts'
import { isOutOfReach } from '../stand-ins.ts'
import { controlCounter, type WidgetContext, wrappersOf } from './context.ts'

// A week's row breaks one of these runs at most.
const DAYS_OF_A_MONTH = /10111213|14151617/
const SHORTEST_FILTERED_LIST = 4
const WIDEST_FACET = 400
const GAP_WITHOUT_CAPTION = 28

export const isNamelessField = (control: Found): boolean =>
  !control.name && control.native && control.drawn !== undefined && isField(control)

/** A facet has a caption, a box that narrows its list, and the list right under that. */
function filtersList(fields: Found[], at: number, { tree }: WidgetContext): boolean {
  const { element, owner, rect } = fields[at] as Found & { rect: Rect }
  const list = fields.slice(at + 1, at + 1 + SHORTEST_FILTERED_LIST)
  const [top, next] = list
  if (!top?.rect || width(rect) > WIDEST_FACET) return false
  const isList =
    top.type === 'select'
      ? (top.element as HTMLSelectElement).size >= SHORTEST_FILTERED_LIST &&
        new Phrase(attributeOf(element, 'placeholder') ?? '').has('search')
      : list.filter(({ type }) => isChoice(type)).length === SHORTEST_FILTERED_LIST &&
        next?.rect &&
        gapY(top.rect, next.rect) >= -2
  if (!isList || top.rect.top < rect.bottom || gapX(rect, top.rect) > 20) return false
  // The box may have a <form> of its own.
  const own = owner && !contains(owner, top.element) ? owner : element
  const facet = wrappersOf(own, tree, 6).find((wrapper) => contains(wrapper, top.element))
  const before = fields[at - 1]
  return (
    facet !== undefined && gapY(rect, top.rect) < GAP_WITHOUT_CAPTION && !(before && contains(facet, before.element))
  )
}

/**
 * Absorbs the controls that steer a picker, such as a calendar's month and year. They are never sent, so have no name.
 * Returns the open calendars.
 */
export function absorbPickerControls(context: WidgetContext): Found[] {
  const fields = context.controls.filter((control) => control.drawn && isField(control))
  const maySteer = (control: Found): boolean =>
    (control.type === 'select' || control.type === 'number') &&
    control.drawn === control.element &&
    isNamelessField(control)
  const othersIn = controlCounter({ ...context, controls: fields }, (control) => !maySteer(control))
  const calendars = new Map<Element, boolean>()
  const isCalendar = (element: Element): boolean => {
    const verdict =
      calendars.get(element) ?? (othersIn(element) === 0 && DAYS_OF_A_MONTH.test(nameIn(element).replaceAll(' ', '')))
    calendars.set(element, verdict)
    return verdict
  }
  const open = new Map<Element, Found>()
  const steering = fields.filter((control, at) => {
    if (!maySteer(control))
      return isTextBox(control.type) && isNamelessField(control) && filtersList(fields, at, context)
    const calendar = wrappersOf(control.element, context.tree, 6).find(isCalendar)
    if (calendar) open.set(calendar, absorb(newFound(calendar, control.scope, 'calendar')))
    return calendar !== undefined || isOutOfReach(control)
  })
  steering.forEach(absorb)
  return [...open.values()]
}
