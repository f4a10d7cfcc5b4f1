// The events that a person's hands would cause. Frameworks listen to different ones, so each gesture sends them all.

const BUBBLING = { bubbles: true, composed: true }
const CANCELABLE = { ...BUBBLING, cancelable: true }
const KEY_CODES = { Enter: 13, Escape: 27, ArrowLeft: 37, ArrowRight: 39, End: 35 }

export function announceChange(element: Element): void {
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, BUBBLING))
}

/** A tab in the background moves the focus but sends no events for it. */
function moveFocus(element: HTMLElement, move: 'focus' | 'blur'): void {
  let heard = false
  const hear = () => {
    heard = true
  }
  element.addEventListener(move, hear)
  element[move]()
  element.removeEventListener(move, hear)
  if (heard) return
  element.dispatchEvent(new FocusEvent(move))
  element.dispatchEvent(new FocusEvent(move === 'focus' ? 'focusin' : 'focusout', BUBBLING))
}

export const focus = (element: HTMLElement): void => moveFocus(element, 'focus')
export const blur = (element: HTMLElement): void => moveFocus(element, 'blur')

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

export function leave(element: HTMLElement): void {
  element.dispatchEvent(new Event('change', BUBBLING))
  blur(element)
}
