import { CALENDAR_WORDS } from '../../language/values/calendar-words.ts'
import { formatDate, readDate, readWrittenDate } from '../../language/values/dates.ts'
import { holdsTerm } from '../../language/values/holds-term.ts'
import { nameWords } from '../../language/words.ts'
import { attributeOf, parentOf } from '../capture/dom.ts'
import { click, focus } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { shownAround } from './shown.ts'
import { eventually } from './waiting.ts'

const DAY_NAMES = ['data-date', 'title', 'aria-label']
const FEWEST_DAYS = 20
const MOST_MONTHS = 240
const DRAWS_MS = 1500

/** The drawn elements that name a day, by that day in ISO 8601. */
function shownDays({ element }: LiveControl): Map<string, HTMLElement> | undefined {
  const days = new Map<string, HTMLElement>()
  for (const cell of shownAround(element, DAY_NAMES.map((name) => `[${name}]`).join())) {
    const texts = DAY_NAMES.map((name) => attributeOf(cell, name) ?? '')
    const date = texts.map((text) => readDate(text) ?? readWrittenDate(text)).find((it) => it?.day)
    if (date) days.set(formatDate(date, 'YYYY-MM-DD'), cell)
  }
  return days.size >= FEWEST_DAYS ? days : undefined
}

/** The button nearest to the days that turns by a month. */
function turnButton(cell: HTMLElement, way: 'next' | 'previous'): HTMLElement | undefined {
  const candidates = shownAround(cell, 'button,a,span,th,div,[role=button]', (candidate) => {
    const name = nameWords(['aria-label', 'title', 'class'].map((it) => attributeOf(candidate, it)).join(' ')).join(' ')
    const says = (words: string[]) => words.some((word) => holdsTerm(name, word))
    // The days of the next month are often classed so.
    return says(CALENDAR_WORDS[way]) && !says(CALENDAR_WORDS.year) && !/\d/.test(candidate.textContent)
  })
  // Beyond the calendar itself, "next" is the page's own pager.
  const isCalendar = (element: Element) => !/^(body|form|main)$/.test(element.localName)
  for (let around = parentOf(cell); around && isCalendar(around); around = parentOf(around)) {
    const button = candidates.find(
      (candidate) => around.contains(candidate) && !candidate.matches('a[href]:not([href^="#"])'),
    )
    if (button) return button
  }
  return undefined
}

/** Opens a box's calendar, turns to the month and clicks the day. False if it has no calendar that we can read. */
export async function pickDay(live: LiveControl, day: string): Promise<boolean> {
  click(live.element)
  focus(live.element)
  let days = await eventually(() => shownDays(live), DRAWS_MS)
  for (let turns = 0; days && !days.has(day) && turns < MOST_MONTHS; turns++) {
    const [[first, cell] = []] = days
    const button = first && cell && turnButton(cell, day > first ? 'next' : 'previous')
    if (!button) break
    click(button)
    days = await eventually(() => {
      const turned = shownDays(live)
      return turned?.keys().next().value === first ? undefined : turned
    }, DRAWS_MS)
  }
  const cell = days?.get(day)
  if (cell) click(cell)
  return cell !== undefined
}
