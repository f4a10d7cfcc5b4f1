import { readDigits } from '../../language/values/numbers.ts'
import { absolute } from '../../records/addresses.ts'
import { possiblePrices } from '../../records/columns/prices.ts'
import { rowsOf } from '../../records/columns/rows.ts'
import { partsOf, titleDescriber } from '../../records/columns/titles.ts'
import type { FeatureValues } from '../../records/evidence.ts'
import { possibleLists } from '../../records/lists/choose-list.ts'
import { possibleMembers } from '../../records/lists/members.ts'
import { templateOf } from '../../records/lists/template.ts'
import { best, closeness, sampleOf } from '../../records/measures.ts'
import type { RecordsModel } from '../../records/model.ts'
import { Outline, type Span } from '../../records/outline.ts'
import { findLandmarks } from '../../records/paging/landmarks.ts'
import { possibleNexts } from '../../records/paging/next.ts'
import { possibleTotals } from '../../records/paging/total.ts'
import type { Dice } from '../train/dice.ts'
import type { TrainingChoice } from '../train/fit.ts'
import { bare, LocatedAnswers } from './answers.ts'
import { cutDown } from './cut-down.ts'
import type { AnsweredPage } from './pages.ts'

export interface RecordsExample extends TrainingChoice {
  site: string | null
  part: keyof RecordsModel
}

/** A list that is graded lower is no reading of the page. */
const PASS = 0.6
const ROWS_STUDIED = 12

type Rival = [evidence: FeatureValues, right: boolean]

/** Stands for choosing nothing, which scores zero. */
const orNone = (rivals: Rival[], right = !rivals.some(([, isRight]) => isRight)): Rival[] => [...rivals, [{}, right]]

/** Whether an answer's price, as the page writes it, can mean this amount. */
function isPrice(written: string, value: number): boolean {
  const numbers = written.normalize('NFKC').match(/\d(?:[\d.,]|\s(?=\d))*\d|\d/g) ?? []
  const amounts = numbers.flatMap((digits) => ['en', 'de'].map((language) => readDigits(digits, language)))
  return amounts.some((amount) => [1, 0.01, 1e4].some((scale) => Math.abs(amount * scale - value) < 0.005))
}

/** What one page teaches each part of the model. With `dice`, the same page with two records, one and none teaches too. */
export function lessonsOf(
  { site, snapshot, answer }: Omit<AnsweredPage, 'id'>,
  weight: number,
  dice?: Dice,
): RecordsExample[] {
  const outline = new Outline(snapshot)
  const landmarks = findLandmarks(outline)
  const answers = new LocatedAnswers(outline, answer)
  const lessons: RecordsExample[] = []
  function teach(part: RecordsExample['part'], rivals: Rival[], share = 1): void {
    const featuresOf = (evidence: FeatureValues) =>
      Object.entries(evidence).flatMap(([name, value]) => (value ? [[name, Number(value)] as [string, number]] : []))
    lessons.push({
      site,
      part,
      weight: weight * share,
      rivals: rivals.map(([evidence, right]) => ({ features: featuresOf(evidence), right })),
    })
  }

  const lists = possibleLists(outline, landmarks).map((list) => ({ ...list, grade: answers.grade(list.records) }))
  const right = best(lists, ({ grade }) => grade, PASS)
  if (answer.records.length && !right) return []
  // Finding the list counts most, since its members are settled afterwards.
  for (const [leeway, share] of [
    [0.85, 0.6],
    [0.99, 0.4],
  ] as const)
    teach(
      'lists',
      orNone(lists.map(({ evidence, grade }) => [evidence, right !== undefined && grade >= leeway * right.grade])),
      share,
    )

  const spans: Span[] = []
  const nearlyRight = lists
    .filter(({ grade, records }) => right && grade >= 0.85 * right.grade && records.length > 1)
    .slice(0, 4)
  for (const list of right ? new Set([right, ...nearlyRight]) : []) {
    const members = possibleMembers(outline, landmarks, list, templateOf(outline, list.records))
    for (const { span, evidence } of members) {
      const record = answers.match(span)?.record
      if (record && list === right) spans.push(span)
      const share = (record ? Math.min(1, 20 / members.length) : 1) / nearlyRight.length
      if (list.records.length > 1 && !record?.optional)
        teach('members', orNone([[evidence, record !== undefined]]), share)
    }
  }

  const rows = rowsOf(outline, spans)
  const wanted = rows.map((row) => answers.match(row)?.record)
  const parts = rows.map((row) => partsOf(outline, row))
  const likenessOf = (at: number, title = '') => {
    const [a, b] = [bare(outline.textOf(outline.spanOf(at))), bare(title)]
    return a.includes(b) || b.includes(a) ? closeness(a.length, b.length) : 0
  }
  const titles = parts.map((own, position) => best(own, (at) => likenessOf(at, wanted[position]?.title), 0.7))
  const describeTitle = titleDescriber(outline, rows, parts)
  const prices = possiblePrices(outline, rows, titles)
  const studied = sampleOf([...rows.entries()], ROWS_STUDIED)
  for (const [position, row] of studied) {
    const { title, price } = wanted[position] ?? {}
    const likest = likenessOf(titles[position] ?? 0, title)
    const isTitle = (at: number) => titles[position] !== undefined && likenessOf(at, title) >= likest
    teach(
      'titles',
      (parts[position] ?? []).map((at) => [describeTitle(row.keys[at - row.start] as number), isTitle(at)]),
      1 / studied.length,
    )
    if (price === undefined) continue
    const amounts = (prices[position] ?? []).map(
      ({ evidence, value }): Rival => [evidence, price !== null && isPrice(price, value)],
    )
    teach('prices', orNone(amounts, price === null), 2 / studied.length)
  }

  const totals = possibleTotals(outline, landmarks, spans)
  if (answer.total !== undefined)
    teach(
      'totals',
      orNone(
        totals.map(({ evidence, count }) => [evidence, count === answer.total]),
        answer.total === null,
      ),
    )
  const addresses = answer.next?.map((href) => absolute(href, snapshot))
  const isNext = ({ url, evidence }: ReturnType<typeof possibleNexts>[number]) =>
    addresses !== undefined &&
    (addresses.length
      ? url !== null && addresses.includes(url)
      : !evidence['says another way'] && Number(evidence.distance) < 1.5)
  const nexts = spans.length ? possibleNexts(outline, spans, answer.total ?? null) : []
  if (answer.next !== undefined)
    teach(
      'next',
      orNone(
        nexts.map((next) => [next.evidence, isNext(next)]),
        answer.next === null,
      ),
    )

  if (!dice || spans.length < 3 || spans.length < answer.records.length) return lessons
  const total = best(totals, ({ count, evidence }) =>
    count === answer.total ? -Number(evidence.distance) : -Infinity,
  )?.node
  const surroundings = { total, next: nexts.find(isNext)?.node }
  const smaller = [0, 1, 2].flatMap((kept) => {
    const records = wanted.slice(0, kept).map((record) => ({ text: '', ...record, optional: false }))
    const cut = cutDown(outline, spans, kept, surroundings, dice)
    return lessonsOf(
      { site, snapshot: cut, answer: { records, ...(total !== undefined && { total: kept }) } },
      weight * 0.4,
    )
  })
  return [...lessons, ...smaller.filter(({ part }) => part !== 'prices')]
}
