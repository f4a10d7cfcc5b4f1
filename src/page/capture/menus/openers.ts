import { height, type Rect, width } from '../../../extract/geometry.ts'
import {
  all,
  attributeOf,
  byId,
  closest,
  contains,
  first,
  matches,
  nextElementOf,
  parentOf,
  referenced,
  textOf,
} from '../dom.ts'
import { leadsAway } from '../filters/addresses.ts'
import { isField } from '../find-controls.ts'
import type { Scope } from '../scopes.ts'
import { controlCounter, type WidgetContext } from '../widgets/context.ts'
import { faceOf, isPointed, isShut, OPENER, panelAround, TALLEST_FACE, textsIn, wordsIn } from '../widgets/faces.ts'
import { isSliderTrack, SLIDER_CLASS } from '../widgets/sliders.ts'

/** What may be a closed menu, a picker or a slider. */
export interface Opener {
  face: Element
  scope: Scope
  rect: Rect
  texts: Text[]
  /** What it would show, if that is in the page. */
  panel: Element | undefined
  slides: boolean
}

const SECOND_ITEM = ':is(li,a,dd,label,button,[data-value],[role^=menuitem]):nth-of-type(2)'
// Without first letters, to match both date-picker and DatePicker: a match that ignores case takes three times as long.
const NAMED_SO = 'elect rop ick sort Sort date Date alendar guest Guest assenger rrow aret hevron -down -Down'.split(
  ' ',
)
const CLASSED = `[class]:is([class*=${NAMED_SO.join('],[class*=')}])`
const NO_MENUS =
  'footer,[role=contentinfo],[role=tab],[role=tree],[role=listbox],thead,[open]>summary,:is(button,a,[role=button])[aria-expanded=true]:not([aria-haspopup])'
export const ARROW = /[▾▿▼▽⌄⌵˅∨﹀⏷]\s*$/
const MOST_SEEDS = 600
const MOST_OPENERS = 80
const MOST_TEXTS = 8
const LONGEST = 64
const WIDEST = 1300
const NEAR = 5

/** Filters stand before the results or just after them, so of a huge page the middle is passed over. */
function seedsIn({ root }: Scope, selector: string): Element[] {
  const seeds = all(root, selector)
  seeds.splice(MOST_SEEDS, Math.max(0, seeds.length - MOST_SEEDS - 100))
  return seeds
}

/** The element that an opener names, or else the undrawn one in or after it. */
export function panelOf(face: Element, { root }: Scope, { sight }: Pick<WidgetContext, 'sight'>): Element | undefined {
  const target = ['data-bs-target', 'data-target', 'popovertarget', 'href']
    .map((name) => attributeOf(face, name))
    .find(Boolean)
  const named = referenced(face, 'aria-controls', root)[0] ?? (target && byId(root, target.replace('#', '')))
  if (named) return named
  const wrapper = !nextElementOf(face) && parentOf(face)?.childElementCount === 1 ? parentOf(face) : null
  return [face.lastElementChild, nextElementOf(wrapper ?? face)].find(
    (part): part is Element =>
      !!part && !matches(part, 'svg,i,select') && first(part, '*') !== null && isShut(part, sight),
  )
}

/** The whole of what takes the click, of which a hint may name just the arrow. */
function pressedWith(part: Element): Element | undefined {
  let face = closest(part, 'button,a,[role=button]') ?? (isPointed(part) ? part : undefined)
  if (face && !matches(face, 'button,a'))
    for (
      let outer = parentOf(face), left = NEAR;
      outer && left > 0 && isPointed(outer);
      outer = parentOf(outer), left--
    )
      face = outer
  // A select's placeholder may be laid over it.
  if (face && matches(face, 'div[tabindex]') && !textOf(face).trim()) face = parentOf(face) ?? undefined
  return face && !leadsAway(attributeOf(face, 'href')) ? face : undefined
}

/** A button that shows more than one plain text: Price ▾, or Guests over 2 adults. */
function hasArrowOrValue(button: Element): boolean {
  const text = textOf(button).trim()
  const last = all(button, '*').at(-1)
  const endsInIcon =
    last && !textOf(last) && !last.nextSibling?.textContent?.trim() && !nextElementOf(closest(last, 'svg') ?? last)
  return (
    text !== '' && (ARROW.test(text) || !!endsInIcon || (!!last && textOf(last).trim() !== text && textOf(last) !== ''))
  )
}

/** Proposes them by three signs: a list that is not drawn, an attribute that says so, and a class or a button's arrow. */
export function findOpeners(scopes: Scope[], context: WidgetContext): Opener[] {
  const { sight, controls } = context
  const openers: Opener[] = []
  const fieldsIn = controlCounter(context, (control) => control.rect && isField(control))
  const taken = new Set(
    controls.flatMap((control) => (control.absorbed ? control.element : (isField(control) && control.drawn) || [])),
  )
  const holdsTaken = new Set([...taken].slice(0, MOST_SEEDS).map(parentOf))
  const asked = new Set<Element>()
  const copies = new Map<string, number>()

  function propose(face: Element | undefined, scope: Scope, panel?: Element, slides = false): void {
    if (!face || asked.has(face) || openers.length === MOST_OPENERS) return
    asked.add(face)
    const rect = sight.rectOf(face, scope)
    if (!rect || height(rect) > TALLEST_FACE || width(rect) > WIDEST || holdsTaken.has(face) || fieldsIn(face)) return
    for (let at: Element | null = face, left = NEAR; at && left > 0; at = parentOf(at), left--)
      if (taken.has(at)) return
    const texts = slides ? [] : textsIn(face, sight)
    const words = wordsIn(texts)
    if (!slides && (!words || words.length > LONGEST || texts.length > MOST_TEXTS)) return
    // Each record of a list has the same menu.
    const copy = (copies.get(words) ?? 0) + 1
    if (!slides) copies.set(words, copy)
    if (
      copy > 4 ||
      closest(face, NO_MENUS) ||
      openers.some((other) => contains(other.face, face) || contains(face, other.face))
    )
      return
    panel ??= slides ? undefined : panelOf(face, scope, context)
    if (!panel || isShut(panel, sight) || matches(panel, '[role=menu]'))
      openers.push({ face, scope, rect, texts, panel, slides })
  }

  for (const scope of scopes) {
    for (const face of seedsIn(scope, OPENER))
      if (!matches(face, 'ul,input,[aria-expanded=true]:not([aria-haspopup])')) {
        const inner = first(face, OPENER)
        propose(inner && !isShut(inner, sight) ? inner : face, scope)
      }
    let panel: Element | undefined
    for (const item of seedsIn(scope, SECOND_ITEM)) {
      if (panel && contains(panel, item)) continue
      panel = panelAround(parentOf(item) as Element, sight)
      if (panel) propose(faceOf(panel, sight), scope, panel)
    }
    for (const part of seedsIn(scope, `button,[role=button],${CLASSED}`)) {
      if (matches(part, CLASSED) || hasArrowOrValue(part)) propose(pressedWith(part), scope)
    }
    for (const track of seedsIn(scope, SLIDER_CLASS)) if (isSliderTrack(track)) propose(track, scope, undefined, true)
  }
  return openers
}
