import type { Confirmation, Plan, PlannedCondition } from '../query/plan/plan.ts'
import { carries, mentions, type SentRequest } from '../query/traces.ts'
import type { ResultRecord } from '../schema/results.ts'
import type { Wish } from './question.ts'
import type { Observation } from './visit.ts'

export interface Finding {
  /** In doubt: it was sent, and the page neither shows it nor shows that it is gone. */
  state: 'in-force' | 'in-doubt' | 'lost'
  evidence: Confirmation[]
}

export type Findings = Map<Wish, Finding>

const holds = (request: SentRequest, { traces }: Wish): boolean =>
  traces.length > 0 && traces.every((trace) => carries(request, trace))

/** A site that puts a value under a name of its own has understood it, even if it then draws the field blank. */
const isRenamedIn = (url: string, { traces }: Wish): boolean =>
  traces.every((trace) => trace.name && carries({ url }, trace) && !carries({ url }, { ...trace, taken: undefined }))

const pathOf = (url: string): string => url.replace(/[?#].*/s, '')

const verdictOn = ({ control }: Wish, { checks }: Observation) =>
  checks.find((check) => check.control === control.id)?.verdict

export function evidenceFor(wish: Wish, sighting: Observation): Confirmation[] {
  const { page, requests, navigations } = sighting
  const { text, link } = wish
  const isHeld = verdictOn(wish, sighting) === 'held'
  // An option may be sent by a code that the page never shows. Its text can still stand in a column of the rows.
  const [chosen] = 'awaited' in wish.setting ? wish.setting.awaited : [wish.option ? [wish.option] : []]
  const shows = (row: ResultRecord) =>
    text ? mentions(row.text, text) : isHeld && Object.values(row.fields).some((value) => chosen?.includes(value))
  // A GET that was redirected says nothing of where it ended.
  const sent = [...navigations.filter(({ body }) => body !== undefined), ...requests]
  const signs: [Confirmation, boolean][] = [
    ['address', holds({ url: page.url }, wish)],
    ['request', sent.some((request) => holds(request, wish))],
    [link ? 'link' : 'control', isHeld],
    ['rows', page.records.length > 0 && page.records.every(shows)],
  ]
  return signs.flatMap(([sign, isThere]) => (isThere ? sign : []))
}

/**
 * What a result page bears out of each wish. `sent` are those that some step has carried to its end, `earlier` what the
 * page before showed, and `start` is the address of the form.
 */
export function judge(
  wishes: Wish[],
  sighting: Observation,
  sent: Set<Wish>,
  earlier: Findings,
  start: string,
): Findings {
  const found = new Map(wishes.map((wish) => [wish, evidenceFor(wish, sighting)]))
  const isAnywhere = (sign: Confirmation) => [...found.values()].some((evidence) => evidence.includes(sign))

  function stateOf(wish: Wish, evidence: Confirmation[]): Finding['state'] {
    const has = (...signs: Confirmation[]) => signs.some((sign) => evidence.includes(sign))
    const isDenied = verdictOn(wish, sighting) === 'lost'
    if (!sent.has(wish) && !has('address', 'control', 'link')) return 'lost'
    if (has('rows') || (!wish.traces.length && !isDenied)) return 'in-force'
    if (has('address', 'request')) return isDenied && !isRenamedIn(sighting.page.url, wish) ? 'in-doubt' : 'in-force'
    // A page that stays keeps whatever was set in it, whether or not it passes that on.
    if (has('control', 'link')) return !sighting.isNewDocument && isAnywhere('request') ? 'in-doubt' : 'in-force'
    if (isDenied || earlier.get(wish)?.state === 'in-force') return 'lost'
    const asked = sighting.navigations.find(({ url }) => holds({ url }, wish))
    const isStripped =
      asked && (isAnywhere('address') || [asked.url, start].map(pathOf).includes(pathOf(sighting.page.url)))
    return isStripped ? 'lost' : 'in-doubt'
  }

  return new Map([...found].map(([wish, evidence]) => [wish, { state: stateOf(wish, evidence), evidence }]))
}

/** The plan with what was confirmed of each condition. One that is not known to be in force is no longer exact. */
export function confirmedPlan(plan: Plan, findings: Findings): Plan {
  function confirmed(condition: PlannedCondition): PlannedCondition {
    const own = [...findings].filter(([{ control }]) => condition.controls?.includes(control.id)).map(([, it]) => it)
    if (!own.length) return condition
    if (own.some(({ state }) => state === 'lost'))
      return { ...condition, outcome: 'dropped', sent: undefined, confirmed: [], reasons: [{ code: 'lost' }] }
    // The page has settled an option that the plan could only hope for.
    const reasons = condition.reasons.filter(({ code }) => code !== 'option-awaited')
    if (own.some(({ state }) => state === 'in-doubt'))
      return {
        ...condition,
        outcome: 'approximated',
        confirmed: [],
        reasons: [...reasons, { code: 'not-shown' }],
      }
    const outcome = reasons.length ? condition.outcome : 'exact'
    return { ...condition, outcome, reasons, confirmed: [...new Set(own.flatMap(({ evidence }) => evidence))] }
  }
  return { ...plan, conditions: plan.conditions.map(confirmed) }
}
