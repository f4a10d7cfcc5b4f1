import { optionKey } from '../../query/option-key.ts'
import { all, closest, parentOf, rectOf } from '../capture/dom.ts'
import { blur, click, focus, isNativeBox, pressKey, type } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { shownAround } from './shown.ts'
import { eventually } from './waiting.ts'

const OPENS_MS = 500
const CONTROLS = 'input:not([type=hidden],[aria-hidden=true]),select,textarea,[role=combobox]'

const LEAVES = '[role=option],li,:is(div,span,a,button):not(:has(div,span,li))'
const FILTER_BOXES = 'input:is([type=text],[type=search],:not([type])):not([readonly]),textarea'

/** The innermost drawn elements whose text passes. Many lists give their options no role. */
function elementsReading(element: Element, passes: (key: string) => boolean): HTMLElement[] {
  return shownAround(element, LEAVES, (candidate) => passes(optionKey(candidate.textContent)))
}

/** Watches for an option that is not drawn yet, or that is in the control's own open list. */
function optionFinder(
  { element, drawn }: LiveControl,
  passes: (key: string) => boolean,
): () => HTMLElement | undefined {
  const before = new Set(elementsReading(element, passes))
  const isOwn = (option: Element) => {
    const list = closest(option, '[role=listbox]')
    return (
      list !== null && (list === element || drawn.contains(list) || list.id === element.getAttribute('aria-controls'))
    )
  }
  return () => {
    const found = elementsReading(element, passes).filter((option) => !before.has(option) || isOwn(option))
    return found.find((option) => closest(option, '[role=option]')) ?? found.at(-1)
  }
}

/** Opens a drawn list and clicks an option, typing into its filter if it has one. False if the option never shows. */
export async function pickOption(live: LiveControl, spellings: string[], patienceMs: number): Promise<boolean> {
  const keys = new Set(spellings.map(optionKey))
  const find = optionFinder(live, (key) => keys.has(key))
  const opener =
    live.element.localName === 'select'
      ? (live.drawn.querySelector<HTMLElement>('[role=combobox]') ?? live.drawn)
      : live.element
  const boxesBefore = new Set(shownAround(opener, FILTER_BOXES))
  if (!find()) {
    click(opener)
    focus(opener)
  }
  let option = await eventually(find, OPENS_MS)
  const filter = shownAround(opener, FILTER_BOXES).find(
    (box) => box === opener || live.drawn.contains(box) || !boxesBefore.has(box),
  )
  if (!option && filter) type(filter, spellings[0] ?? '')
  option ??= await eventually(find, patienceMs)
  if (option && closest(option, '[aria-selected=true]') === null) click(option)
  else pressKey(opener, 'Escape')
  blur()
  return option !== undefined
}

/** Types, then takes the suggestion that is the text, else the first that holds it: "Paris (CDG)" for Paris. */
export async function pickSuggestion(live: LiveControl, text: string, patienceMs: number): Promise<boolean> {
  const wanted = optionKey(text)
  const exact = optionFinder(live, (key) => key === wanted)
  const holds = (key: string) => key.includes(wanted)
  const before = new Set(elementsReading(live.element, holds))
  const offered = () =>
    elementsReading(live.element, holds).find((it) => !before.has(it) && closest(it, '[role=option],li'))
  type(live.element, text)
  const option = await eventually(() => exact() ?? offered(), patienceMs)
  if (option) click(option)
  return option !== undefined
}

/** The texts that a widget shows as chosen, folded. The text often stands beside its input, not in it. */
export function shownBy({ element, drawn }: LiveControl): string[] {
  const isList = element.getAttribute('role') === 'listbox'
  let widget: Element = drawn
  for (
    let up = parentOf(widget);
    !isList && isNativeBox(element) && up && all(up, CONTROLS).length <= 1;
    up = parentOf(up)
  ) {
    if (rectOf(up).height > 3 * rectOf(element).height + 20) break
    widget = up
  }
  if (isList) return [...all(element, '[aria-selected=true]')].map((option) => optionKey(option.textContent))
  // biome-ignore lint/performance/useDomNodeTextContent: a closed list's options are text too, and must not count
  const lines = (widget as HTMLElement).innerText.split('\n')
  // Several choices stand in a line with commas, or as chips with a cross each.
  const texts = [isNativeBox(element) ? element.value : '', ...lines].flatMap((line) => [
    line,
    ...line.split(/[,、×✕▾▼]/),
  ])
  return texts.map(optionKey)
}

export function shows(live: LiveControl, spellings: string[]): boolean {
  const shown = shownBy(live)
  return spellings.some((spelling) => shown.includes(optionKey(spelling)))
}
