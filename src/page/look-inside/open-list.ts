import { speaksOfHistory } from '../../language/cues/prompts.ts'
import { all, first } from '../capture/dom.ts'
import type { LiveListItem } from '../capture/filters/items.ts'
import { itemsIn, type MenuItems } from '../capture/menus/menu-items.ts'
import { isShown, scrolls } from '../fill/shown.ts'
import { eventually, pause } from '../fill/waiting.ts'

const LOADS_MS = 2000
const REDRAWS_MS = 60
const MOST_SCREENS = 60
const NO_OPTION = /^(loading|searching|no (data|options|results)|加载中|載入中|暂无|无数据)/i
const FILTER_BOX = 'input:is([type=text],[type=search],:not([type])):not([readonly])'

/** The options of a list that is open. A virtual list draws only those in sight, so it is scrolled through. */
export async function readOpenList(shown: Element[]): Promise<MenuItems | undefined> {
  const filter = shown.map((part) => first(part, FILTER_BOX) as HTMLInputElement | null).find(Boolean)
  // Such a list answers what was typed, now or earlier.
  if (filter?.value || shown.some((part) => speaksOfHistory(part.textContent.slice(0, 2000)))) return undefined
  const items = new Map<string, LiveListItem>()
  let incomplete = !!filter
  const gather = (): number => {
    const known = items.size
    for (const list of shown.map((part) => itemsIn(part))) {
      incomplete ||= list.incomplete && list.items.length > 0
      for (const item of list.items)
        if (isShown(item.node as Element) && !NO_OPTION.test(item.text)) items.set(item.text, item)
    }
    return items.size - known
  }
  const isLoading = shown.some(
    (part) =>
      NO_OPTION.test(part.textContent.trim()) || first(part, '[role=progressbar],[class*=spin],[class*=loading]'),
  )
  if (!(await eventually(gather, isLoading ? LOADS_MS : 0))) return undefined

  const scroller = shown.flatMap((part) => [part, ...all(part, 'div,ul')]).find(scrolls)
  if (scroller) {
    const start = scroller.scrollTop
    items.clear()
    let screens = 0
    for (let top = 0; top < scroller.scrollHeight && screens < MOST_SCREENS; top += scroller.clientHeight, screens++) {
      scroller.scrollTo({ top, behavior: 'instant' })
      scroller.dispatchEvent(new Event('scroll'))
      await pause(REDRAWS_MS)
      const drawnTo = Math.max(
        ...[...items.values()].slice(-1).map(({ node }) => (node as Element).getBoundingClientRect().bottom),
        0,
      )
      gather()
      // A list that is all there needs no scrolling.
      if (drawnTo - scroller.getBoundingClientRect().top + scroller.scrollTop > scroller.scrollHeight - 20) break
    }
    incomplete ||= screens === MOST_SCREENS
    scroller.scrollTo({ top: start, behavior: 'instant' })
  }
  return { items: [...items.values()], incomplete }
}
