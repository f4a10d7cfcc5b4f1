import { withoutResultCount } from '../../../language/values/result-count.ts'
import { attributeOf, closest, contains, countOf, first, parentOf } from '../dom.ts'
import { type LiveListItem, readItem, WORDED } from '../filters/items.ts'
import type { Found } from '../find-controls.ts'
import { nameIn } from '../names.ts'

const DECLARED = '[role^=menuitem],[role=option]'
/** A virtual list may keep a few options of no size for screen readers, and draw the real ones without a role. */
const STAND_IN = '[role=listbox][style*="width: 0px"] *'
const ITEM = `a,li,dd,label,button,${DECLARED},[data-value]`
const NO_ITEM =
  'svg,script,style,template,h1,h2,h3,h4,h5,h6,dt,legend,[class*=header],[class*=group__title],[class*=empty],[class*=not-found],[class*=no-result],[class*=no-data],[class$=-loading]'
/** A panel with one of these is a small form or a calendar, and its texts are no options. */
export const NO_LIST =
  'select,textarea,input:is([type=number],[type=date],[type=range],[readonly]),label input:not([type=checkbox],[type=radio]),input[type=text]~input[type=text],table th,[role=grid],[class*=plus],[class*=increm]'

export interface MenuItems {
  items: LiveListItem[]
  incomplete: boolean
}

const MOST_ITEMS = 400

function itemAround(parent: Element, panel: Element): Element | undefined {
  const within = (selector: string): Element | undefined => {
    const element = closest(parent, selector)
    return element && element !== panel && contains(panel, element) ? element : undefined
  }
  if (within(NO_ITEM) || parent === panel) return undefined
  const block = within('div,p')
  return within(ITEM) ?? (block && block.childElementCount < 3 && !first(block, ITEM) ? block : parent)
}

/** The options in a menu's panel, drawn or not: the items around its texts. */
export function itemsIn(panel: Element, most = MOST_ITEMS): MenuItems {
  const items: LiveListItem[] = []
  if (first(panel, NO_LIST)) return { items, incomplete: true }
  // Where the markup says which are the options, the rest are settings and hints.
  const declares = countOf(panel, `:is(${DECLARED}):not(${STAND_IN})`) > 1
  const walker = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT)
  let last: Element | undefined
  for (let text = walker.nextNode(), left = 4 * most; text; text = walker.nextNode()) {
    if (!WORDED.test((text as Text).data) || (last && contains(last, text))) continue
    if (closest(parentOf(text) as Element, STAND_IN)) continue
    if (declares && !closest(parentOf(text) as Element, DECLARED)) continue
    if (items.length === most || left-- === 0) return { items, incomplete: true }
    const element = itemAround(parentOf(text) as Element, panel)
    const item = element && readItem(element, false, 'clickable')
    // A tick in an item is the page's way to mark it.
    const ticked = !item && element && countOf(element, 'input') === 1 && readItem(text, false, 'clickable')
    if (ticked) items.push({ ...ticked, text: withoutResultCount(nameIn(element)), kind: 'clickable', node: element })
    else if (item?.text) items.push(item)
    // The items of a list within it are options too.
    last = (item || ticked) && !item?.branches ? element : undefined
  }
  return { items, incomplete: items.length === 0 }
}

export const offerOf = ({ items, incomplete }: MenuItems): Found['offer'] => ({
  options: items.map(({ text, node }) => ({ text, value: attributeOf(node as Element, 'data-value') ?? text })),
  incomplete,
})
