import { Phrase } from '../../language/cues/phrase.ts'
import { words } from '../../language/words.ts'
import { all, attributeOf, closest, tagOf } from './dom.ts'
import { type Found, newFound } from './find-controls.ts'
import { captionIn, nameIn } from './names.ts'
import type { Scope } from './scopes.ts'

const isInHeading = (element: Element): boolean => closest(element, 'legend,h2,h3,h4,h5') !== null

function readsAsSubmit(element: Element): boolean {
  const caption = new Phrase(captionIn(element) || (attributeOf(element, 'alt') ?? ''))
  return caption.length <= 3 && (caption.startsWith('search') || caption.is('submit'))
}

// <button aria-expanded>Brand</button> over a list of checkboxes is their caption.
export const isToggle = (element: Element): boolean =>
  attributeOf(element, 'aria-expanded') !== null || isInHeading(element)

/** A form's own button is such a caption only while its section is open, and never if it may send the form. */
export const headsSection = ({ type, element }: Found): boolean =>
  attributeOf(element, 'aria-expanded') === 'true' &&
  tagOf(element) === 'button' &&
  (type === 'button' ? attributeOf(element, 'aria-haspopup') === null : isInHeading(element)) &&
  !readsAsSubmit(element)

/** <a href="#">Search</a> and <div role=button> serve as buttons too. */
export function asButton(element: Element, tag: string, role: string | null, scope: Scope): Found | undefined {
  if (role !== 'button') {
    const href = tag === 'a' ? (attributeOf(element, 'href') ?? '#') : undefined
    const scripted = href === undefined ? attributeOf(element, 'onclick') !== null : /^(#|javascript:|$)/i.test(href)
    if (!scripted || !readsAsSubmit(element)) return undefined
  }
  return Object.assign(newFound(element, scope, 'button'), {
    owner: closest(element, 'form') as HTMLFormElement | null,
  })
}

const ICON_ATTRIBUTES = ['class', 'href', 'xlink:href', 'aria-label', 'data-icon', 'data-testid']
const MOST_ICON_PARTS = 4

/** <button><i class="fa fa-trash"></i></button> says what it does only in its markup. */
export function iconOf({ element, type }: Found): string {
  const shown = tagOf(element) === 'input' && type !== 'image' ? attributeOf(element, 'value') : nameIn(element)
  if (words(shown ?? '').length) return ''
  const parts = all(element, '*').slice(0, MOST_ICON_PARTS).concat(element)
  return parts
    .flatMap((part) => [
      ...ICON_ATTRIBUTES.map((name) => attributeOf(part, name) ?? ''),
      attributeOf(part, 'src')?.match(/[\w-]+(?=\.\w+(\?|$))/)?.[0] ?? '',
    ])
    .join(' ')
    .trim()
}
