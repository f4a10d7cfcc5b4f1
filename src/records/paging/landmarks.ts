import { HINT } from '../hints.ts'
import type { Outline } from '../outline.ts'
import { says, sourceOf } from '../wording.ts'

/** What a page says around its results, as offsets in its text. It is found before the list is chosen. */
export interface Landmarks {
  /** Statements that nothing was found. */
  nones: number[]
  counts: { offset: number; count: number }[]
  pagers: number[]
  headlines: number[]
}

/** What is said here is not about the results. */
export const ELSEWHERE = HINT.menu | HINT.footer | HINT.dialog | HINT.side
/** "0 items, $0.00" is a basket. */
const EMPTY_SUM = /[$€£¥￥] ?0[.,]00|\b0[.,]00 ?[€元]/
const MOST = 50
const LONGEST_STATEMENT = 250

/** The text of a line before an offset and from it on, up to so many characters each way. */
export function lineAround(text: string, start: number, end: number, reach: number): [string, string] {
  const [before, after] = [text.slice(Math.max(0, start - reach), start), text.slice(end, end + reach)]
  return [before.slice(before.lastIndexOf('\n') + 1), after.split('\n', 1)[0] as string]
}

export function findLandmarks(outline: Outline): Landmarks {
  // The one capital whose small form is longer would shift the offsets.
  const text = outline.text.replaceAll('İ', 'I').toLowerCase()
  const isSeen = (offset: number) => !outline.node(outline.nodeAt(offset)).isUnseen
  const matches = (source: string) => [...text.matchAll(new RegExp(source, 'g'))].slice(0, MOST)

  const nones = matches(`${sourceOf('none')}|${sourceOf('zero')} ?(?:[a-z]{3,20} ){0,2}${sourceOf('results')}`).filter(
    ({ index }) => {
      const line = lineAround(text, index, index, LONGEST_STATEMENT).join('')
      const isAside = outline.zonesOf(outline.nodeAt(index)) & (ELSEWHERE | HINT.header)
      return (
        isSeen(index) && !isAside && line.length < LONGEST_STATEMENT && !says(line, 'basket') && !EMPTY_SUM.test(line)
      )
    },
  )
  const counted = matches(`(?<![\\d.,])(\\d[\\d.,]{0,14})\\s?(?:[^\\s\\d]{1,20} )?${sourceOf('results')}`)
  const ranges = matches(`\\b(\\d{1,7}) ?(?:[-–~]|to) ?(\\d{1,7})\\D{0,12}${sourceOf('total')}`)
  const pagers = matches(`\\b1\\W{1,3}2\\W{1,3}3\\b|\\n\\W{0,3}(?:${sourceOf('next')}|${sourceOf('more')}).{0,9}\\n`)
  const offsetsOf = (test: (at: number) => unknown) => {
    const offsets: number[] = []
    for (let at = 0; at < outline.nodes.length && offsets.length < MOST; at++)
      if (test(at)) offsets.push(outline.offsetOf(at))
    return offsets
  }
  const isPager = (at: number) =>
    outline.hintsOf(at) & HINT.pager && outline.node(at).end > at + 1 && outline.lengthOf(at) < LONGEST_STATEMENT
  return {
    nones: nones.map(({ index }) => index),
    counts: [
      ...counted.map(({ index, 1: count }) => ({ offset: index, count: Number(count?.replace(/\D/g, '')) })),
      ...ranges.map(({ index, 1: from, 2: to }) => ({ offset: index, count: Number(to) - Number(from) + 1 })),
    ],
    pagers: [...pagers.map(({ index }) => index), ...offsetsOf(isPager)],
    headlines: offsetsOf((at) => outline.node(at).tag === 'h1' && outline.lengthOf(at)),
  }
}
