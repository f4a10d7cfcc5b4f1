import type { ListItem } from '../../../extract/filters/lists.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isCount, namesNothing, withoutResultCount } from '../../../language/values/result-count.ts'
import { CURRENCY_SIGNS } from '../../../language/values/signs.ts'
import {
  attributeOf,
  firstChildOf,
  firstElementOf,
  isRendered,
  matches,
  nextSiblingOf,
  nodeTypeOf,
  rectOf,
  TEXT,
  tagOf,
  tidy,
} from '../dom.ts'
import { SEEN } from '../drawn.ts'
import { isIconName } from '../icon-names.ts'

const ENDS_APART = new RegExp(`[^-–~${CURRENCY_SIGNS}<>\\s]$`)

/** An item with its live elements. */
export interface LiveListItem extends ListItem {
  node: Node
  /** What takes the click. */
  target: Element | undefined
  href: string | null
  /** Its name in the markup, or else its text with what was taken for a count. */
  fuller: string
}

export const CLICKABLE = 'a,button,[onclick],[role=button],[role=tab],[role=link]'
const MARKED =
  '[aria-current]:not([aria-current=false]),[aria-pressed=true],[aria-selected=true],[aria-checked=true],.on,.cur,.curr,.hover,.now,[class*=active]:not([class*=inactive],[class*=interactive]),[class*=selected]:not([class*=unselected]),[class*=current],[class*=checked]'
const FOR_READERS = /sr-only|visually-?hidden|screen-?reader|clipped|a11y|offscreen|element-invisible/i
const FIELD = /^(input|select|textarea)$/
const UNREAD = /^(svg|script|style|template|noscript)$/
const NESTED = /^(ul|ol|dl)$/
const SEPARATOR = /^\s*[|｜·/]\s*$/
const BULLET = /^[□☐○•·›»]\s*/
export const WORDED = new RegExp(`[A-Za-z\\d\\u00c0-\\u1fff\\u3040-\\ud7af${CURRENCY_SIGNS}★]`)

const FAR_LEFT = -500
const MOST_NODES = 40
const LONGEST = 70
const LONGEST_COUNT = 20

interface Content {
  texts: string[]
  name: string
  targets: Element[]
  branches: boolean
  /** How many more nodes and characters it may hold. */
  nodes: number
  characters: number
}

/** A tick that is not drawn has a stand-in that is. */
const isField = (element: Element): boolean =>
  /^(checkbox|radio)$/.test((element as HTMLInputElement).type) || isRendered(element)

/** Where nothing is drawn, only its class tells. */
function isForReaders(element: Element, tag: string, drawn: boolean): boolean {
  if (!drawn) return FOR_READERS.test(attributeOf(element, 'class') ?? '')
  if (tag === 'a' || firstElementOf(element) || !firstChildOf(element)) return false
  const { width, height, right } = rectOf(element)
  return width < 2 || height < 2 || right < FAR_LEFT || !isRendered(element, SEEN)
}

