import { optionKey } from '../../query/option-key.ts'
import { all, attributeOf, closest } from '../capture/dom.ts'
import { click } from './gestures.ts'
import { heldIf, type Live, type Setter } from './setter.ts'
import { isMarked, LINK, linesIn, wrappersOf } from './shown.ts'
import { eventually } from './waiting.ts'

const REDRAW_MS = 1500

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

/** The texts of the options that say they are chosen. */
const markedIn = (list: Element): string[] =>
  linesIn([list]).flatMap(({ element, text }) => (wrappersOf(element, (it) => it === list).some(isMarked) ? text : []))

/** Chooses among chips or buttons. One counts as chosen if it says so, or if its markup changed when it was clicked. */
export function drawnListSetter(live: Live, wanted: string[][]): Setter {
  const before = new Map<string[], string>()
  function stateOf(spellings: string[]) {
    const { element } = live()
    const option = optionIn(element, spellings)
    const wrappers = option ? wrappersOf(option, (it) => it === element) : []
    const looks = wrappers.map((part) => `${attributeOf(part, 'class')} ${attributeOf(part, 'style')}`).join()
    const hasChanged = option !== undefined && looks !== (before.get(spellings) ?? looks)
    return { option, looks, isChosen: wrappers.some(isMarked) || hasChanged }
  }

  /** Toggle buttons that are pressed although nobody asked for them. */
  function strays(): HTMLElement[] {
    const options = wanted.flatMap((spellings) => stateOf(spellings).option ?? [])
    const pressed = all(live().element, '[aria-pressed=true]') as HTMLElement[]
    return pressed.filter((button) => !options.some((option) => button.contains(option)))
  }

  async function toggle(spellings: string[], on: boolean): Promise<void> {
    const { option, isChosen } = stateOf(spellings)
    if (!option || isChosen === on) return
    click(option)
    await eventually(() => stateOf(spellings).isChosen === on, REDRAW_MS)
  }

  return {
    state() {
      if (wanted.every((spellings) => stateOf(spellings).isChosen)) return heldIf(!strays().length)
      return markedIn(live().element).length || live().element.querySelector('[aria-pressed]') ? 'unset' : 'unknown'
    },
    async set() {
      for (const spellings of wanted) {
        const { option, looks, isChosen } = stateOf(spellings)
        if (!option) return { code: 'option-gone', detail: spellings[0] }
        if (isChosen) continue
        if (closest(option, LINK)) return { code: 'is-link' }
        // A second click would take the first back.
        if (before.has(spellings)) continue
        before.set(spellings, looks)
        await toggle(spellings, true)
      }
      for (const { textContent } of strays()) await toggle([textContent], false)
      return undefined
    },
    reversal() {
      const start = markedIn(live().element).map((text) => [text])
      const added = wanted.filter((spellings) => !stateOf(spellings).isChosen)
      const areAll = (options: string[][], on: boolean) => options.every((it) => stateOf(it).isChosen === on)
      return {
        state: () => heldIf(areAll(start, true) && areAll(added, false)),
        async set() {
          for (const spellings of start) await toggle(spellings, true)
          for (const spellings of added) await toggle(spellings, false)
          return undefined
        },
      }
    },
  }
}
