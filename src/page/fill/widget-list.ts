import { dequal } from 'dequal/lite'
import { closest } from '../capture/dom.ts'
import { type Counts, countersIn, countsAsked, countsIn, setCounts } from './counters.ts'
import { clearButtonOf, shownBy, shows } from './face.ts'
import { blur, click, commit, focus, hover, isNativeBox, pressKey, type } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { bestNamed, NAMING } from './option-text.ts'
import { confirmIn, openerOf, openPanels, type Panels, popupAround } from './panels.ts'
import { findOption, optionsIn, undrawnOptions } from './pick-option.ts'
import {
  type FillFailure,
  heldIf,
  type Live,
  type Manner,
  type Reversal,
  type Setter,
  watchCarriers,
} from './setter.ts'
import { isChosen, LINK } from './shown.ts'
import { eventually, redrawn } from './waiting.ts'

const REDRAW_MS = 1500
const MOST_CHIPS = 50

/** Whether an option is a link to where the page is. */
function isFollowed(option: Element): boolean {
  const href = (closest(option, LINK) as HTMLAnchorElement | null)?.href
  if (!href) return false
  const [link, here] = [new URL(href), new URL(option.ownerDocument.URL)]
  const isThere = [...link.searchParams].every(([name, value]) => here.searchParams.getAll(name).includes(value))
  return link.pathname === here.pathname && (link.search ? isThere : link.href === here.href)
}

/** Takes the panel's choice if it has a button for that, and closes it if it says that it is open. */
async function finish(live: LiveControl, popup: Element | undefined): Promise<void> {
  await confirmIn(popup)
  if (live.element.ariaExpanded === 'true' && !isNativeBox(live.element)) click(openerOf(live))
  blur()
}

async function clickOption(live: LiveControl, panels: Panels, option: HTMLElement | undefined): Promise<void> {
  const popup = popupAround(option, panels)
  if (option) click(option)
  await finish(live, popup)
}

/** Opens a drawn list and clicks an option. Returns it, or why not. */
export async function pickOption(
  live: LiveControl,
  spellings: string[],
  { patienceMs, searching }: Manner,
  open?: Panels,
): Promise<HTMLElement | FillFailure> {
  const panels = open ?? (await openPanels(live))
  const option = (await findOption(live, panels, spellings, patienceMs))?.element
  if (!option || (!searching && closest(option, LINK))) {
    pressKey(openerOf(live), 'Escape')
    blur()
    return option ? { code: 'is-link' } : { code: 'option-gone', detail: spellings[0] }
  }
  // A second click would take a tick back.
  const isTicked = closest(option, 'label,li')?.querySelector(':checked')
  await clickOption(live, panels, isTicked ? undefined : option)
  return option
}

/** Brings a widget back to what its face shows now: by its crosses, by emptying it, or by choosing that again. */
export function faceReversal(live: Live): Reversal {
  const start = shownBy(live())
  const text = (live().element as HTMLInputElement).value
  const added = () => shownBy(live()).filter((it) => !start.includes(it))
  const isBack = () => dequal(shownBy(live()), start)

  async function empty(): Promise<void> {
    const { element, drawn } = live()
    hover(drawn)
    focus(element)
    await redrawn()
    const cross = clearButtonOf(live())
    if (cross) click(cross)
    else if (isNativeBox(element) && element.value && !element.readOnly) {
      type(element, text)
      commit(element)
    } else pressKey(element, 'Backspace')
    await redrawn()
    blur()
    await redrawn()
  }

  /** A list of several choices lets one go when it is clicked again. */
  async function chooseAgain(): Promise<void> {
    const panels = await openPanels(live())
    const named = (texts: string[]) => texts.length > 0 && bestNamed(optionsIn(panels), texts, NAMING.exact)
    const option = await eventually(() => named(start) || named(added()), REDRAW_MS)
    await clickOption(live(), panels, option ? option.element : undefined)
    await redrawn()
  }

  return {
    state: () => heldIf(isBack()),
    async set() {
      for (const way of [empty, chooseAgain]) {
        for (let [left, before] = [MOST_CHIPS, ['']]; left-- && !isBack() && !dequal(before, shownBy(live())); ) {
          before = shownBy(live())
          await way()
        }
      }
      if (!isBack() && isNativeBox(live().element) && text) type(live().element, text)
      return undefined
    },
  }
}

