import { height, overlaps, type Rect, width } from '../../extract/geometry.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import { isBox, isChoice } from '../../schema/control-types.ts'
import {
  all,
  attributeOf,
  closest,
  contains,
  countOf,
  first,
  isRendered,
  matches,
  nextElementOf,
  parentOf,
  previousElementOf,
  rectOf,
  tagOf,
  textOf,
} from './dom.ts'
import { isOnPage, isSizeable, pageRectOf, SEEN, type Sight } from './drawn.ts'
import { type Found, isField, opensPopup } from './find-controls.ts'
import { nameIn } from './names.ts'
import { type ControlCounter, controlCounter, type WidgetContext, wrappersOf } from './widgets/context.ts'
import { isBorderless, isFilled } from './widgets/paint.ts'
import { isSliderTrack, SLIDER_CLASS } from './widgets/sliders.ts'

const TALLEST_WIDGET = 90
const TALLEST_WITH_CHIPS = 240
const OPENS_LIST = '[role=combobox],[role=listbox],[aria-haspopup],[aria-expanded]'
const FILTER_BOX = 'input:not([name]):is(:not([type]),[type=text],[type=search],[type^=select])'
const NAMED_BOX = 'input[name]:not([type=hidden],[type=checkbox],[type=radio])'
const MARK_SIZE = 16
const HANDLE = ':is(div,span)[tabindex="0"]:not([role],:has(a,button))'
const MOST_BESIDE_HANDLE = 6

export interface StandIn {
  element: Element
  rect: Rect
}

type Candidates = (Element | null | undefined)[]

function onlyChildOf(element: Element): Element | null {
  const child = first(element, '*')
  return child && !nextElementOf(child) && textOf(child).trim() === textOf(element).trim() ? child : null
}

/** The widget inside wrappers that draw nothing and hold nothing else. */
function unwrapped(element: Element): Element {
  let drawn = element
  for (let at: Element | null = element; at && tagOf(at) !== 'input'; at = onlyChildOf(at)) {
    if (!isBorderless(at) || attributeOf(at, 'role')) return at
    if (getComputedStyle(drawn).display === 'contents') drawn = at
  }
  return drawn
}

/** Whether an element opens a list, shows the select's choice or prompt, or is nothing but a box to filter it. */
function showsList(element: Element, select: HTMLSelectElement): boolean {
  if (matches(element, OPENS_LIST) || first(element, OPENS_LIST)) return true
  if (select.multiple && first(element, '[data-toggle=dropdown],[data-bs-toggle=dropdown]')) return true
  const shown = nameIn(element) || nameIn(first(element, 'button') ?? element)
  const prompt = attributeOf(select, 'data-placeholder') ?? attributeOf(select, 'placeholder')
  if ([(select.selectedOptions[0] ?? select.options[0])?.text, prompt].some((text) => text && shown.includes(text)))
    return true
  // Outside the select's own wrapper, such a box is the next field.
  const isBeside = contains(parentOf(select) as Element, element) || contains(element, select)
  if (isBeside && first(element, FILTER_BOX) && (select.multiple || shown === '')) return true
  return !isBorderless(element) && new Phrase(shown).startsWith('choose')
}

const followsChip = (box: Element, before: Element | null): boolean =>
  isRendered(box, SEEN) &&
  isBorderless(box) &&
  [before, before?.lastElementChild].some((chip) => chip && isRendered(chip) && isFilled(chip))

/** "Check-in" or 入住 on its own is a picker's face, which shows the day once one is chosen. */
function asksForDay(element: Element): boolean {
  if (!matches(element, 'span,div,p') || first(element, 'label')) return false
  const phrase = new Phrase(nameIn(element))
  return phrase.key !== '' && phrase.without('journey', 'date', 'choose').length === 0 && !phrase.is('choose')
}

/** A list that takes no typing may keep its box off the page. */
const isInReach = (control: Found): boolean =>
  isRendered(control.element) &&
  (isOnPage(pageRectOf(rectOf(control.element), control.scope), control.element) ||
    matches(control.element, 'input[role=combobox]')) &&
  !isOutOfReach(control)

/** A label of no size may paint a mark outside itself, such as half a star. */
function paintedLabel(label: Element | undefined, { scope }: Found, sight: Sight): StandIn | undefined {
  if (!label || !isRendered(label, SEEN) || sight.isClipped(label)) return undefined
  const { content, position } = getComputedStyle(label, '::before')
  const rect = pageRectOf(rectOf(label), scope)
  if (content === 'none' || position !== 'absolute' || !isOnPage(rect, label)) return undefined
  return { element: label, rect: { ...rect, bottom: rect.top + MARK_SIZE } }
}

