import { isYear } from '../../language/values/date-formats.ts'
import { leadingScale, readDigits } from '../../language/values/numbers.ts'
import { NUMBER } from '../columns/amounts.ts'
import type { FeatureValues } from '../evidence.ts'
import { HINT, once } from '../hints.ts'
import { stretchOf } from '../lists/choose-list.ts'
import type { Outline, Span } from '../outline.ts'
import { type ResultCue, says, sourceOf } from '../wording.ts'
import { ELSEWHERE, type Landmarks, lineAround } from './landmarks.ts'

/** In characters: how far from the list a total is looked for, and how much of its line is read. */
const REACH = 8000
const LINE = 80
const RANGE_BEFORE = /(\d+) ?(?:[-–~]|to|a|à|bis) ?(\d+)(\D{1,20})$/
const TAB = /^\D{2,24}\d[\d,.]*[)）]?$|^\d[\d,.]* ?\D{2,24}$/
/** Patterns in which `{page}` stands for that wording. */
const pattern = (source: string) =>
  once(() => new RegExp(source.replace(/\{([a-z]+)\}/g, (_, wording: ResultCue) => sourceOf(wording))))
const follows = (source: string) => pattern(`${source}[\\s:：(]*$`)
const precedes = (source: string) => pattern(`^\\+?\\s?${source}`)
const BEFORE = {
  results: precedes('{results}'),
  wordsAndResults: precedes('(?:[^\\s\\d]+ ){1,2}{results}'),
  total: precedes('(?:\\S+ )?{total} ?\\d'),
  page: precedes('{page}'),
}
const AFTER = {
  results: follows('{results}(?: \\S+)?'),
  total: follows('{total}'),
  page: follows('{page}[ :]*(?:\\d+ ?\\S{1,4})?'),
}

/** The whole numbers outside the records that may count the results. */
export function possibleTotals(outline: Outline, { pagers }: Landmarks, records: Span[]) {
  const { text } = outline
  const { start, end } = stretchOf(records)
  const [from, to] = [outline.offsetOf(start), outline.offsetOf(end)]
  const numbersIn = (start: number, end: number) =>
    [...text.slice(start, end).matchAll(NUMBER)].map(({ 0: digits, index }) => ({ digits, offset: start + index }))
  const numbers = [...numbersIn(Math.max(0, from - REACH), from), ...numbersIn(to, to + REACH)]
  const isPaged = pagers.some((offset) => Math.abs(offset - (offset < from ? from : to)) < 300)

  const totals = numbers.flatMap(({ digits, offset }) => {
    const stop = offset + digits.length
    const [lead, tail] = lineAround(text, offset, stop, LINE).map((side) => side.toLowerCase()) as [string, string]
    // A number that has its line to itself is told by the lines around it.
    const isAlone = lead.length + tail.length < 3
    const before = isAlone ? text.slice(Math.max(0, offset - 25), offset).toLowerCase() : lead.slice(-30)
    const after = isAlone ? text.slice(stop, stop + 25).toLowerCase() : tail.slice(0, 30)
    const count =
      readDigits(digits, /\.\d{3}$/.test(digits) ? 'de' : 'en') *
      (/^ ?k\b/.test(tail) ? 1 : (leadingScale(tail.trim())?.factor ?? 1))
    const node = outline.nodeAt(offset)
    const hints = outline.hintsAround(node, 3)
    const afterTotal = AFTER.total().test(before)
    const inLine = says(`${lead} ${tail}`, 'results')
    // These patterns are long, and most numbers have no such word near them.
    const isNamed = inLine || (isAlone && says(`${before} ${after}`, 'results'))
    const beforeResults = isNamed && BEFORE.results().test(after)
    const isCalled = (hints & (HINT.count | HINT.result | HINT.pager | HINT.heading)) > 0
    const range = RANGE_BEFORE.exec(before)
    const endsRange =
      range !== null && !range[3]?.includes('\n') && Number(range[1]) <= Number(range[2]) && Number(range[2]) <= count
    // "71 Open" beside "4 Closed", or "Books (12)".
    const chosen = [1, 2, 3].find((steps) => outline.hintsAround(node, steps) & HINT.current)
    const tab = chosen && offset < from ? outline.textOf(outline.spanOf(outline.ancestorOf(node, chosen))) : ''
    const isInTab = TAB.test(tab)
    const isTold =
      range ||
      isInTab ||
      beforeResults ||
      afterTotal ||
      inLine ||
      isCalled ||
      (count === records.length && lead.length + tail.length < 30)

    if (!Number.isSafeInteger(count) || !isTold || /^0\d/.test(digits)) return []

    const distance = offset < from ? from - offset : offset - to
    const zones = outline.zonesOf(node)
    const evidence: FeatureValues = {
      total: true,
      'before results': beforeResults,
      'a word before results': isNamed && BEFORE.wordsAndResults().test(after),
      'before a word': /^ ([a-zà-ÿ]{3}|[\u3400-\u9fff]{2})/.test(after),
      'after results': isNamed && AFTER.results().test(before),
      'after of': afterTotal,
      'after a range': range !== null,
      'after the range shown': range !== null && Number(range[2]) - Number(range[1]) + 1 === records.length,
      'in a range': /\d ?([-–~至]|to|bis) ?$/.test(before) || /^ ?([-–~至]|to|bis) ?\d/.test(after),
      'before of': BEFORE.total().test(after),
      'results in line': inLine,
      'showing in line': says(lead + tail, 'showing'),
      'counts pages': BEFORE.page().test(after) || AFTER.page().test(before),
      'counts other things':
        says(before.slice(-12), 'otherCount') || says(after.slice(0, 18).replace(/[)）|].*/, ''), 'otherCount'),
      'part of a code':
        (/[\w$€£¥#/.-]$/.test(lead) && !(endsRange && lead.endsWith('/'))) || /^([a-z%°]|[-/:.]\d)/.test(tail),
      'in brackets': /[(（]$/.test(lead),
      'alone on its line': isAlone,
      'long line': Math.log1p((lead.length + tail.length) / 40),
      year: isYear(digits),
      linked: outline.linkOf[node] !== -1,
      'ends a range': endsRange,
      'in the chosen tab': isInTab,
      'called current': (hints & HINT.current) > 0,
      'called a count': (hints & HINT.count) > 0,
      'called results': (hints & HINT.result) > 0,
      'in a pager': (zones & HINT.pager) > 0,
      'in a heading': (hints & HINT.heading) > 0,
      'in a filter': (zones & HINT.filter) > 0,
      elsewhere: (zones & (ELSEWHERE | HINT.header)) > 0,
      unseen: outline.node(node).isUnseen,
      distance: records.length && Math.log1p(distance / 100),
      'as many as shown': count === records.length && !isPaged && (inLine || lead.length + tail.length < 30),
      'as many as a page': count === records.length && isPaged,
      'fewer than shown': count < 0.8 * records.length,
      'more, with a pager': count > records.length && isPaged,
      'more, with none shown': count > 0 && !records.length,
    }
    return [{ count, node, evidence }]
  })
  const counts = totals.map(({ count }) => count)
  const nearestTab = totals.findLast(({ evidence }) => evidence['in the chosen tab'])
  for (const total of totals) {
    total.evidence.repeated = total.count > 9 && counts.indexOf(total.count) !== counts.lastIndexOf(total.count)
    // A tab further up counts a whole section of the site.
    total.evidence['in the chosen tab'] = total === nearestTab
  }
  return totals
}
