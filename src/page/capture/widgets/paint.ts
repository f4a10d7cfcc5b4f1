import { tagOf } from '../dom.ts'

const channelsOf = (colour: string): number[] => (colour.match(/[\d.]+/g) ?? []).map(Number)

const hasLine = (style: CSSStyleDeclaration): boolean =>
  Number.parseFloat(style.borderBottomWidth) > 0 || style.boxShadow !== 'none'

export const isBorderless = (element: Element): boolean => !hasLine(getComputedStyle(element))

/** Whether it draws the outline of a box: itself, by a pseudo-element, or by a <fieldset> laid over it. */
export function drawsEdge(element: Element): boolean {
  const last = element.lastElementChild
  if (!isBorderless(element) || (last && tagOf(last) === 'fieldset')) return true
  return hasLine(getComputedStyle(element, '::before'))
}

export const isFilled = (element: Element): boolean => channelsOf(getComputedStyle(element).backgroundColor)[3] !== 0

/** Whether its text has the pale colour of a placeholder. */
export function isFaint(element: Element): boolean {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(getComputedStyle(element).color)
  return alpha < 0.5 || (Math.min(red, green, blue) >= 115 && Math.max(red, green, blue) <= 205)
}
