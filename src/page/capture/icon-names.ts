import { matches } from './dom.ts'

const NAME = /^\s*[a-z][a-z\d_]+\s*$/
// A saved page lacks the style sheet of a hosted font, but keeps the class.
const ICON_CLASS = '[class*=material-icons],[class*=material-symbols]'
const ICON_FONT = /^[^,]*\b(icons|symbols)\b/i

/** An icon font draws a word such as "location_on" as one picture. */
export const isIconName = (text: string, parent: Element): boolean =>
  NAME.test(text) && (matches(parent, ICON_CLASS) || ICON_FONT.test(getComputedStyle(parent).fontFamily))
