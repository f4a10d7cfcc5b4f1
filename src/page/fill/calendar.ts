import { WIDGET_WORDS } from '../../language/lexicon.generated.ts'
import { ISO } from '../../language/values/date-formats.ts'
import { formatDate, readDate, readNamedMonth, readWrittenDate } from '../../language/values/dates.ts'
import { holdsTerm } from '../../language/values/holds-term.ts'
import { fold } from '../../language/words.ts'
import { attributeOf } from '../capture/dom.ts'
import { markupNameOf } from './face.ts'
import { click } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { confirmIn, openPanels, type Panels, popupAround } from './panels.ts'
import { LINK, type Line, linesIn, shownIn } from './shown.ts'
import { eventually, redrawn } from './waiting.ts'

/** The drawn days, by their dates in ISO 8601. */
type Days = Map<string, HTMLElement>

type Picking = 'clicked' | 'no-day' | 'no-calendar'

const DAY_NAMES = ['data-date', 'data-day', 'title', 'aria-label']
const FEWEST_DAYS = 28
const MOST_TURNS = 240
const TURNS_MS = 1500
const YEAR_MS = 365 * 86_400_000

/** The calendar that was used last. Two boxes may share one, which stays open between them. */
let lastPanels: Element[] = []

function namedDays(panels: Element[]): Days {
  const days: Days = new Map()
  for (const cell of shownIn(panels, DAY_NAMES.map((name) => `[${name}]`).join())) {
    const texts = DAY_NAMES.map((name) => attributeOf(cell, name) ?? '')
    const date = texts.map((text) => readDate(text) ?? readWrittenDate(text)).find((it) => it?.day)
    if (date) days.set(formatDate(date, ISO), linesIn([cell])[0]?.element ?? cell)
  }
  return days
}

/** The texts of a calendar in their order, with the month and year that its own selects and boxes show. */
function textsIn(panels: Element[]): Line[] {
  const fields = (shownIn(panels, 'select,input') as HTMLSelectElement[]).map((element) => ({
    element,
    text: element.selectedOptions?.[0]?.text ?? element.value,
  }))
  const isBefore = (a: Line, b: Line) => a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING
  return [...linesIn(panels), ...fields].sort((a, b) => (isBefore(a, b) ? -1 : 1))
}

/** Days that show only their number: each run from 1 upwards is the month that the texts before it name. */
function numberedDays(panels: Element[]): Days {
  const days: Days = new Map()
  let [year, month, day] = [0, 0, 0]
  let heading: { year?: number; month?: number } = {}
  for (const { element, text } of textsIn(panels)) {
    if (text === '1' && (day === 0 || day >= FEWEST_DAYS)) {
      year = heading.year ?? (month === 12 ? year + 1 : year)
      month = heading.month ?? (month && (month % 12) + 1)
      ;[day, heading] = [0, {}]
    }
    if (Number(text) === day + 1 && year && month) days.set(formatDate({ year, month, day: ++day }, ISO), element)
    else if (!/^\d{1,2}$/.test(text) && (day < 15 || day >= FEWEST_DAYS)) {
      // The first that is named counts, as a French or Spanish Tuesday is "mar".
      heading.month ??= readNamedMonth(text)?.month
      heading.year ??= Number(/\b(19|20)\d\d(?!\d)/.exec(text)?.[0]) || undefined
      // The few days that ended the last grid start no month.
      if (heading.month && day < 15) day = 0
    }
  }
  return days
}

function daysIn(panels: Panels): Days | undefined {
  const parts = panels()
  const whole = (days: Days) => (days.size >= FEWEST_DAYS ? days : undefined)
  return whole(namedDays(parts)) ?? whole(numberedDays(parts))
}

/** The button that turns by a year where the way is that long, else by a month. */
function turnButton(panels: Panels, from: string, to: string): HTMLElement | undefined {
  const way = to > from ? 'next' : 'previous'
  const named = shownIn(panels(), 'button,a,span,th,div,i,[role=button]').flatMap((element) => {
    const name = `${markupNameOf(element)} ${fold(element.textContent.slice(0, 20))}`
    const says = (words: string[]) => words.some((word) => holdsTerm(name, word))
    // The days of the next month are often classed so.
    const turns = says(WIDGET_WORDS[way]) && !/\d/.test(element.textContent) && !element.matches(LINK)
    return turns ? { element, byYear: says(WIDGET_WORDS.year) } : []
  })
  // A wrapper of both buttons may be named as they are, and an icon in one may not say by how much it turns.
  const buttons = named
    .filter(({ element }) => !named.some((inner) => inner.element !== element && element.contains(inner.element)))
    .map(({ element }) => ({ element, byYear: named.some((outer) => outer.byYear && outer.element.contains(element)) }))
  const isFar = Math.abs(Date.parse(to) - Date.parse(from)) > YEAR_MS
  return ((isFar && buttons.find(({ byYear }) => byYear)) || buttons.find(({ byYear }) => !byYear))?.element
}

/** Turns to a day's month, and returns its cell. */
async function turnTo(panels: Panels, day: string): Promise<HTMLElement | undefined> {
  const firstOf = (days: Days | undefined) => days?.keys().next().value
  let days = daysIn(panels)
  for (let turns = 0; days && !days.has(day) && turns < MOST_TURNS; turns++) {
    const first = firstOf(days) as string
    const button = turnButton(panels, first, day)
    if (!button) break
    click(button)
    days = await eventually(() => [daysIn(panels)].find((turned) => turned && firstOf(turned) !== first), TURNS_MS)
  }
  return days?.get(day)
}

/** Opens a control's calendar, and clicks one day or the two ends of a period. */
export async function pickDays(live: LiveControl, days: string[], opensMs: number): Promise<Picking> {
  const own = await openPanels(live)
  const shared = () => lastPanels.filter((panel) => panel.isConnected)
  const panels = await eventually(() => [own, shared].find(daysIn), opensMs)
  if (!panels) return 'no-calendar'
  let popup: Element | undefined
  for (const day of days) {
    const cell = await turnTo(panels, day)
    if (!cell) return 'no-day'
    lastPanels = panels()
    popup = popupAround(cell, panels)
    click(cell)
    await redrawn()
  }
  await confirmIn(popup)
  return 'clicked'
}