/** Finds the drawn element that stands for a native control which is not drawn itself. */
export class StandIns {
  private readonly context: WidgetContext
  private readonly fieldsIn: ControlCounter
  private readonly selectsIn: ControlCounter
  private readonly taken = new Set<Element>()

  constructor(context: WidgetContext) {
    this.context = context
    this.fieldsIn = controlCounter(context, (control) => control.native && isField(control) && !isOutOfReach(control))
    this.selectsIn = controlCounter(context, ({ type }) => type === 'select')
  }

  of(control: Found): StandIn | undefined {
    const { type } = control
    if (isChoice(type)) return this.ofChoice(control)
    if (type === 'select') return this.ofSelect(control) ?? this.underSelect(control)
    if (!isBox(type) && type !== 'range') return undefined
    return (isInReach(control) ? this.ofBox(control) : undefined) ?? this.handleOf(control) ?? this.trackOf(control)
  }

  private firstDrawn(candidates: Candidates, { scope }: Found, tallest = TALLEST_WIDGET): StandIn | undefined {
    for (const element of candidates) {
      const rect = element && this.context.sight.rectOf(element, scope)
      if (element && rect && height(rect) <= tallest) return { element, rect }
    }
    return undefined
  }

  // <input type=radio hidden><label>Manual</label>: the label, or a mark that is drawn beside it, is the radio.
  private ofChoice(control: Found): StandIn | undefined {
    const { element, scope } = control
    const laidOut = isRendered(element)
    // What is drawn around a closed menu is that menu's face.
    const menu = !laidOut && closest(element, '[role=listbox],[role=menu]')
    if (menu && !isRendered(menu)) return undefined
    const own = pageRectOf(rectOf(element), scope)
    const inPlace = laidOut && isOnPage(own, element)
    const wrappers = wrappersOf(element, this.context.tree, 1).filter(
      (parent) => (inPlace || rectOf(parent).width < 4 * MARK_SIZE) && this.fieldsIn(parent) <= 1,
    )
    const labels = control.labels.filter((label) => this.fieldsIn(label) <= 1)
    const standIn =
      this.firstDrawn([...labels, ...wrappers], control) ??
      this.clickableAfter(control) ??
      paintedLabel(labels[0], control, this.context.sight)
    if (!standIn) return undefined
    if (inPlace && isSizeable(own) && width(own) < 3 * MARK_SIZE) return { ...standIn, rect: own }
    const { rect } = standIn
    if (!control.labels.includes(standIn.element) && width(rect) < 3 * MARK_SIZE) return standIn
    const left = getComputedStyle(standIn.element).direction === 'rtl' ? rect.right - 1 : rect.left
    return { ...standIn, rect: { ...rect, left, right: left + 1 } }
  }

  // <input type=radio hidden><div><i></i>Manual</div>: a script passes the clicks on.
  private clickableAfter(control: Found): StandIn | undefined {
    const next = nextElementOf(control.element)
    const mayBeMark = next && matches(next, 'div,span,i,label') && this.fieldsIn(next) === 0
    return mayBeMark && getComputedStyle(next).cursor === 'pointer' ? this.firstDrawn([next], control) : undefined
  }

  // <select hidden></select><div role=combobox>Any</div>: a neighbour that opens a list or shows the chosen option.
  private ofSelect(control: Found): StandIn | undefined {
    const select = control.element as HTMLSelectElement
    const wrappers = wrappersOf(select, this.context.tree, 0)
    const outer = wrappers.at(-1) ?? select
    const standsFor = (element: Element | null | undefined): boolean => {
      if (!element || this.taken.has(element) || /^(select|label|form|input|option|body)$/.test(tagOf(element)))
        return false
      const holdsOthers = this.selectsIn(element) > Number(contains(element, select)) || first(element, NAMED_BOX)
      return !holdsOthers && showsList(element, select)
    }
    const before = previousElementOf(outer)
    // The widget's closed list may stand between.
    const pastList = before && !isRendered(unwrapped(before)) ? previousElementOf(before) : null
    const neighbours = [nextElementOf(outer), before, pastList].map((element) => element && unwrapped(element))
    const inHiddenPanel = wrappers.some((wrapper) => getComputedStyle(wrapper).display === 'none')
    const around = inHiddenPanel ? [] : [...wrappers, this.context.tree.parentOf(outer)]
    const tallest = select.multiple ? TALLEST_WITH_CHIPS : TALLEST_WIDGET
    // All that a stand-in holds counts as its shown value, so it must not hold the label.
    const whole = inHiddenPanel ? null : closest(select, '[role=combobox]:not(:has(label))')
    const standIn = this.firstDrawn([whole, ...neighbours, ...around].filter(standsFor), control, tallest)
    if (standIn) this.taken.add(standIn.element)
    return standIn
  }