/** Sets whatever opens from a face: a list, a menu without roles, or counters with plus and minus. */
export function widgetSetter(live: Live, wanted: string[][], manner: Manner): Setter {
  /** What showed that a choice was taken, for a face that does not name it. */
  const signs = new Map<string[], () => boolean>()
  let startCounts: Counts | undefined

  function holds(spellings: string[]): boolean {
    const isShown = shows(live(), spellings, NAMING.dressed)
    // A face that names the choice will also tell when it is gone.
    if (isShown) signs.delete(spellings)
    if (isShown || signs.get(spellings)?.()) return true
    const option = bestNamed(undrawnOptions(live()), spellings, NAMING.exact)?.element
    return option !== undefined && isFollowed(option)
  }

  /** True if the counters took the counts, and the face then changed. */
  async function count(panels: Panels, counts: Counts): Promise<boolean> {
    const [face, isSame] = [shownBy(live()), dequal(countsIn(panels), counts)]
    const popup = popupAround(countersIn(panels)[0]?.plus, panels)
    const isSet = await setCounts(panels, counts)
    await finish(live(), popup)
    return isSet && (isSame || !!(await eventually(() => !dequal(face, shownBy(live())), REDRAW_MS)))
  }

  async function choose(spellings: string[]): Promise<FillFailure | undefined> {
    const panels = await openPanels(live())
    await eventually(() => panels().length || undrawnOptions(live()).length || isNativeBox(live().element), REDRAW_MS)
    const counts = countsAsked(panels, spellings)
    if (counts) {
      startCounts ??= countsIn(panels)
      if (!(await count(panels, counts))) return { code: 'option-gone', detail: spellings[0] }
      const face = shownBy(live())
      return void signs.set(spellings, () => dequal(face, shownBy(live())))
    }
    const [isCarried, address] = [watchCarriers(live), location.href]
    const option = await pickOption(live(), spellings, manner, panels)
    if ('code' in option) return option
    // A list around a box marks the option under the keyboard as it would a chosen one.
    // That something changed speaks for one choice only: the next may have replaced it.
    const hasChanged = () => wanted.length === 1 && (isCarried() || location.href !== address)
    if (!isNativeBox(live().element)) signs.set(spellings, () => isChosen(option) || hasChanged())
    await eventually(() => holds(spellings), REDRAW_MS)
    return undefined
  }

  return {
    state() {
      if (wanted.every(holds)) return 'held'
      // The face of a plain menu may show its name whatever is chosen.
      return live().element.matches('input,[role=combobox],[role=listbox]') ? 'unset' : 'unknown'
    },
    async set() {
      for (const spellings of wanted) {
        const failure = holds(spellings) ? undefined : await choose(spellings)
        if (failure) return failure
      }
      return undefined
    },
    reversal() {
      const face = faceReversal(live)
      return {
        // A choice that the face never named is not gone because the face is as it was.
        state: () => (face.state() === 'held' ? heldIf(!wanted.every(holds)) : 'unset'),
        async set(isSecondTry) {
          if (startCounts) return void (await count(await openPanels(live()), startCounts))
          if (face.state() !== 'held') return face.set(isSecondTry)
          for (const spellings of wanted) {
            const panels = await openPanels(live())
            const option = await findOption(live(), panels, spellings, REDRAW_MS)
            await clickOption(live(), panels, option?.element)
          }
          return undefined
        },
      }
    },
  }
}
