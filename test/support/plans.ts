import { planSites } from '../../src/query/plan/plan-sites.ts'
import { pairsOf } from '../../src/query/request/pairs.ts'
import { box, field, site, unifiedOver } from './made-forms.ts'

/** What is sent, then each condition's outcome with its reasons. */
export function summary(unified, values) {
  const [{ site: own, plan }] = planSites(unified, values)
  const sent = pairsOf(own.schema, plan.settings).filter(({ value }) => value)
  const outcomes = plan.conditions.map(({ outcome, reasons }) =>
    [outcome, ...reasons.map(({ code }) => code)].join(' '),
  )
  return [sent.map(({ name, value }) => `${name}=${value}`).join('&'), ...outcomes]
}

export const ask = (own, attribute, condition, options = {}) =>
  summary(unifiedOver(site([own], options), [{ key: 'k', members: [0], ...attribute }]), { k: condition })

export const one = (...values: string[]) => ({ values })
export const ends = (name = 'p', more = {}) => [
  box(`${name}1`, { duty: 'min', ...more }),
  box(`${name}2`, { duty: 'max', ...more }),
]
export const USD = { type: 'money', unit: 'USD' }
export const price = (controls, more = {}) => field('Price', 'money', controls, { unit: 'USD', ...more })
export const BUCKETS = ['Any', 'Under $10', '$10 - $24.99', '$25 to $50', 'Under $50', 'Over $50']

/** The values in a request's address, then the reasons in its plan. */
export function sentBy({ url, plan }) {
  const pairs = [...new URL(url).searchParams].filter(([, value]) => value).map((pair) => pair.join('='))
  return [pairs.join('&'), ...plan.flatMap(({ reasons }) => reasons.map(({ code }) => code))].join(' ')
}
