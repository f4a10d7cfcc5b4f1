import { optionKey } from '../../query/option-key.ts'
import { all, attributeOf, closest } from '../capture/dom.ts'
import { click } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import type { Setter } from './setters.ts'
import { eventually } from './waiting.ts'

const REDRAW_MS = 1500
const LINK = 'a[href]:not([href=""],[href="#"],[href^="javascript:" i])'
const MARKED = '[aria-pressed=true],[aria-selected=true],[aria-checked=true],[aria-current]:not([aria-current=false])'
const MARKED_CLASS = /(?:^|[\s_-])(?:active|selected|checked|current|cur|on)(?=\s|$)/i

/** The innermost element of the list that reads so, or that is named so, as a swatch is. */
function optionIn(list: Element, spellings: string[]): HTMLElement | undefined {
  const keys = new Set(spellings.map(optionKey))
  const namesOf = (part: Element) => [
    part.textContent,
    ...['aria-label', 'title', 'alt'].map((name) => attributeOf(part, name)),
  ]
  return ([...all(list, '*')] as HTMLElement[]).findLast((part) =>
    namesOf(part).some((name) => name && keys.has(optionKey(name))),
  )
}

/** The option with its wrappers, of which any may carry its state. */
function wrappersOf(option: Element, list: Element): Element[] {
  const wrappers: Element[] = []
  for (let at: Element | null = option; at && at !== list; at = at.parentElement) wrappers.push(at)
  return wrappers
}

/** Chooses among chips or buttons. One counts as chosen if it says so, or if its markup changed when it was clicked. */
export function drawnListSetter(live: () => LiveControl, wanted: { spellings: string[] }[]): Setter {
  const before = new Map<string[], string>()
  function stateOf(spellings: string[]) {
    const { element } = live()
    const option = optionIn(element, spellings)
    const wrappers = option ? wrappersOf(option, element) : []
    const looks = wrappers.map((part) => `${attributeOf(part, 'class')} ${attributeOf(part, 'style')}`).join()
    const isMarked = wrappers.some(
      (part) => part.matches(MARKED) || MARKED_CLASS.test(attributeOf(part, 'class') ?? ''),
    )
    return { option, looks, isChosen: isMarked || (option !== undefined && looks !== (before.get(spellings) ?? looks)) }
  }
  return {
    holds: () => wanted.every(({ spellings }) => stateOf(spellings).isChosen),
    async set() {
      for (const { spellings } of wanted) {
        const { option, looks, isChosen } = stateOf(spellings)
        if (!option) return { code: 'option-gone', detail: spellings[0] }
        if (isChosen) continue
        if (closest(option, LINK)) return { code: 'is-link' }
        // A second click would take the first back.
        if (before.has(spellings)) continue
        before.set(spellings, looks)
        click(option)
        await eventually(() => stateOf(spellings).isChosen, REDRAW_MS)
      }
      return undefined
    },
  }
}
