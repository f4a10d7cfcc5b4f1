import { WIDGET_WORDS } from '../../language/lexicon.generated.ts'
import { holdsTerm } from '../../language/values/holds-term.ts'
import { nameWords } from '../../language/words.ts'
import { all, attributeOf, closest, parentOf, rectOf, tidy } from '../capture/dom.ts'
import { isNativeBox } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { naming } from './option-text.ts'
import { knownPanels } from './panels.ts'
import { isShown, linesIn, textNodesIn } from './shown.ts'

const CONTROLS = 'input:not([type=hidden],[aria-hidden=true]),select,textarea,[role=combobox]'

/** The whole of a widget that is built around a box. Its value often stands beside the box, not in it. */
function faceOf({ element, drawn }: LiveControl): Element {
  let face: Element = drawn
  for (let up = parentOf(face); isNativeBox(element) && up && all(up, CONTROLS).length <= 1; up = parentOf(up)) {
    if (rectOf(up).height > 3 * rectOf(element).height + 20) break
    face = up
  }
  return face
}

/** The texts that a widget shows as chosen, among others such as its caption. */
export function shownBy(live: LiveControl): string[] {
  const { element } = live
  if (element.role === 'listbox') return all(element, '[aria-selected=true]').map((it) => tidy(it.textContent))
  const [face, panels] = [faceOf(live), knownPanels(live)]
  const isOnFace = (holder: Element) =>
    isShown(holder) &&
    !closest(holder, 'option,[role=option],[role=menu]') &&
    !panels.some((panel) => panel.contains(holder) && !panel.contains(element))
  const texts = [
    isNativeBox(element) ? element.value : '',
    ...linesIn([face], isOnFace).map(({ text }) => text),
    ...textNodesIn(face).flatMap((text) => (isOnFace(text.parentElement as Element) ? text.data : [])),
  ]
  // Several choices stand in a line with commas, or as chips with a cross each.
  const parts = texts.flatMap((text) => [text, ...text.split(/,(?!\d{3})|:(?!\d)|[、，：×✕▾▼]/)])
  return [...new Set(parts.map(tidy))].filter(Boolean)
}

export const shows = (live: LiveControl, spellings: string[], least: number): boolean =>
  shownBy(live).some((text) => naming(text, spellings) >= least)

/** What an element is called by its markup, in words. */
export const markupNameOf = (element: Element): string =>
  nameWords(['aria-label', 'title', 'class', 'data-direction'].map((it) => attributeOf(element, it)).join(' ')).join(
    ' ',
  )

/** The last cross in a widget. Many are drawn only under the pointer. */
export const clearButtonOf = (live: LiveControl): HTMLElement | undefined =>
  (all(faceOf(live), 'button,span,i,a,svg') as HTMLElement[]).findLast(
    (part) => tidy(part.textContent).length < 2 && WIDGET_WORDS.clear.some((it) => holdsTerm(markupNameOf(part), it)),
  )
