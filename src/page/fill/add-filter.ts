// Many lists of records draw a filter only once its name is chosen under "Add filter".
import { WIDGET_WORDS } from '../../language/lexicon.generated.ts'
import { holdsAny } from '../../language/values/holds-term.ts'
import { fold, nameWords, words } from '../../language/words.ts'
import { attributeOf, closest, matches, textOf } from '../capture/dom.ts'
import { close, open } from '../look-inside/disclose.ts'
import { announceChange, click } from './gestures.ts'
import { holdPage } from './hold-page.ts'
import { LINK, linesIn, shownIn } from './shown.ts'
import { redrawn } from './waiting.ts'

const LONGEST_NAME = 30
/** What would leave the page or send a form. */
const ACTS = `${LINK},form button:not([type=button])`

function saysAddFilter(element: HTMLElement): boolean {
  const { labels, options } = element as Partial<HTMLSelectElement>
  const texts = options ? [...(labels ?? []), ...[...options].slice(0, 1)].map(textOf) : [textOf(element).trim()]
  const names = ['aria-label', 'title', 'id', 'name'].map((it) => nameWords(attributeOf(element, it) ?? '').join(' '))
  return [...texts, ...names].some((it) => it.length < LONGEST_NAME && holdsAny(fold(it), WIDGET_WORDS.addFilter))
}

export const filterMenusIn = (document: Document): HTMLElement[] =>
  shownIn([document.documentElement], 'select,button,a,[role=button]').filter(
    (element) => saysAddFilter(element) && !matches(element, ACTS),
  )

async function choose(menu: HTMLElement, name: string): Promise<boolean> {
  // The label of a filter that was added may hold the cross that removes it.
  const isNamed = ({ text }: { text: string }) => words(text).join() === words(name).join()
  if (menu instanceof HTMLSelectElement) {
    const offered = [...menu.options].filter(({ disabled }) => !disabled)
    const option = offered.find(isNamed)
    if (option) option.selected = true
    if (option) announceChange(menu)
    return option !== undefined
  }
  const list = await open(menu)
  const offered = linesIn(list.shown).filter(({ element }) => !closest(element, `${ACTS},[aria-checked=true]`))
  const option = offered.find(isNamed)
  if (option) click(option.element)
  await redrawn()
  await close(list)
  return option !== undefined
}

/** Adds the filters of these names that the page offers, and tells whether there was one. Nothing is submitted. */
export async function addFilters(document: Document, names: string[]): Promise<boolean> {
  const release = holdPage([document.documentElement])
  let hasAdded = false
  try {
    for (const name of names) {
      for (const menu of filterMenusIn(document)) {
        if (!(await choose(menu, name))) continue
        hasAdded = true
        await redrawn()
        break
      }
    }
  } finally {
    release()
  }
  return hasAdded
}
