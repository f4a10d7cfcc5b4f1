import { Phrase } from '../../../language/cues/phrase.ts'
import { namesNothing } from '../../../language/values/result-count.ts'
import { nameWords } from '../../../language/words.ts'
import { all, attributeOf, contains, isRendered, nodeTypeOf, rectOf, TEXT, tagOf, textOf, tidy } from '../dom.ts'
import type { Found } from '../find-controls.ts'
import type { FlatTree } from '../flat-tree.ts'
import { namesIn } from '../names.ts'
import { isUnderHeadings } from './table-rows.ts'

/** A checkbox with the element that holds it and its texts: an option of a facet, or a record. */
export interface TickedRow {
  tick: Found
  element: Element
}

/** What stands around a list of rows. */
export interface ListSurroundings {
  /** A checkbox among the column headings, or one that selects all. */
  hasHeadTick: boolean
  /** A button such as "Delete selected" stands before or after it. */
  hasBulkButton: boolean
  /** Its form goes on to a search button. */
  precedesSearch: boolean
}

const ROWS_READ = 5
const MOST_TEXTS = 12
const LONGEST_CELL = 80
const WIDE = 500
const COUNT = /^[\d,. ]{1,7}$/
const EMAIL_DATE_OR_SERIAL = /\w@\w|\d{4}[-/.年]\d|\d[-/.]\d{4}$|\d{6}|[a-z#]-?\d{4}/i
const NO_TEXT = /^(script|style|svg|select|textarea|button)$/

function textsIn(element: Element, tree: FlatTree, texts: string[] = [], depth = 0): string[] {
  for (const child of tree.childrenOf(element)) {
    if (texts.length === MOST_TEXTS) break
    if (nodeTypeOf(child) === TEXT) texts.push(tidy(textOf(child)))
    else if (depth < MOST_TEXTS && !NO_TEXT.test(tagOf(child as Element)) && isRendered(child as Element))
      textsIn(child as Element, tree, texts, depth + 1)
  }
  return texts
}

/** The text that a person sees as the tick's own. */
export const labelOf = ({ labels }: Found): string =>
  labels.length ? namesIn(labels.filter((label) => rectOf(label).width > 2)).trim() : ''

const isOnlyRowTick = (phrase: Phrase): boolean => phrase.startsWith('rowTick') && !phrase.without('rowTick').length

/** How surely a tick says that it picks a row: "Select row", "Compare" on a card, or "Select Ann Lee" for a screen reader. */
function saysRow(tick: Found): number {
  const shown = labelOf(tick)
  if (shown) return isOnlyRowTick(new Phrase(shown)) ? 4 : 0
  const { element, labels } = tick
  const name = new Phrase(
    attributeOf(element, 'aria-label') ?? (namesIn(labels) || tidy(attributeOf(element, 'title'))),
  )
  return name.endsWith('rowTick') ? 4 : name.startsWith('choose') || name.startsWith('rowTick') ? 2 : 0
}

/** How much more one row looks like a record than like an option. `shared` are the texts of another row. */
function scoreOf(
  { tick, element }: TickedRow,
  texts: string[],
  shared: string[],
  { hasHeadTick }: ListSurroundings,
): number {
  const labelled = labelOf(tick) !== ''
  // An option's row may repeat a word such as "only", and end with its count.
  const own = labelled ? texts.filter((text) => !shared.includes(text)) : texts
  const counts = own.slice(1).filter((text) => namesNothing(text) || COUNT.test(text))
  const ticks = all(element, '[type=checkbox],[type=radio]').length || 1
  const cells =
    own.filter((text) => text.length > 1 && text.length <= LONGEST_CELL).length - counts.length - (ticks - 1)
  const links = all(element, 'a[href]').filter((link) => !contains(link, tick.element))
  const wide = rectOf(element).width > WIDE
  const signs: [boolean, number][] = [
    [new Phrase(nameWords(tick.name ?? '').join(' ')).is('rowId'), 1],
    [!labelled, 1],
    [cells > 1, 1],
    [cells > 2, 1],
    [cells > 1 && wide, 1],
    [cells < 2 && !wide && !hasHeadTick, -1],
    [own.some((text) => EMAIL_DATE_OR_SERIAL.test(text)), cells > 1 ? 2 : 1],
    [links.length > 0, 1],
    [hasHeadTick || isUnderHeadings(element), 1],
    [cells < 2 && counts.length === 1, counts.some(namesNothing) ? -3 : -1],
    [all(element, 'input:is([type=text],[type=search],[type=password],:not([type])):not([readonly])').length > 0, -2],
  ]
  return signs.reduce((sum, [holds, weight]) => (holds ? sum + weight : sum), saysRow(tick))
}

const RECORD = 3

/** Whether a list of rows with ticks holds records, as against the options of a facet. */
export function holdsRecords(rows: TickedRow[], setting: ListSurroundings, tree: FlatTree): boolean {
  const read = rows.slice(0, ROWS_READ)
  const texts = read.map(({ element }) => textsIn(element, tree))
  const scores = read.map((row, at) => scoreOf(row, texts[at] as string[], texts[at ? 0 : 1] ?? [], setting))
  const median = scores.sort((a, b) => a - b)[scores.length >> 1] as number
  return median + (setting.hasBulkButton ? 3 : 0) - (setting.precedesSearch ? 2 : 0) >= RECORD
}

/** A row on its own is a record only where the page says that its tick picks it. */
export const mayStandAlone = ({ tick }: TickedRow, { hasHeadTick }: ListSurroundings): boolean =>
  hasHeadTick || saysRow(tick) > 0
