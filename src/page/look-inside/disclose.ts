import { attributeOf, firstElementOf, isRendered, parentOf, rectOf, tagOf } from '../capture/dom.ts'
import { isCollapsed } from '../capture/drawn.ts'
import { click, pressKey } from '../fill/gestures.ts'
import { watchShown } from '../fill/panels.ts'
import { eventually, finishTransitions, pause } from '../fill/waiting.ts'

const OPENS_MS = 800
/** A list's face that says it is open will show something, though that may take many slow frames. */
const SURELY_OPENS_MS = 4000
const CLOSES_MS = 600
const STEADY_MS = 60
const MOST_GLANCES = 12

/** A face that was pressed, with the outermost elements that this brought to light. */
export interface Disclosure {
  face: HTMLElement
  shown: Element[]
}

const isDrawn = (element: Element): boolean =>
  isRendered(element, { visibilityProperty: true }) && !isCollapsed(element) && rectOf(element).right > 0

/** Lets a transition end at once, and waits until the page stops changing. */
export async function settle(document: Document): Promise<void> {
  for (let left = MOST_GLANCES, before = ''; left > 0; left--) {
    finishTransitions(document)
    await pause(STEADY_MS)
    const now = `${document.documentElement.scrollHeight} ${document.getElementsByTagName('*').length}`
    if (now === before) return
    before = now
  }
}

const detailsOf = (face: Element) => (tagOf(face) === 'summary' ? (parentOf(face) as HTMLDetailsElement) : undefined)

export const saysOpen = (face: Element): boolean =>
  detailsOf(face)?.open ?? attributeOf(face, 'aria-expanded') === 'true'

export function toggle(face: HTMLElement): void {
  const details = detailsOf(face)
  if (details) details.open = !details.open
  else click(face)
}

export async function open(face: HTMLElement): Promise<Disclosure> {
  const document = face.ownerDocument
  const newlyShown = watchShown(face, isDrawn)
  toggle(face)
  const isInSight = (): boolean => {
    finishTransitions(document)
    return newlyShown().some(showsAnything)
  }
  if (!(await eventually(isInSight, OPENS_MS)) && saysOpen(face) && face.role === 'combobox')
    await eventually(isInSight, SURELY_OPENS_MS)
  await settle(document)
  return { face, shown: newlyShown() }
}

/** The wrapper of a floating list may stay in the page, empty. */
function showsAnything(element: Element): boolean {
  if (!element.isConnected || !isDrawn(element)) return false
  return rectOf(element).height > 0 || [...element.children].some(showsAnything)
}

export const isOpen = ({ face, shown }: Disclosure): boolean =>
  face.isConnected && (detailsOf(face) || attributeOf(face, 'aria-expanded') !== null)
    ? saysOpen(face)
    : shown.some((element) =>
        !face.contains(element) || !/^(span|a)$/.test(tagOf(element)) ? showsAnything(element) : false,
      )

export const floats = ({ face, shown }: Disclosure): boolean =>
  shown.some((element) =>
    [element, parentOf(element), firstElementOf(element)].some(
      (part) => part && !part.contains(face) && /absolute|fixed/.test(getComputedStyle(part).position),
    ),
  )

/** Closes it as a person would: by its face, with Esc, or by a press beside it. False if it stays open. */
export async function close(disclosure: Disclosure): Promise<boolean> {
  const { face, shown } = disclosure
  const { activeElement, body } = face.ownerDocument
  const holdsFocus = activeElement && shown.some((element) => element.contains(activeElement))
  const byFace = () => toggle(face)
  const byKey = () => pressKey(holdsFocus ? activeElement : face, 'Escape')
  // Esc might close a dialog that the face stands in, so it comes first only where the list has taken the focus.
  const ways =
    floats(disclosure) && !detailsOf(face)
      ? [...(holdsFocus ? [byKey, byFace] : [byFace, byKey]), () => click(body)]
      : [byFace]
  for (const way of ways) {
    if (!isOpen(disclosure)) break
    way()
    await eventually(() => !isOpen(disclosure), CLOSES_MS)
  }
  await settle(face.ownerDocument)
  return !isOpen(disclosure)
}
