import type { ListCaption } from '../../../extract/filters/lists.ts'
import type { Rect } from '../../../extract/geometry.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isCount } from '../../../language/values/result-count.ts'
import {
  attributeOf,
  closest,
  ELEMENT,
  first,
  firstChildOf,
  isRendered,
  nextSiblingOf,
  nodeTypeOf,
  parentOf,
  previousSiblingOf,
  rangeIn,
  referenced,
  TEXT,
  tagOf,
  textOf,
  tidy,
} from '../dom.ts'
import { isOnPage, pageRectOf, SEEN } from '../drawn.ts'
import { isIconName } from '../icon-names.ts'
import type { Scope } from '../scopes.ts'
import { type LiveListItem, WORDED } from './items.ts'
import { HEADING, isBuiltLike } from './runs.ts'

/** A caption with the text node that it starts with, if it is drawn. */
export interface LiveCaption extends ListCaption {
  node: Node | undefined
}

const MOST_CAPTIONS = 4
const MOST_CLIMBS = 6
const MOST_SIBLINGS = 5
const LONGEST = 48
/** A link beside the one to this page names another page. */
const OTHER_TAB = ':is(h1,h2,h3,nav)>a:has(+a:is(.active,[aria-current]))'
const UNREAD = /^(svg|script|style|select|textarea|noscript)$/

function firstText(node: Node, budget = { left: 30 }): Text | undefined {
  const type = nodeTypeOf(node)
  if (type === TEXT) {
    const { data } = node as Text
    return WORDED.test(data) && !isCount(data.trim()) && !isIconName(data, parentOf(node) as Element)
      ? (node as Text)
      : undefined
  }
  if (type !== ELEMENT || UNREAD.test(tagOf(node as Element))) return undefined
  for (let child = firstChildOf(node); child && budget.left-- > 0; child = nextSiblingOf(child)) {
    const text = firstText(child, budget)
    if (text && isRendered(parentOf(text) as Element, SEEN)) return text
  }
  return undefined
}

/** With the rest of a text that is split for its looks: 品<i></i>牌, or Sort <b>by</b>. */
function wholeText(node: Text, block: Node): string {
  let text = node.data
  for (
    let next = node === block ? null : nextSiblingOf(node);
    next && text.length <= LONGEST;
    next = nextSiblingOf(next)
  ) {
    const more = textOf(next)
    if (nodeTypeOf(next) === TEXT || (/^(B|EM|STRONG|FONT)$/.test(next.nodeName) && !isCount(more.trim()))) text += more
    else if (nodeTypeOf(next) === ELEMENT && more.trim()) break
  }
  return tidy(text)
}

export function rangeAround(node: Node, { document }: Scope): Range {
  const range = rangeIn(document)
  range.selectNodeContents(node)
  return range
}

function measured(node: Text, block: Node, scope: Scope): LiveCaption | undefined {
  const text = wholeText(node, block)
  const parent = parentOf(node) as Element
  if (text.length > LONGEST || (node !== block && closest(parent, OTHER_TAB))) return undefined
  const rect = pageRectOf(rangeAround(node, scope).getBoundingClientRect(), scope)
  const { fontSize, fontWeight } = getComputedStyle(parent)
  const within = (selector: string): boolean => {
    const outer = closest(parent, selector)
    return outer !== null && block.contains(outer)
  }
  const tag = !isOnPage(rect, parent)
    ? 'aria'
    : within('label')
      ? 'label'
      : within(HEADING)
        ? 'heading'
        : within('button,[aria-expanded]')
          ? 'button'
          : within('a')
            ? 'link'
            : 'text'
  return {
    text,
    tag,
    rect,
    fontSize: Number.parseFloat(fontSize),
    bold: Number(fontWeight) >= 600,
    climbs: 0,
    skips: 0,
    leads: false,
    shared: false,
    node,
  }
}

function declaredName(element: Element, rect: Rect, { root }: Scope): LiveCaption[] {
  for (let at: Element | null = element, climbs = 0; at && climbs < 3; at = parentOf(at), climbs++) {
    const text = tidy(attributeOf(at, 'aria-label') ?? referenced(at, 'aria-labelledby', root).map(textOf).join(' '))
    if (text && text.length <= LONGEST)
      return [
        {
          text,
          tag: 'aria',
          rect,
          fontSize: 0,
          bold: false,
          climbs,
          skips: 0,
          leads: false,
          shared: false,
          node: undefined,
        },
      ]
  }
  return []
}

/** A block with items of its own is a neighbour, unless it is an index of letters or opens with "All". */
const endsSearch = ({ shared, text }: LiveCaption): boolean =>
  shared && text.length > 1 && !new Phrase(text).startsWith('any')

/** What may name a list: its first item, the first text of each block before it from the nearest on, and its ARIA name. */
export function captionsOf(
  element: Element,
  [lead, second]: LiveListItem[],
  rect: Rect,
  scope: Scope,
  forks: Map<Element, number>,
): LiveCaption[] {
  const captions: LiveCaption[] = []
  let from: Node | null = (lead as LiveListItem).node
  for (
    let climbs = 0;
    from && climbs < MOST_CLIMBS && captions.length < MOST_CAPTIONS;
    from = parentOf(from), climbs++
  ) {
    let block = previousSiblingOf(from)
    let nearest: LiveCaption | undefined
    for (let seen = 0; block && seen < MOST_SIBLINGS; block = previousSiblingOf(block)) {
      const isElement = nodeTypeOf(block) === ELEMENT
      if (isElement) seen++
      const node = firstText(block)
      if (!node) continue
      if (captions.length === MOST_CAPTIONS || (nearest && (endsSearch(nearest) || nearest.tag === 'heading'))) break
      nearest = measured(node, block, scope)
      if (!nearest) break
      const shared =
        isElement &&
        ((forks.get(block as Element) ?? 0) > 2 ||
          first(block as Element, 'li+li,dd,select,a+a+a,[type=checkbox],[type=radio]') !== null)
      captions.push(Object.assign(nearest, { climbs, skips: captions.length, shared }))
    }
    if (nearest && !block) nearest.leads = true
    // What lies beyond a neighbour's caption or a heading names more than this list.
    if (nearest && (endsSearch(nearest) || (nearest.tag === 'heading' && climbs > 0))) break
  }
  const { node } = lead as LiveListItem
  const text = !!second && !isBuiltLike(lead as LiveListItem, second) && firstText(node)
  const own = text && measured(text, node, scope)
  if (own) captions.push({ ...own, tag: 'item', leads: captions[0]?.climbs !== 0 })
  return captions.concat(declaredName(element, rect, scope))
}
