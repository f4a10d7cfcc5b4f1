// The events that a person's hands would cause. Frameworks listen to different ones, so each gesture sends them all.

import { parentOf, rectOf } from '../capture/dom.ts'
import { redrawn } from './waiting.ts'

const BUBBLING = { bubbles: true, composed: true }
const CANCELABLE = { ...BUBBLING, cancelable: true }
const KEY_CODES = { Backspace: 8, Enter: 13, Escape: 27, ArrowLeft: 37, ArrowRight: 39 }

export function announceChange(element: Element): void {
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, BUBBLING))
}

let focused: HTMLElement | undefined

/** A tab in the background moves the focus but sends no events for it. */
function moveFocus(from: HTMLElement | undefined, to: HTMLElement | undefined): void {
  if (from === to) return
  focused = to
  const listening = new AbortController()
  from?.addEventListener('blur', () => listening.abort(), { signal: listening.signal })
  to?.addEventListener('focus', () => listening.abort(), { signal: listening.signal })
  if (to) to.focus()
  else from?.blur()
  if (listening.signal.aborted) return
  listening.abort()
  from?.dispatchEvent(new FocusEvent('blur', { relatedTarget: to }))
  from?.dispatchEvent(new FocusEvent('focusout', { ...BUBBLING, relatedTarget: to }))
  to?.dispatchEvent(new FocusEvent('focus', { relatedTarget: from }))
  to?.dispatchEvent(new FocusEvent('focusin', { ...BUBBLING, relatedTarget: from }))
}

export const focus = (element: HTMLElement): void => moveFocus(focused, element)
export const blur = (): void => moveFocus(focused, undefined)

/** False if the page took the key for itself. */
export function pressKey(element: Element, key: keyof typeof KEY_CODES): boolean {
  const init = { ...CANCELABLE, key, code: key, keyCode: KEY_CODES[key], which: KEY_CODES[key] }
  const send = (type: string) => element.dispatchEvent(new KeyboardEvent(type, init))
  const untaken = send('keydown') && (key !== 'Enter' || send('keypress'))
  send('keyup')
  return untaken
}

export function click(element: HTMLElement): void {
  point(element, 'down', { ...CANCELABLE, buttons: 1 })
  point(element, 'up', CANCELABLE)
  // An SVG element has no click().
  if (element.click) element.click()
  else element.dispatchEvent(new MouseEvent('click', CANCELABLE))
}

/** Sends a pointer event and the mouse event of the same name. */
function point(element: Element, action: string, init: MouseEventInit): void {
  element.dispatchEvent(new PointerEvent(`pointer${action}`, { ...init, pointerType: 'mouse', isPrimary: true }))
  element.dispatchEvent(new MouseEvent(`mouse${action}`, init))
}

export function hover(element: Element): void {
  point(element, 'over', CANCELABLE)
  for (let at: Element | null = element; at; at = parentOf(at)) point(at, 'enter', {})
}

/** Takes hold of an element by its middle, to drag it sideways. */
export function grab(element: Element): { moveTo(x: number): void; letGo(): void } {
  const { x, y, width, height } = rectOf(element)
  const view = element.ownerDocument.defaultView
  const hand = { ...CANCELABLE, view, buttons: 1, clientX: x + width / 2, clientY: y + height / 2 }
  point(element, 'down', hand)
  return {
    moveTo: (clientX) => point(element, 'move', Object.assign(hand, { clientX })),
    letGo: () => point(element, 'up', { ...hand, buttons: 0 }),
  }
}

export const isNativeBox = (element: Element): element is HTMLInputElement =>
  /^(input|textarea)$/.test(element.localName)

export function type(element: HTMLElement, text: string): void {
  focus(element)
  // React wraps the element's own `value`, and ignores an event that brings no news to that wrapper.
  if (isNativeBox(element)) Reflect.set(Object.getPrototypeOf(element), 'value', text, element)
  else element.textContent = text
  element.dispatchEvent(new InputEvent('input', { ...BUBBLING, inputType: 'insertText', data: text }))
  element.dispatchEvent(new KeyboardEvent('keyup', { ...BUBBLING, key: text.slice(-1) }))
}

/** Types key by key over what is there, for a mask that hears only keys and writes the text itself. */
export async function typeKeys(box: HTMLInputElement, text: string): Promise<void> {
  type(box, '')
  for (const key of text) {
    const code = key.codePointAt(0)
    const send = (name: string, init = {}) =>
      box.dispatchEvent(new KeyboardEvent(name, { ...CANCELABLE, key, ...init }))
    if (send('keydown') && send('keypress', { keyCode: code, charCode: code, which: code })) type(box, box.value + key)
    else send('keyup')
    await redrawn()
  }
}

export function commit(element: HTMLElement): void {
  element.dispatchEvent(new Event('change', BUBBLING))
}
