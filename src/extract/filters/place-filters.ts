import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import { gapX, gapY, union } from '../geometry.ts'
import type { ControlIds } from '../output/control-ids.ts'
import type { PageIndex } from '../page-index.ts'
import type { PlacedForm } from '../regions/join-searches.ts'
import type { Snapshot } from '../snapshot.ts'
import type { Filter } from './find-filters.ts'
import type { DetailsOf } from './lists.ts'
import { writeFilter } from './write-filter.ts'

const BESIDE = 24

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

/** A picker among a form's fields waits for that form's button. A link waits for nothing. */
function formAround({ list }: Filter, { options }: Control, forms: PlacedForm[]): PlacedForm | undefined {
  if (options?.some(({ url }) => url)) return undefined
  return forms.find(
    ({ form, rect }) =>
      form.kind === 'search' &&
      form.submission.submitter !== null &&
      gapY(rect, list.rect) < 0 &&
      gapX(rect, list.rect) < BESIDE,
  )
}

/** Adds each filter to the form that it stands in. The others make one form, which may become part of a search. */
export function placeFilters(
  all: Filter[],
  forms: PlacedForm[],
  ids: ControlIds,
  page: PageIndex,
  detailsOf: DetailsOf,
): PlacedForm[] {
  const filters: Filter[] = []
  const written = all.flatMap((filter, at) => {
    const id = ids.newId(page.snapshot.controls.length + filter.position)
    const own = writeFilter(filter, id, { block: 1, row: at + 1, column: 1 }, detailsOf(filter.position), page)
    const around = formAround(filter, own.control, forms)
    if (!around) {
      filters.push(filter)
      return own
    }
    const { form, labels } = around
    own.control.block = own.attribute.position.block =
      form.controls.reduce((most, { block }) => Math.max(most, block), 0) + 1
    form.controls.push(own.control)
    form.attributes.push(own.attribute)
    form.expression += filter.caption ? '|TE' : '|E'
    labels.push([])
    return []
  })
  if (filters.length === 0) return forms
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
  return [
    ...forms,
    { form, rect: filters.map(({ list }) => list.rect).reduce(union), frame: 0, labels: filters.map(() => []) },
  ]
}
