// The events that a person's hands would cause. Frameworks listen to different ones, so each gesture sends them all.

const BUBBLING = { bubbles: true, composed: true }
const CANCELABLE = { ...BUBBLING, cancelable: true }
const KEY_CODES = { Enter: 13, Escape: 27, ArrowLeft: 37, ArrowRight: 39, End: 35 }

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
  const pointer = { ...CANCELABLE, pointerType: 'mouse', isPrimary: true }
  element.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }))
  element.dispatchEvent(new MouseEvent('mousedown', { ...CANCELABLE, buttons: 1 }))
  element.dispatchEvent(new PointerEvent('pointerup', pointer))
  element.dispatchEvent(new MouseEvent('mouseup', CANCELABLE))
  // An SVG element has no click().
  if (element.click) element.click()
  else element.dispatchEvent(new MouseEvent('click', CANCELABLE))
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

export function commit(element: HTMLElement): void {
  element.dispatchEvent(new Event('change', BUBBLING))
}
