import { WIDGET_WORDS } from '../../language/lexicon.generated.ts'
import { holdsTerm } from '../../language/values/holds-term.ts'
import { fold } from '../../language/words.ts'
import { rectOf } from '../capture/dom.ts'
import { click } from './gestures.ts'
import type { Panels } from './panels.ts'
import { linesIn, shownIn, wrappersOf } from './shown.ts'
import { eventually } from './waiting.ts'

/** A number between a minus and a plus, as behind a Travellers picker. */
interface Counter {
  name: string
  count: number
  minus: HTMLElement
  plus: HTMLElement
}

/** One for each counter, in their order. */
export type Counts = number[]

const COUNT = /^\d{1,2}$/
const BUTTON = 'button,[role=button],a,i,svg,span'
const REDRAW_MS = 1000
const STEM = 4

/** The nearest thing to press on one side of a number. */
function buttonBeside(number: Element, around: Element, side: 1 | -1): HTMLElement | undefined {
  const gap = (button: Element) => side * (rectOf(button).x - rectOf(number).x)
  const isSign = (part: Element) => /^\s*([-+−–＋－]|add|remove)?\s*$/.test(part.textContent) || part.matches('button')
  return shownIn([around], BUTTON)
    .filter((part) => !part.contains(number) && isSign(part) && gap(part) > 0)
    .sort((a, b) => gap(a) - gap(b))[0]
}

export function countersIn(panels: Panels): Counter[] {
  const parts = panels()
  const boxes = shownIn(parts, 'input').map((element) => ({ element, text: (element as HTMLInputElement).value }))
  const numbers = [...linesIn(parts), ...boxes].filter(
    ({ element, text }) => COUNT.test(text) && !element.closest('[role=option]'),
  )
  return numbers.flatMap(({ element, text }) => {
    const rows = wrappersOf(element, (it) =>
      numbers.some((other) => other.element !== element && it.contains(other.element)),
    )
    const [minus, plus] =
      rows
        .slice(0, 4)
        .map((row) => [buttonBeside(element, row, -1), buttonBeside(element, row, 1)])
        .find((pair) => pair.every(Boolean)) ?? []
    const names = rows.flatMap((row) => linesIn([row])).filter((line) => !line.element.closest('button'))
    const name = names.find((line) => /[a-z\u3400-\u9fff]{2}/i.test(line.text))?.text
    return minus && plus && name ? { name: fold(name), count: Number(text), minus, plus } : []
  })
}

export const countsIn = (panels: Panels): Counts => countersIn(panels).map(({ count }) => count)

const isCalled = ({ name }: Counter, terms: string[]): boolean => terms.some((term) => holdsTerm(name, term))

/** "2 adults, 1 child" names its counters. Of a bare 3, the adults take what the other people leave. */
function countsMeant(counters: Counter[], text: string): Counts | undefined {
  const parts = [...fold(text).matchAll(/(\d+)\s*[位名个個]?([^\d,、;+]*)/g)].map(([, count, noun = '']) => ({
    count: Number(count),
    at: counters.findIndex(({ name }) => noun.trim() && name.includes(noun.trim().slice(0, STEM))),
  }))
  const [only, other] = parts
  const counts = counters.map(({ count }) => count)
  if (only && parts.every(({ at }) => at >= 0)) return parts.reduce((all, { at, count }) => all.with(at, count), counts)
  if (!only || other) return undefined
  const people = counters.filter((counter) => !isCalled(counter, WIDGET_WORDS.things))
  const main = people.find((counter) => isCalled(counter, WIDGET_WORDS.adults)) ?? people[0] ?? counters[0]
  const rest = people.reduce((sum, counter) => sum + (counter === main ? 0 : counter.count), 0)
  return main && counts.with(counters.indexOf(main), only.count - rest)
}

/** What a panel's counters should show, by the most detailed spelling that fits them. Undefined if it has none. */
export function countsAsked(panels: Panels, spellings: string[]): Counts | undefined {
  const counters = countersIn(panels)
  if (!counters.length) return undefined
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .map((spelling) => countsMeant(counters, spelling))
    .find(Boolean)
}

/** Presses plus and minus. False if a counter stops short. */
export async function setCounts(panels: Panels, counts: Counts): Promise<boolean> {
  for (const [at, wanted] of counts.entries()) {
    const now = () => countersIn(panels)[at]
    for (let counter = now(); counter?.count !== wanted; counter = now()) {
      if (!counter) return false
      const gap = Math.abs(wanted - counter.count)
      click(wanted > counter.count ? counter.plus : counter.minus)
      if (!(await eventually(() => Math.abs(wanted - (now()?.count ?? Number.NaN)) < gap, REDRAW_MS))) return false
    }
  }
  return true
}
