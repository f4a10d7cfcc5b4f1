import type { Form } from '../../schema/page-schema.ts'
import { union } from '../geometry.ts'
import type { Ledger } from '../output/ledger.ts'
import type { PageIndex } from '../page-index.ts'
import type { PlacedForm } from '../regions/join-searches.ts'
import type { Snapshot } from '../snapshot.ts'
import type { Filter } from './find-filters.ts'
import type { DetailsOf } from './lists.ts'
import { writeFilter } from './write-filter.ts'

/** Where no link is chosen, the search is the page itself. */
function sendingOf(areLinks: boolean, { url, encoding }: Snapshot): Pick<Form, 'action' | 'method' | 'submission'> {
  const common = { enctype: 'application/x-www-form-urlencoded', encoding, submitter: null } as const
  if (!areLinks || !URL.canParse(url)) {
    const reason = 'Some of its choices are made by a script.'
    return { action: null, method: null, submission: { replay: 'browser', ...common, entries: [], reason } }
  }
  const entries = Array.from(new URLSearchParams(/\?[^#]*/.exec(url)?.[0] ?? ''), ([name, value]) => ({ name, value }))
  return { action: url, method: 'GET', submission: { replay: 'url', ...common, entries } }
}

/** A page's filters as one form, which becomes part of the search whose results they narrow, if there is one. */
export function placeFilters(filters: Filter[], ledger: Ledger, page: PageIndex, detailsOf: DetailsOf): PlacedForm[] {
  if (filters.length === 0) return []
  const written = filters.map((filter, at) => {
    const id = ledger.newId(page.snapshot.controls.length + filter.position)
    return writeFilter(filter, id, { block: 1, row: at + 1, column: 1 }, detailsOf(filter.position), page)
  })
  const controls = written.map(({ control }) => control)
  const areLinks = controls.every(({ options = [] }) => options.some(({ url }) => url))
  const { action, method, submission } = sendingOf(areLinks, page.snapshot)
  const form: Form = {
    kind: 'search',
    confidence: Math.round(100 * Math.max(...filters.map(({ confidence }) => confidence))) / 100,
    domain: null,
    name: null,
    action,
    method,
    controls,
    attributes: written.map(({ attribute }) => attribute),
    submission,
    expression: filters.map(({ caption }) => (caption ? 'TE' : 'E')).join('|'),
    rules: [],
  }
  return [{ form, box: filters.map(({ list }) => list.box).reduce(union), frame: 0, labels: filters.map(() => []) }]
}
