import type { Form } from './page-schema.ts'
import { mergeForms } from './subforms.ts'

type Forms = readonly Form[]

/** The position of the form that heads a form's search: the one that it joins, else its own. */
function leadOf(forms: Forms, position: number): number {
  const joins = forms[position]?.joins
  const lead = joins ? forms.findIndex(({ controls }) => controls.some(({ id }) => id === joins)) : -1
  return lead < 0 ? position : lead
}

/** The positions of the forms that drive the same results as one form, that one first. */
export function formsOfSearch(forms: Forms, position: number): number[] {
  const lead = leadOf(forms, position)
  const others = forms.flatMap(({ joins }, at) =>
    at !== position && (at === lead || (joins && leadOf(forms, at) === lead)) ? at : [],
  )
  return [position, ...others]
}

/** A form and those that drive the same results, as one form. Its own attributes come first. */
export function searchAt(forms: Forms, position: number): Form {
  const members = formsOfSearch(forms, position).map((at) => forms[at] as Form)
  return members.length > 1 ? mergeForms(members[0] as Form, members) : (members[0] as Form)
}

/** Where each attribute of that one form stands in the page. */
export const placesAt = (forms: Forms, position: number): { form: number; attribute: number }[] =>
  formsOfSearch(forms, position).flatMap(
    (form) => forms[form]?.attributes.map((_, attribute) => ({ form, attribute })) ?? [],
  )

const hasCondition = ({ attributes }: Form): boolean => attributes.some(({ role }) => role === 'condition')

/** A page's searches, each with the position of its leading form. The main one is first: the richest that is not site-wide. */
export function searchesOf(forms: Forms): { position: number; search: Form }[] {
  const rankOf = (search: Form) => (hasCondition(search) ? (search.siteWide ? 1 : 2) : 0)
  return forms
    .flatMap(({ kind }, position) =>
      kind === 'search' && leadOf(forms, position) === position ? { position, search: searchAt(forms, position) } : [],
    )
    .sort((a, b) => rankOf(b.search) - rankOf(a.search) || b.search.attributes.length - a.search.attributes.length)
}

/** Those that count as sites, in page order. Beside the main search, a header's box or a lone menu is none. */
export function sitesAmong(forms: Forms): ReturnType<typeof searchesOf> {
  const searches = searchesOf(forms)
  const least = Math.min(2, searches[0]?.search.attributes.length ?? 0)
  return searches
    .filter(
      ({ search }, at) => at === 0 || (hasCondition(search) && !search.siteWide && search.attributes.length >= least),
    )
    .sort((a, b) => a.position - b.position)
}
