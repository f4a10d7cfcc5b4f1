import { COMMON_FORMATS } from '../../language/values/date-formats.ts'
import { type CalendarDate, formatDate, readDate, readNamedMonth } from '../../language/values/dates.ts'
import { pickDays } from './calendar.ts'
import { shownBy } from './face.ts'
import { blur, commit, isNativeBox, type } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { type Live, type Setter, type State, watchCarriers } from './setter.ts'
import { redrawn } from './waiting.ts'
import { faceReversal } from './widget-list.ts'

type Day = Required<Omit<CalendarDate, 'time'>>

/** How a text writes a day. Where the year comes first or the month has a name, it can mean no other. */
type Order = 'plain' | 'day-first' | 'month-first'

/** The first day that can be no month. */
const TELLING_DAY = 13
const NO_DAY = '?'
const BETWEEN_DAYS = /\s(?:-|to)\s|[–—~～→至到]/
const OPENS_MS = 1500

const orders = new WeakMap<Element, Order>()

/** The order in which a text would have to be read to mean this day, if there is one. */
function orderIn(shown: string, { year, month, day }: Day): Order | undefined {
  const text = shown.replace(/\d+:\d+(:\d+)?/, '').replace(/\b(\d{4})(\d\d)(\d\d)\b/, '$1-$2-$3')
  const isYear = (number?: number) => number === undefined || number === year || number === year % 100
  const named = readNamedMonth(text)
  if (named) {
    const [first, second] = named.numbers
    const fits = (first === day && isYear(second)) || (first === year && second === day)
    return named.month === month && fits ? 'plain' : undefined
  }
  const [first, second, third] = (text.match(/\d+/g) ?? []).map(Number)
  if (first === year) return second === month && third === day ? 'plain' : undefined
  if (!isYear(third)) return undefined
  if (first === day && second === month) return 'day-first'
  return first === month && second === day ? 'month-first' : undefined
}

function statedOrder(format = ''): Order | undefined {
  if (/^D+\W*M/.test(format)) return 'day-first'
  return /^M+\W*D/.test(format) ? 'month-first' : undefined
}

/** Whether a text that can be read as this day, in this order, can only mean it. */
function stateOfOrder({ element, dateFormat }: LiveControl, order: Order, { month, day }: Day): State {
  if (order === 'plain' || day >= TELLING_DAY || day === month) return 'held'
  const known = orders.get(element) ?? statedOrder(dateFormat)
  if (!known) return 'unknown'
  return known === order ? 'held' : 'lost'
}

const textsOf = (live: LiveControl): string[] => (isNativeBox(live.element) ? [live.element.value] : shownBy(live))

/** Clicks the first and the last day in one calendar. */
export function periodSetter(live: Live, ...days: [string, string]): Setter {
  const dates = days.map((day) => readDate(day) as Day)
  const ordersShown = () =>
    textsOf(live())
      .map((text) => text.split(BETWEEN_DAYS))
      .map((ends) => dates.map((date, at) => (ends.length === 2 ? orderIn(ends[at] as string, date) : undefined)))
      .find((found): found is Order[] => found.every(Boolean))
  return {
    state() {
      const states = ordersShown()?.map((order, at) => stateOfOrder(live(), order, dates[at] as Day))
      if (!states) return /\d/.test(textsOf(live()).join()) ? 'lost' : 'unset'
      return states.find((state) => state !== 'held') ?? 'held'
    },
    async set() {
      const before = textsOf(live()).join()
      await pickDays(live(), days, OPENS_MS)
      const order = ordersShown()?.[dates.findIndex(({ day, month }) => day !== month)]
      if (order && before !== textsOf(live()).join()) orders.set(live().element, order)
      return undefined
    },
    reversal: () => faceReversal(live),
  }
}

/**
 * Sets a day in a box or a picker. 09/03 is held only if the control's order is known: from the page's own words, from
 * a day that was clicked in its calendar, or from how it wrote a day after the 12th.
 */
export function dateSetter(live: Live, { text, day }: { text: string; day: string }): Setter {
  const date = readDate(day) as Day
  const shown = () => textsOf(live())
  const orderShown = (of: Day) =>
    shown()
      .map((it) => orderIn(it, of))
      .find(Boolean)
  const isCarried = watchCarriers(live)
  let shownBeforePick: string | undefined
  let [isTyped, hasCalendar] = [false, false]

  function state(): State {
    const { element, carriers } = live()
    const order = element.ariaInvalid === 'true' ? undefined : orderShown(date)
    if (!order) return /\d/.test(shown().join()) ? 'lost' : 'unset'
    if (isTyped && carriers.length && !isCarried()) return 'unset'
    // A picker of two dates writes the first only when it has both.
    if (shownBeforePick !== undefined && shownBeforePick !== shown().join() && date.day !== date.month)
      orders.set(element, order)
    return stateOfOrder(live(), order, date)
  }

  function enter(written: string): void {
    isTyped = true
    shownBeforePick = undefined
    type(live().element, written)
    commit(live().element)
  }

  async function enterAndLeave(written: string): Promise<void> {
    enter(written)
    await redrawn()
    blur()
    await redrawn()
  }

  /** A box beside a calendar may keep any text and understand only its own. That it keeps ours then proves nothing. */
  async function isChoosy(): Promise<boolean> {
    await enterAndLeave(NO_DAY)
    if (shown()[0] !== NO_DAY) return true
    await enterAndLeave('')
    return false
  }

  /** Offers a day that can be read in one way only, in format after format, until the box keeps it. */
  async function findFormat(): Promise<void> {
    const telling = { ...date, day: Math.max(date.day, TELLING_DAY) }
    await enterAndLeave(text)
    for (const format of COMMON_FORMATS) {
      if (state() === 'held') return
      await enterAndLeave(formatDate(telling, format))
      const order = live().element.ariaInvalid !== 'true' && orderShown(telling)
      if (!order) continue
      orders.set(live().element, order)
      return enterAndLeave(formatDate(date, format))
    }
    await enterAndLeave('')
  }

  return {
    keepsFocus: true,
    state,
    async set(isSecondTry) {
      const { element, dateFormat } = live()
      const takesTyping = isNativeBox(element) && !element.readOnly
      if (takesTyping && dateFormat && !isSecondTry) return void enter(text)
      const before = shown().join()
      if (!hasCalendar) {
        const picking = await pickDays(live(), [day], takesTyping ? 0 : OPENS_MS)
        hasCalendar = picking !== 'no-calendar'
        if (picking === 'clicked') shownBeforePick = before
        if (picking === 'clicked') return undefined
      }
      if (isNativeBox(element) && (!hasCalendar || (await isChoosy()))) await findFormat()
      return undefined
    },
    reversal: () => faceReversal(live),
  }
}
