import { height, overlaps, type Rect, union, width } from '../../../extract/geometry.ts'
import { isBox } from '../../../schema/control-types.ts'
import { attributeOf, first, matches, rectOf, textOf } from '../dom.ts'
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

/** Whether two boxes show what two thumbs are set to, and so are the same range. */
const mirror = (boxes: Found[], thumbs: Found[]): boolean =>
  boxes.length === 2 &&
  boxes.every(({ type, native, element }, at) => {
    const shown = native && isBox(type) && (element as HTMLInputElement).value.replace(/[^\d.]/g, '')
    return shown && Number(shown) === Number(positionOf(thumbs[at] as Found))
  })

/** Puts sliders at their tracks, and makes two thumbs on one track the ends of a range. */
export function placeSliders(context: WidgetContext): void {
  const fields = context.controls.filter((control): control is Drawn => control.rect !== undefined && isField(control))
  for (const field of fields) if (isSlider(field.type)) moveToTrack(field, context)
  fields.forEach((high, at) => {
    const low = fields[at - 1]
    if (!low?.rect || low.thumb || !slides(low) || !slides(high) || !overlaps(low.rect, high.rect)) return
    const beside = [fields.slice(Math.max(0, at - 3), at - 1), fields.slice(at + 1, at + 3)]
    if (!low.name && beside.some((boxes) => mirror(boxes, [low, high]))) {
      ;[low, high].forEach(absorb)
      return
    }
    const track = union(low.rect, high.rect)
    const middle = (track.left + track.right) >> 1
    Object.assign(low, { thumb: 'min', rect: { ...track, right: middle } })
    Object.assign(high, { thumb: 'max', rect: { ...track, left: middle } })
    high.labels = high.labels.filter((label) => !low.labels.includes(label))
  })
}
