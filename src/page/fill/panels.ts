import { distance } from '../../extract/geometry.ts'
import { WIDGET_WORDS } from '../../language/lexicon.generated.ts'
import { words } from '../../language/words.ts'
import {
  closest,
  first,
  firstElementOf,
  isRendered,
  nextElementOf,
  openRootOf,
  type Root,
  rectOf,
  referenced,
} from '../capture/dom.ts'
import { isCollapsed } from '../capture/drawn.ts'
import { click, focus, hover, isNativeBox } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { isShown, linesIn, wrappersOf } from './shown.ts'
import { finishTransitions, nextFrame, redrawn } from './waiting.ts'

/** What a control has opened, as it is now: a list, a calendar, a set of counters. */
export type Panels = () => Element[]

const POPUP = '[role=listbox],[role=option],[role=menu],[role=dialog],[role=grid]'
const NEAR = 80
/** A panel that grows from nothing is placed, and then set in motion, over a few frames. */
const OPENING_FRAMES = 8

/** Visits the drawn elements from the outside in, and enters those for which `visit` says so. */
function visitDrawn(document: Document, isDrawn: (element: Element) => boolean, visit: (element: Element) => boolean) {
  const stack: (Element | null)[] = [document.documentElement]
  while (stack.length) {
    const element = stack.pop()
    if (!element) continue
    stack.push(nextElementOf(element))
    const hasBox = isRendered(element)
    if (hasBox ? isCollapsed(element) : getComputedStyle(element).display !== 'contents') continue
    if (hasBox && isDrawn(element) && !visit(element)) continue
    stack.push(firstElementOf(element), openRootOf(element)?.firstElementChild ?? null)
  }
}

/** Watches for the outermost elements that come to light from now on. */
export function watchShown(face: Element, isDrawn: (element: Element) => boolean): Panels {
  const before = new Set<Element>()
  visitDrawn(face.ownerDocument, isDrawn, (element) => !!before.add(element))
  return () => {
    const shown: Element[] = []
    visitDrawn(face.ownerDocument, isDrawn, (element) => {
      const isNew = !before.has(element) && !element.contains(face)
      // A ripple or an arrow that is drawn anew shows nothing.
      if (isNew && (element.textContent.trim() || element.matches('input,select,:has(input,select)')))
        shown.push(element)
      return !isNew
    })
    return shown
  }
}

const floats = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position)

/** A page that searches on each change draws new results meanwhile, and they may hold an option's very words. */
function mayBePanel(part: Element, drawn: Element): boolean {
  if (closest(part, POPUP) || first(part, POPUP)) return true
  const wrappers = wrappersOf(part, (it) => it.contains(drawn))
  const nearest = wrappers.slice(0, 2).map((it) => distance(rectOf(it), rectOf(drawn)))
  return [...wrappers, ...part.children].some(floats) || Math.min(...nearest) < NEAR
}

// Without animation frames a panel never ends closing, and so is not new when it is opened again.
const opened = new WeakMap<Element, Set<Element>>()

/** The panels that a control is known to have, drawn or not. */
export function knownPanels({ element }: LiveControl): Element[] {
  const named = ['aria-controls', 'aria-owns'].flatMap((it) => referenced(element, it, element.getRootNode() as Root))
  const own = element.role === 'listbox' ? [element] : []
  return [...own, ...named, ...(opened.get(element) ?? [])].filter((it) => it.isConnected)
}

export function watchPanels(live: LiveControl): Panels {
  const { element, drawn } = live
  const newlyShown = watchShown(element, isShown)
  return () => {
    const fresh = newlyShown().filter((part) => mayBePanel(part, drawn))
    // What a choice adds to the face is no panel.
    const outside = fresh.filter((part) => !drawn.contains(part) || floats(part))
    opened.set(element, new Set([...(opened.get(element) ?? []), ...outside]))
    return [...new Set([...fresh, ...knownPanels(live)])].filter(isShown)
  }
}

/** What takes the click that opens a control. A click on its innermost part reaches every listener around that. */
export function openerOf({ element, drawn }: LiveControl): HTMLElement {
  if (element.localName === 'select') return (first(drawn, '[role=combobox]') as HTMLElement | null) ?? drawn
  if (isNativeBox(element) || element.matches('button,summary,[role]')) return element
  return linesIn([element]).at(-1)?.element ?? element
}

/** Opens a control's panel, unless it is open. */
export async function openPanels(live: LiveControl): Promise<Panels> {
  const [panels, opener] = [watchPanels(live), openerOf(live)]
  const isOpen = () => linesIn(panels()).length > 0
  if (live.element.ariaExpanded === 'false' || !isOpen()) click(opener)
  focus(opener)
  await redrawn()
  for (let left = document.hidden ? 0 : OPENING_FRAMES; left && !isOpen(); left--) {
    await nextFrame()
    finishTransitions(document)
  }
  if (isOpen()) return panels
  hover(opener)
  await redrawn()
  // A box that is there only for the keyboard may not open its list.
  if (isOpen() || live.element.ariaExpanded !== 'false' || live.drawn === opener) return panels
  click(live.drawn)
  await redrawn()
  return panels
}

/** The panel around a part of it, if that lies over the page. */
export const popupAround = (part: Element | undefined, panels: Panels): Element | undefined =>
  panels().find(
    (panel) =>
      panel.contains(part ?? null) && [panel, panel.parentElement, ...panel.children].some((it) => it && floats(it)),
  )

/** Presses the Done or Apply of the popup that a choice was made in. Any other, such as a job's, is not ours to press. */
export async function confirmIn(popup: Element | undefined): Promise<void> {
  await redrawn()
  const button = linesIn(popup ? [popup] : []).findLast(
    ({ element, text }) => WIDGET_WORDS.done.includes(words(text).join(' ')) && !closest(element, '[role=option]'),
  )
  if (!button) return
  click(button.element)
  await redrawn()
}