/** A swatch may say its colour only in its style. */
const nameOf = (element: Element): string =>
  attributeOf(element, 'aria-label') ||
  attributeOf(element, 'title') ||
  attributeOf(element, 'alt') ||
  attributeOf(element, 'data-color') ||
  /background(?:-color)?:\s*(#\w+|rgb\(.*?\)|[a-z]+\s*(?=;|$))/.exec(attributeOf(element, 'style') ?? '')?.[1] ||
  ''

/** A second link without words folds the item or takes it back. */
const isWorded = ({ textContent }: Element): boolean => WORDED.test(textContent) && !isCount(textContent.trim())

/** Whether it is small enough for an item. In a folded list nothing is drawn, so there all is read. */
function gather(element: Element, content: Content, drawn: boolean, inTarget: boolean): boolean {
  const isTarget = !inTarget && matches(element, CLICKABLE)
  if (isTarget && content.targets.push(element) > 1 && content.targets.filter(isWorded).length > 1) return false
  for (let node = firstChildOf(element); node; node = nextSiblingOf(node)) {
    if (--content.nodes < 0) return false
    const type = nodeTypeOf(node)
    if (type === TEXT) {
      const { data } = node as Text
      if (!data.trim() || (data.includes('_') && isIconName(data, element))) continue
      content.texts.push(data)
      content.characters -= tidy(data).length
      if (content.characters < 0) return false
    } else if (type === 1) {
      const child = node as Element
      const tag = tagOf(child)
      if (UNREAD.test(tag)) continue
      if (NESTED.test(tag) && content.texts.length) content.branches = true
      else if (FIELD.test(tag)) {
        if (isField(child)) return false
      } else if (drawn && !isRendered(child, { visibilityProperty: true })) {
      } else if (isForReaders(child, tag, drawn)) content.name ||= child.textContent
      else if (!gather(child, content, drawn, inTarget || isTarget)) return false
    }
  }
  if (isTarget || !content.texts.some((text) => WORDED.test(text))) content.name = nameOf(element) || content.name
  return true
}

/** The text without its count, which may stand in an element of its own. A number alone is a size or a year. */
function wordsOf(all: string[]): { text: string; whole: string; counted: boolean } {
  const texts = all.length > 1 && SEPARATOR.test(all.at(-1) as string) ? all.slice(0, -1) : all
  const pieces = texts.map(tidy)
  // "(", "12", " items" and ")" may each be a text of their own.
  const from = pieces.findIndex((_, at) => at > 0 && at >= pieces.length - 4 && isCount(pieces.slice(at).join('')))
  const apart = from > 0 && ENDS_APART.test(pieces[from - 1] as string)
  const whole = tidy(texts.join(''))
  const text = (apart ? tidy(texts.slice(0, from).join('')) : withoutResultCount(whole)).replace(BULLET, '')
  return { text, whole, counted: apart || !whole.endsWith(text) }
}

const kindOf = (target: Element): LiveListItem['kind'] =>
  tagOf(target) === 'a' ? 'link' : attributeOf(target, 'onclick') ? 'clickable' : 'button'

/** Reads a child of a list. It is no item if it holds a field, several links or much text. */
export function readItem(node: Node, drawn: boolean, plain?: LiveListItem['kind']): LiveListItem | undefined {
  const content: Content = {
    texts: [],
    name: '',
    targets: [],
    branches: false,
    nodes: MOST_NODES,
    characters: LONGEST + LONGEST_COUNT,
  }
  const element = nodeTypeOf(node) === TEXT ? undefined : (node as Element)
  if (!element) content.texts.push((node as Text).data)
  else if (FIELD.test(tagOf(element)) ? isField(element) : !gather(element, content, drawn, false)) return undefined
  else if (UNREAD.test(tagOf(element))) content.texts = []
  const { targets, branches } = content
  const { text, whole, counted } = wordsOf(content.texts)
  if (text.length > LONGEST) return undefined
  const [target] = targets
  const name = withoutResultCount(tidy(content.name)).slice(0, LONGEST)
  const pictured = !WORDED.test(text) || (name !== '' && namesNothing(text))

  return {
    text: pictured ? name : text,
    fuller: name || whole,
    counted,
    marked: !!element && (matches(element, MARKED) || (!!target && target !== element && matches(target, MARKED))),
    kind: target ? kindOf(target) : (element && plain) || 'text',
    pictured,
    branches,
    node,
    target,
    href: target ? attributeOf(target, 'href') : null,
  }
}

const LEADING_COUNT = /^\d[\d,.]*k?\s+(?=[^\d\s-])/

/** What only the whole list shows of its counts: "12 Open, 3 Closed" has them, and "Size <b>8</b>, Size <b>9</b>" has none.
 * Items that read alike, as "& up" after stars, go by their names. */
export function settleCounts(items: LiveListItem[]): void {
  const areDistinct = (texts: string[]): boolean =>
    new Set(texts.map((text) => text.replace(/s$/, ''))).size === texts.length
  if (items.length > 1 && items.every(({ text }) => text === items[0]?.text))
    for (const item of items) Object.assign(item, { text: item.fuller || item.text })
  const counted = items.filter(({ text }) => LEADING_COUNT.test(text))
  if (counted.length < Math.max(2, items.length - 1)) return
  const rests = counted.map(({ text }) => text.replace(LEADING_COUNT, ''))
  const isMeasure = (text: string): boolean =>
    new Phrase(text).without('unit', 'count', 'day', 'month', 'year', 'hour', 'minute', 'min', 'max').length <
    new Phrase(text).tokens.length
  if (!areDistinct(rests) || rests.some(isMeasure)) return
  for (const [at, item] of counted.entries()) Object.assign(item, { text: rests[at], counted: true })
}
