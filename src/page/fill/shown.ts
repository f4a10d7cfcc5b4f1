import { all, attributeOf, closest, first, isRendered, matches, parentOf, rectOf, tidy } from '../capture/dom.ts'

/** A text as a person takes it in: one option, one day, one chip. */
export interface Line {
  element: HTMLElement
  text: string
}

export const LINK = 'a[href]:not([href=""],[href="#"],[href^="javascript:" i])'
const ITEM = '[role=option],[role^=menuitem],li,a,button,label,td'
const MARKED = '[aria-pressed=true],[aria-selected=true],[aria-checked=true],[aria-current]:not([aria-current=false])'
const MARKED_CLASS = /(?:^|[\s_-])(?:active|selected|checked|current|cur|on)(?=\s|$)/i

export const isShown = (element: Element): boolean =>
  isRendered(element, { visibilityProperty: true }) && rectOf(element).width > 1

export const scrolls = (element: Element): boolean =>
  element.clientHeight > 0 &&
  element.scrollHeight > element.clientHeight + 4 &&
  getComputedStyle(element).overflowY !== 'visible'

/** The drawn elements of a kind among some parts of the page and within them. */
export const shownIn = (parts: Element[], selector: string): HTMLElement[] =>
  parts
    .flatMap((part) => [...(matches(part, selector) ? [part] : []), ...all(part, selector)])
    .filter(isShown) as HTMLElement[]

export const isMarked = (element: Element): boolean =>
  matches(element, MARKED) || MARKED_CLASS.test(attributeOf(element, 'class') ?? '')

/** The element with its wrappers up to another, of which any may carry its state. */
export function wrappersOf(element: Element, isBeyond: (wrapper: Element) => boolean): Element[] {
  const wrappers: Element[] = []
  for (let at: Element | null = element; at && !isBeyond(at); at = parentOf(at)) wrappers.push(at)
  return wrappers
}

/** In an item, "<b>London</b>derry" is one line. Elsewhere each of a row of spans may be an option. */
function lineAround(text: Text): HTMLElement {
  const parent = text.parentElement as HTMLElement
  const isBesideText = [...(parent.parentNode?.childNodes ?? [])].some((it) => it instanceof Text && it.data.trim())
  if (!isBesideText && !closest(parent, ITEM)) return parent
  let line = parent
  while (!matches(line, ITEM) && line.parentElement && getComputedStyle(line).display === 'inline')
    line = line.parentElement
  return line
}

export function textNodesIn(part: Element): Text[] {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT)
  const texts: Text[] = []
  while (walker.nextNode()) texts.push(walker.currentNode as Text)
  return texts
}

export function linesIn(parts: Element[], counts: (holder: Element) => boolean = isShown): Line[] {
  const lines = new Map<HTMLElement, string>()
  for (const text of new Set(parts.flatMap(textNodesIn))) {
    const holder = text.parentElement as Element
    if (!(text.data.trim() ? counts(holder) : lines.has(holder as HTMLElement))) continue
    const line = lineAround(text)
    lines.set(line, (lines.get(line) ?? '') + text.data)
  }
  return [...lines].map(([element, text]) => ({ element, text: tidy(text) }))
}

/** Whether an option says that it is chosen, or holds a tick that is. */
export function isChosen(option: Element): boolean {
  const item = closest(option, ITEM) ?? option
  const tick = (item as HTMLLabelElement).control ?? first(item, 'input')
  return tick ? matches(tick, ':checked') : [option, item, parentOf(item)].some((it) => it && isMarked(it))
}
