import { attributeOf, first, textOf, tidy } from '../../capture/dom.ts'
import { type Locator, TrackedElement } from './tracked-element.ts'

const byText: Locator = (element) => tidy(textOf(element))

/** It outlasts a change of the record's price or stock. */
const byLink: Locator = (element) => {
  const link = first(element, 'a[href]:not([href^="#"], [href^="javascript:"])')
  return link && `${attributeOf(link, 'href')} ${byText(link)}`
}

/** One of the elements that a record is drawn in. A list that turns its page often keeps them, with other texts. */
export function trackRecordPart(part: Element): TrackedElement {
  const [text, link] = [byText(part), byLink(part)]
  const fits = (element: Element) => byText(element) === text || (link !== null && byLink(element) === link)
  return new TrackedElement(part, [byText, byLink], fits)
}
