import type { ResultNode } from '../../records/snapshot.ts'
import { attributeNamesOf, attributeOf } from '../capture/dom.ts'

const LAZY_SOURCE = /^data-.*(src|original|lazy|image|img|bg|background)/
const LIKE_ADDRESS = /^(?!data:)\S*(\/|\.[a-z]{3})/i
const BACKGROUND = /background[^;]*url\(\s*["']?([^"')]+)/
const BUTTON_TYPES = /^(submit|button|image)$/

/** The first address of a `srcset`, or the only one of a `src`. */
const firstSource = (name: string, value: string): string =>
  name.endsWith('set') ? (value.trim().split(/,?\s/)[0] ?? '') : value.trim()

/** Notes what an element's attributes say of it. Of a field, only the value of a button is read. Returns whether one can type in it. */
export function describeElement(element: Element, node: ResultNode): boolean {
  let lazy = ''
  let isEditable = false
  let name = ''
  const value = () => attributeOf(element, name) ?? ''
  const names = attributeNamesOf(element)
  for (let at = 0; at < names.length; at++) {
    name = names[at] as string
    switch (name) {
      case 'class':
        node.classes = value()
        break
      case 'id':
      case 'role':
      case 'rel':
      case 'itemprop':
      case 'data-testid':
      case 'data-test':
        node.names += ` ${value()}`
        break
      case 'aria-current':
      case 'aria-selected':
        if (value() !== 'false') node.names += ' current'
        break
      case 'disabled':
      case 'aria-disabled':
        if (value() !== 'false') node.names += ' disabled'
        break
      case 'onclick':
        node.names += ' button'
        break
      case 'title':
        node.label = value() || node.label
        break
      case 'aria-label':
      case 'alt':
        node.label ||= value()
        break
      case 'href':
        node.href = value().trim()
        break
      case 'src':
      case 'srcset':
        if (node.tag === 'img' && !LIKE_ADDRESS.test(node.image)) node.image = firstSource(name, value())
        break
      case 'style':
        node.image ||= BACKGROUND.exec(value())?.[1] ?? ''
        break
      case 'contenteditable':
        isEditable = value() !== 'false'
        break
      default:
        if (LAZY_SOURCE.test(name) && LIKE_ADDRESS.test(value())) lazy ||= firstSource(name, value())
    }
  }
  // Until a lazy picture is scrolled to, its `src` is a placeholder.
  node.image = lazy || node.image
  const type = node.tag === 'input' ? (element as HTMLInputElement).type : ''
  if (type === 'checkbox' || type === 'radio') node.tag = type
  else if (type && BUTTON_TYPES.test(type)) {
    node.tag = 'button'
    node.label = attributeOf(element, 'value') || node.label
  }
  return isEditable
}
