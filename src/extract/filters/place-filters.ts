import type { Form } from '../../schema/page-schema.ts'
import { distance } from '../geometry.ts'
import type { Ledger } from '../output/ledger.ts'
import type { PageIndex } from '../page-index.ts'
import type { Filter } from './find-filters.ts'
import type { DetailsOf } from './lists.ts'
import { writeFilter } from './write-filter.ts'

const formOfFilters = (confidence: number, encoding: string): Form => ({
  kind: 'search',
  confidence,
  domain: null,
  name: null,
  action: null,
  method: null,
  controls: [],
  attributes: [],
  submission: {
    replay: 'browser',
    enctype: 'application/x-www-form-urlencoded',
    encoding,
    submitter: null,
    entries: [],
    reason: 'Its conditions are links.',
  },
  expression: '',
  rules: [],
})

/** Adds the filters to the search form that is nearest to the first, or else to a form of their own. */
export function placeFilters(
  filters: Filter[],
  forms: Form[],
  ledger: Ledger,
  page: PageIndex,
  detailsOf: DetailsOf,
): void {
  const [first] = filters
  if (!first) return
  const { controls, encoding } = page.snapshot
  const distanceOf = (form: Form): number =>
    form.controls.reduce((least, { id }) => {
      const box = controls[ledger.positionOf(id) ?? -1]?.placed?.box
      return box ? Math.min(least, distance(box, first.list.box)) : least
    }, Number.MAX_SAFE_INTEGER)
  let [form] = forms.filter(({ kind }) => kind === 'search').sort((a, b) => distanceOf(a) - distanceOf(b))
  if (!form) {
    form = formOfFilters(Math.round(100 * Math.max(...filters.map(({ confidence }) => confidence))) / 100, encoding)
    forms.push(form)
  }
  const block = form.controls.reduce((most, control) => Math.max(most, control.block), 0) + 1
  for (const [at, filter] of filters.entries()) {
    const id = ledger.newId(controls.length + filter.position)
    const { control, attribute } = writeFilter(
      filter,
      id,
      { block, row: at + 1, column: 1 },
      detailsOf(filter.position),
      page,
    )
    form.controls.push(control)
    form.attributes.push(attribute)
    form.expression += `${form.expression && '|'}${filter.caption ? 'T' : ''}E`
  }
}