  // A see-through select takes the clicks on the face under it, whatever that shows.
  private underSelect(control: Found): StandIn | undefined {
    const own = pageRectOf(rectOf(control.element), control.scope)
    const face =
      isInReach(control) && isSizeable(own) ? this.firstDrawn([parentOf(control.element)], control) : undefined
    return face && width(face.rect) < 2 * width(own) && this.fieldsIn(face.element) === 1 ? face : undefined
  }

  // A see-through or tiny box: in a picker, after its chips, or over the drawn text that takes its place.
  private ofBox(control: Found): StandIn | undefined {
    const { element, scope } = control
    const own = pageRectOf(rectOf(element), scope)
    const covers = (other: Element | null): boolean => {
      const rect = other && isSizeable(own) && nameIn(other) !== '' && this.context.sight.rectOf(other, scope)
      return Boolean(rect && overlaps(rect, own) && width(rect) < 2 * width(own))
    }
    const picks = opensPopup(control) || matches(element, '[readonly],[aria-describedby],[type=range],[type=date]')
    const before = previousElementOf(element)
    if (!picks && !followsChip(element, before) && !covers(nextElementOf(element)) && !covers(before)) return undefined
    const thumbsIn = (wrapper: Element) => (control.type === 'range' ? countOf(wrapper, '[type=range]') : 1)
    const wrappers = wrappersOf(element, this.context.tree, 3).filter(
      (wrapper) => this.fieldsIn(wrapper) === Math.min(2, thumbsIn(wrapper)),
    )
    return this.firstDrawn(wrappers, control, TALLEST_WITH_CHIPS)
  }

  // <span tabindex=0>Pick a day</span><input type=date hidden>: the box shows when its handle is used, or never.
  private handleOf(control: Found): StandIn | undefined {
    const [parent, before] = [parentOf(control.element), previousElementOf(control.element)]
    if (before && isOutOfReach(control) && isSliderTrack(before) && !first(before, 'input,[role=slider]'))
      return this.firstDrawn([before], control)
    if (!parent || parent.children[MOST_BESIDE_HANDLE] || !isRendered(parent)) return undefined
    // Thumbs with a role are controls themselves, and the box carries their value.
    if (first(parent, '[role=slider]')) return undefined
    // The widget may have a box of its own to type into, which is not sent.
    if (this.fieldsIn(parent) > 1 && (!control.name || countOf(parent, `select,${NAMED_BOX}`) > 1)) return undefined
    const isHandle = (element: Element): boolean =>
      element !== control.element &&
      !first(element, 'input,select,[role=slider],[role=combobox]') &&
      (matches(element, HANDLE) || isSliderTrack(element) || (this.fieldsIn(parent) === 1 && asksForDay(element)))
    return this.firstDrawn([...parent.children].filter(isHandle), control)
  }

  // <div class=slider></div><input name=min hidden><input name=max hidden>: the form sends what the slider writes there.
  private trackOf(control: Found): StandIn | undefined {
    const { element, name, owner } = control
    if (!name || !owner) return undefined
    const tracks = wrappersOf(element, this.context.tree, 3).flatMap((wrapper) => {
      const boxes = this.fieldsIn(wrapper) === 2 && !first(wrapper, '[role=slider]') ? all(wrapper, NAMED_BOX) : []
      const isPair = boxes.length === 2 && !boxes.some((box) => isRendered(box))
      return isPair ? all(wrapper, SLIDER_CLASS).filter((track) => isSliderTrack(track) && !first(track, 'input')) : []
    })
    return this.firstDrawn(tracks, control)
  }
}

/** Traps and a widget's inner inputs are taken out of the tab order. */
export const isOutOfReach = ({ element }: Found): boolean => attributeOf(element, 'tabindex') === '-1'
