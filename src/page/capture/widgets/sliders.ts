import { height, overlaps, type Rect, union, width } from '../../../extract/geometry.ts'
import { isBox } from '../../../schema/control-types.ts'
import { attributeOf, contains, first, matches, rectOf, textOf } from '../dom.ts'
import { pageRectOf } from '../drawn.ts'
import { absorb, type Found, isField } from '../find-controls.ts'
import { type WidgetContext, wrappersOf } from './context.ts'

const SHORTEST_TRACK = 60

type Drawn = Found & { rect: Rect }

export const isSlider = (type: string): boolean => type === 'range' || type === 'slider'

/** A slider, or a box that one stands for. */
export const slides = ({ type, element, drawn }: Found): boolean =>
  isSlider(type) || (drawn !== undefined && drawn !== element && isBox(type) && isSliderTrack(drawn))

/** Where a slider stands now. */
export const positionOf = ({ element, native }: Found): string =>
  native ? (element as HTMLInputElement).value : (attributeOf(element, 'aria-valuenow') ?? '')

const isTrack = (rect: Rect): boolean =>
  Math.max(width(rect), height(rect)) >= SHORTEST_TRACK && Math.min(width(rect), height(rect)) >= 1

const TALLEST_SLIDER = 64
export const SLIDER_CLASS = '[class*=slider i],[class^=range i],[class*=-range],.noUi-target,.irs'

/** Whether an element is a slider that only its class and shape give away. A carousel has the class too. */
export function isSliderTrack(element: Element): boolean {
  if (!matches(element, SLIDER_CLASS) || /[^\d\s.,:]{5}|[\u4e00-\u9fff]{3}/.test(textOf(element))) return false
  const { width, height } = rectOf(element)
  const isFlat = width >= Math.max(SHORTEST_TRACK, 3 * height) && height > 0 && height <= TALLEST_SLIDER
  return isFlat && !first(element, 'img,a[href]:not([href="#"]),button')
}

/** A thumb moves with its value, so the track is what stands for it. */
function moveToTrack(thumb: Drawn, { tree }: WidgetContext): void {
  if (isTrack(thumb.rect)) return
  for (const wrapper of wrappersOf(thumb.element, tree, 4)) {
    const track = pageRectOf(rectOf(wrapper), thumb.scope)
    if (!isTrack(track)) continue
    thumb.drawn = wrapper
    thumb.rect =
      width(track) > height(track) ? union(track, { ...thumb.rect, left: track.left, right: track.right }) : track
    return
  }
}

/** Whether two boxes are the same range as two thumbs: they show what those are set to, or share an element with them alone. */
function mirror(
  boxes: Found[],
  thumbs: Found[],
  fieldsIn: (element: Element) => number,
  { tree }: WidgetContext,
): boolean {
  if (boxes.length < 2 || !boxes.every(({ type, native }) => native && isBox(type))) return false
  const shows = ({ element }: Found, at: number): boolean => {
    const shown = (element as HTMLInputElement).value.replace(/[^\d.]/g, '')
    return shown !== '' && Number(shown) === Number(positionOf(thumbs[at] as Found))
  }
  const around = wrappersOf((thumbs[0] as Found).element, tree, 4).find((wrapper) =>
    boxes.every(({ element }) => contains(wrapper, element)),
  )
  return boxes.every(shows) || (around !== undefined && fieldsIn(around) === 4)
}

/** The pair that the form sends is the range, or else the boxes. A script keeps the other pair in step. */
function keepOnePair(boxes: Found[], thumbs: Found[]): boolean {
  const [kept, followers] = thumbs[0]?.name && !boxes[0]?.name ? [thumbs, boxes] : [boxes, thumbs]
  followers.forEach((follower, at) => {
    absorb(follower)
    if (follower.native) (kept[at] as Found).carrier = follower
  })
  return kept === boxes
}

/** Puts sliders at their tracks, and makes two thumbs on one track the ends of a range. */
export function placeSliders(context: WidgetContext): void {
  const fields = context.controls.filter((control): control is Drawn => control.rect !== undefined && isField(control))
  for (const field of fields) if (isSlider(field.type)) moveToTrack(field, context)
  fields.forEach((high, at) => {
    const low = fields[at - 1]
    if (!low?.rect || !high.rect || low.thumb || !slides(low) || !slides(high) || !overlaps(low.rect, high.rect)) return
    const near = fields.slice(Math.max(0, at - 4), at + 4)
    const fieldsIn = (wrapper: Element) => near.filter(({ element }) => contains(wrapper, element)).length
    const boxes = [fields.slice(Math.max(0, at - 3), at - 1), fields.slice(at + 1, at + 3)].find((pair) =>
      mirror(pair, [low, high], fieldsIn, context),
    )
    if (boxes && keepOnePair(boxes, [low, high])) return
    const track = union(low.rect, high.rect)
    const middle = (track.left + track.right) >> 1
    Object.assign(low, { thumb: 'min', rect: { ...track, right: middle } })
    Object.assign(high, { thumb: 'max', rect: { ...track, left: middle } })
    high.labels = high.labels.filter((label) => !low.labels.includes(label))
  })
}
