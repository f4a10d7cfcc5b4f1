import { readInterval } from '../../language/values/read-interval.ts'
import { endsOf } from '../../query/values.ts'
import { all, parentOf, rectOf } from '../capture/dom.ts'
import { focus, grab, pressKey } from './gestures.ts'
import type { LiveControl } from './locate.ts'
import { heldIf, type Live, type Setter } from './setter.ts'
import { linesIn, shownIn, wrappersOf } from './shown.ts'
import { nextTask, redrawn } from './waiting.ts'

interface Thumb {
  element: HTMLElement
  amount: number
}

const THUMB = '[tabindex],[class*=handle i],[class*=thumb i],[class*=knob i]'
const MOST_STEPS = 2000
const FINEST_PX = 0.05

/** The numbers that stand nearest to a track, if there is one for each thumb. */
function readout(track: Element, thumbs: number): number[] {
  for (const around of wrappersOf(track, (it) => it.localName === 'body').slice(0, 4)) {
    const boxes = (all(around, 'input') as HTMLInputElement[]).map(({ value }) => value)
    const found = [linesIn([around]).map(({ text }) => text), boxes]
      .map((texts) => texts.join(' | ').match(/\d[\d,.]*\s?[k万]?/gi) ?? [])
      .find((figures) => figures.length === thumbs)
    if (found) return found.map((figure) => readInterval(figure, document.documentElement.lang)?.low ?? Number.NaN)
  }
  return []
}

/** A slider with a role is one thumb. One without is a track, whose values are written beside it. */
function thumbsOf({ element }: LiveControl): Thumb[] {
  if (element.ariaValueNow !== null) return [{ element, amount: Number(element.ariaValueNow) }]
  const parts = shownIn([...element.children], THUMB)
  const thumbs = parts.filter((part) => !parts.some((inner) => inner !== part && part.contains(inner)))
  const amounts = readout(element, thumbs.length)
  return thumbs.map((thumb, at) => ({ element: thumb, amount: amounts[at] ?? Number.NaN }))
}

async function moveByKeys(thumb: () => Thumb, amount: number): Promise<void> {
  const gap = () => amount - thumb().amount
  const direction = Math.sign(gap())
  focus(thumb().element)
  await redrawn()
  for (let steps = 0, before = Number.NaN; gap() * direction > 0 && gap() !== before && steps < MOST_STEPS; steps++) {
    before = gap()
    pressKey(thumb().element, direction > 0 ? 'ArrowRight' : 'ArrowLeft')
    await nextTask()
    if (gap() === before) await redrawn()
  }
}

/** The scale need not be even, so the place is found by halving. */
async function moveByPointer(thumb: () => Thumb, track: Element, amount: number): Promise<void> {
  const hand = grab(thumb().element)
  const { left, right } = rectOf(track)
  for (let [low, high] = [left - 20, right + 20]; high - low > FINEST_PX && thumb().amount !== amount; ) {
    const middle = (low + high) / 2
    hand.moveTo(middle)
    await redrawn()
    if (thumb().amount < amount) low = middle
    else high = middle
  }
  hand.letGo()
}

/** One amount for each thumb; undefined leaves a thumb where it is. */
function thumbsSetter(live: Live, amounts: (number | undefined)[]): Setter {
  return {
    state() {
      const thumbs = thumbsOf(live())
      if (thumbs.length !== amounts.length || thumbs.some(({ amount }) => Number.isNaN(amount))) return 'unknown'
      return heldIf(thumbs.every(({ amount }, at) => amount === (amounts[at] ?? amount)))
    },
    async set(isSecondTry) {
      if (this.state() === 'unknown') return undefined
      const { element, drawn } = live()
      const track = element.ariaValueNow === null || drawn !== element ? drawn : (parentOf(element) as Element)
      for (const [at, amount] of amounts.entries()) {
        const thumb = () => thumbsOf(live())[at] as Thumb
        if (amount === undefined) continue
        if (element.ariaValueNow === null || isSecondTry) await moveByPointer(thumb, track, amount)
        await moveByKeys(thumb, amount)
      }
      return undefined
    },
    reversal: () =>
      thumbsSetter(
        live,
        thumbsOf(live()).map(({ amount }) => amount),
      ),
  }
}

/** Takes a number, or `5..20` for a track with two thumbs. */
export function sliderSetter(live: Live, text: string): Setter {
  const { min, max } = endsOf(text) ?? { min: text, max: text }
  const amounts = [min, max].map((end) => (end === undefined ? undefined : Number(end)))
  const isLone = thumbsOf(live()).length === 1 && min === max
  return thumbsSetter(live, isLone ? amounts.slice(1) : amounts)
}
