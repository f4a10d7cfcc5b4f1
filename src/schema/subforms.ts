import type { Form } from './page-schema.ts'

const known = new WeakMap<Form, Form[]>()

/** An interface as the forms that it is sent by, its own first. They share its controls and submissions. */
export function splitForm(form: Form): Form[] {
  const { subforms, ...whole } = form
  if (!subforms) return [form]
  const apart = new Set(subforms.flatMap(({ controls }) => controls))
  const only = (holds: (id: string) => boolean) => ({
    controls: form.controls.filter(({ id }) => holds(id)),
    attributes: form.attributes.filter(({ controls }) => controls.some(holds)),
  })
  const forms = known.get(form) ?? [
    { ...whole, ...only((id) => !apart.has(id)) },
    ...subforms.map((subform) => {
      const own = new Set(subform.controls)
      return { ...whole, ...subform, ...only((id) => own.has(id)) }
    }),
  ]
  known.set(form, forms)
  return forms
}

/** One interface of several, in the order given. The others become subforms of `lead`, which is among them. */
export function mergeForms(lead: Form, forms: Form[]): Form {
  const { siteWide, joins, ...own } = lead
  const [, ...subforms] = [lead, ...forms.filter((form) => form !== lead)].flatMap(splitForm)
  return {
    ...own,
    // A header's box stays that beside a sort menu, but not beside facets.
    ...(siteWide &&
      subforms.every((form) => form.attributes.every(({ role }) => role !== 'condition')) && { siteWide }),
    controls: forms.flatMap(({ controls }) => controls),
    attributes: forms.flatMap(({ attributes }) => attributes),
    expression: forms.map(({ expression }) => expression).join('|'),
    subforms: subforms.map(({ controls, action, method, submission }) => ({
      controls: controls.map(({ id }) => id),
      action,
      method,
      submission,
    })),
  }
}
