import type { Corrections } from '../schema/library.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import { formsOfSearch, searchAt } from '../schema/searches.ts'
import { applyCorrections, type Corrected } from './apply.ts'
import { controlsById } from './targets.ts'

export const unfitWarning = (amount: number): string =>
  `Corrections that no longer fit the form were not applied (${amount}).`

/** A form's share of the corrected search that it is a part of. */
function shareOf(search: Form, form: Form): Form {
  const own = controlsById(form)
  const dropped = search.dropped?.filter((id) => own.has(id)) ?? []
  return {
    ...form,
    domain: search.domain,
    controls: search.controls.filter(({ id }) => own.has(id)),
    attributes: search.attributes.filter(({ controls }) => own.has(controls[0] ?? '')),
    ...(dropped.length > 0 && { dropped }),
  }
}

/** Corrects a page's searches, which are given by the positions of their leading forms. */
export function correctPage(page: PageSchema, corrections: ReadonlyMap<number, Corrections>) {
  const forms = [...page.forms]
  const corrected = new Map<number, Corrected>()
  let unfit = 0
  for (const [lead, own] of corrections) {
    const { url, title } = page
    const search = applyCorrections({ url, title, form: lead, schema: searchAt(page.forms, lead) }, own)
    for (const at of formsOfSearch(page.forms, lead)) forms[at] = shareOf(search.form, page.forms[at] as Form)
    corrected.set(lead, search)
    unfit += search.unfit.length
  }
  const schema: PageSchema = {
    ...page,
    forms,
    warnings: unfit ? [...page.warnings, unfitWarning(unfit)] : page.warnings,
  }
  return { schema, corrected }
}
