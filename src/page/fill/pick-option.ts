import { all, closest, first, parentOf } from '../capture/dom.ts'
import { isNativeBox, type } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { bestNamed, NAMING } from './option-text.ts'
import { knownPanels, type Panels } from './panels.ts'
import { isShown, type Line, linesIn, scrolls, shownIn } from './shown.ts'
import { eventually, redrawn } from './waiting.ts'

const MOST_SCREENS = 200
const FILTER_BOX = 'input:is([type=text],[type=search],:not([type])):not([readonly]),textarea'
const DISABLED = ':disabled,[aria-disabled=true]'

/** The lines of an open list, those with a role first: a heading or an echo of the filter may read the same. */
export function optionsIn(panels: Panels): Line[] {
  const hasRole = ({ element }: Line) => Number(closest(element, '[role=option]') !== null)
  return linesIn(panels())
    .filter(({ element }) => !closest(element, DISABLED))
    .sort((a, b) => hasRole(b) - hasRole(a))
}

/** The options of a menu that only the real pointer opens, by a style sheet. They take a click all the same. */
export function undrawnOptions(live: LiveControl): Line[] {
  const { drawn } = live
  const around = parentOf(drawn)?.childElementCount === 1 ? (parentOf(drawn) as Element) : drawn
  const parts = [drawn, around.nextElementSibling ?? [], knownPanels(live)].flat()
  return linesIn(parts, (holder) => !isShown(holder) && !closest(holder, 'select,script,style'))
}

/** A virtual list draws only the options in sight, so it is scrolled through. */
async function scrollFor(panels: Panels, find: () => Line | undefined): Promise<Line | undefined> {
  const scroller = panels()
    .flatMap((panel) => [panel, ...all(panel, 'div,ul')])
    .find(scrolls)
  for (let screen = 0; scroller && screen < MOST_SCREENS; screen++) {
    const top = screen * scroller.clientHeight
    if (top >= scroller.scrollHeight) break
    scroller.scrollTo({ top, behavior: 'instant' })
    // The browser's own event comes with a frame.
    scroller.dispatchEvent(new Event('scroll'))
    await redrawn()
    const option = find()
    if (option) return option
  }
  return undefined
}

function filterOf({ element, drawn }: LiveControl, panels: Panels): HTMLElement | undefined {
  const own = isNativeBox(element) ? element : first(drawn, FILTER_BOX)
  return shownIn([...panels(), own ?? []].flat(), FILTER_BOX)[0]
}

/** Looks for an option in an open list: in sight, further down, behind its filter, and among those yet to be loaded. */
export async function findOption(
  live: LiveControl,
  panels: Panels,
  spellings: string[],
  patienceMs: number,
): Promise<Line | undefined> {
  const named = (least: number) => () => bestNamed(optionsIn(panels), spellings, least)
  const [exact, dressed] = [named(NAMING.exact), named(NAMING.dressed)]
  const inSight = panels().length ? exact() : bestNamed(undrawnOptions(live), spellings, NAMING.dressed)
  const listed = inSight ?? (await scrollFor(panels, exact)) ?? dressed() ?? (await scrollFor(panels, dressed))
  if (listed) return listed
  let filter: HTMLElement | undefined
  const loaded = await eventually(() => {
    const box = filter ? undefined : filterOf(live, panels)
    if (box) type(box, spellings[0] ?? '')
    filter ??= box
    return dressed()
  }, patienceMs)
  if (!loaded && filter) type(filter, '')
  return loaded ?? scrollFor(panels, dressed)
}
