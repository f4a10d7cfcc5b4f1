import type { ListItem } from '../../../extract/filters/lists.ts'
import { withoutResultCount } from '../../../language/values/result-count.ts'
import { attributeOf, firstChildOf, isRendered, matches, nextSiblingOf, nodeTypeOf, TEXT, tagOf, tidy } from '../dom.ts'
import { isIconName } from '../icon-names.ts'

/** An item with its live elements. */
export interface Item extends ListItem {
  node: Node
  /** What takes the click. */
  target: Element | undefined
  href: string | null
}

export const CLICKABLE = 'a,button,[onclick],[role=button],[role=tab],[role=link]'
const MARKED =
  '[aria-current]:not([aria-current=false]),[aria-pressed=true],[aria-selected=true],[aria-checked=true],.on,.cur,.curr,.hover,.now,[class*=active]:not([class*=inactive],[class*=interactive]),[class*=selected]:not([class*=unselected]),[class*=current],[class*=checked]'
const FOR_READERS = /sr-only|visually-?hidden|screen-?reader|clipped|a11y|offscreen/i
const FIELD = /^(input|select|textarea)$/
const UNREAD = /^(svg|script|style|template|noscript)$/
const NESTED = /^(ul|ol|dl)$/
const COUNT = /^[([（]?\s*\d[\d,. ]*[k+]?\s*(items?|results?|[件条條个個])?[)\]）]?$/i
export const WORDED = /[a-z\d\u00c0-\u1fff\u3040-\ud7af$€£¥★]/i

const MOST_NODES = 40
const LONGEST = 70

interface Content {
  texts: string[]
  name: string
  targets: Element[]
  branches: boolean
  budget: number
}

/** Whether it is small enough for an item. In a folded list nothing is drawn, so there all is read. */
function gather(element: Element, content: Content, drawn: boolean, inTarget: boolean): boolean {
  const isTarget = !inTarget && matches(element, CLICKABLE)
  if (isTarget) content.targets.push(element)
  if (!content.texts.length)
    content.name ||=
      attributeOf(element, 'aria-label') || attributeOf(element, 'title') || attributeOf(element, 'alt') || ''
  for (let node = firstChildOf(element); node; node = nextSiblingOf(node)) {
    if (--content.budget < 0) return false
    const type = nodeTypeOf(node)
    if (type === TEXT) {
      const { data } = node as Text
      if (data.trim() && !(data.includes('_') && isIconName(data, element))) content.texts.push(data)
    } else if (type === 1) {
      const child = node as Element
      const tag = tagOf(child)
      if (UNREAD.test(tag)) continue
      if (NESTED.test(tag) && content.texts.length) content.branches = true
      else if (drawn && !isRendered(child, { visibilityProperty: true })) continue
      else if (FIELD.test(tag)) {
        if (attributeOf(child, 'type') !== 'hidden') return false
      } else if (FOR_READERS.test(attributeOf(child, 'class') ?? '')) content.name ||= child.textContent
      else if (!gather(child, content, drawn, inTarget || isTarget)) return false
    }
  }
  return true
}

/** The text without its count, which may stand in an element of its own. A number alone is a size or a year. */
function wordsOf(texts: string[]): { text: string; counted: boolean } {
  const pieces = texts.map(tidy)
  const opening = pieces.lastIndexOf('(')
  const from = opening > 0 && COUNT.test(pieces.slice(opening).join('')) ? opening : pieces.length - 1
  const apart =
    from > 0 && COUNT.test(pieces.slice(from).join('')) && /[^-–~$€£¥￥<>\s]$/.test(pieces[from - 1] as string)
  const whole = tidy((apart ? texts.slice(0, from) : texts).join(''))
  const text = withoutResultCount(whole)
  return { text, counted: apart || text !== whole }
}

export const isCount = (text: string): boolean => COUNT.test(text)

/** Reads a child of a list. It is no item if it holds a field, several links or much text. */
export function readItem(node: Node, drawn: boolean, clickable: boolean): Item | undefined {
  const content: Content = { texts: [], name: '', targets: [], branches: false, budget: MOST_NODES }
  const element = nodeTypeOf(node) === TEXT ? undefined : (node as Element)
  if (!element) content.texts.push((node as Text).data)
  else if (FIELD.test(tagOf(element)) ? isRendered(element) : !gather(element, content, drawn, false)) return undefined
  else if (UNREAD.test(tagOf(element))) content.texts = []
  const { targets, branches } = content
  const { text, counted } = wordsOf(content.texts)
  // A second link without words folds the item or takes it back.
  if (text.length > LONGEST || (targets.length > 1 && targets.filter((it) => WORDED.test(it.textContent)).length > 1))
    return undefined
  const [target] = targets
  const pictured = !WORDED.test(text)
  const isLink = target !== undefined && tagOf(target) === 'a'
  return {
    text: pictured ? withoutResultCount(tidy(content.name)).slice(0, LONGEST) : text,
    counted,
    marked: !!element && (matches(element, MARKED) || (!!target && matches(target, MARKED))),
    kind: isLink
      ? 'link'
      : target && !attributeOf(target, 'onclick')
        ? 'button'
        : target || (clickable && element)
          ? 'clickable'
          : 'text',
    pictured,
    branches,
    node,
    target,
    href: isLink ? attributeOf(target, 'href') : null,
  }
}
