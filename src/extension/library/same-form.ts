import type { Form, PageSchema } from '../../schema/page-schema.ts'
import type { Site } from '../../schema/unified-interface.ts'

/** The share of names and labels that a form keeps through a redesign. Tabs of one page, such as Flights and Hotels, share less. */
const LEAST_LIKENESS = 0.4

function signsOf({ controls, attributes }: Form): Set<string> {
  const names = controls.flatMap(({ name, token }) => (name && !token ? `name ${name}` : []))
  return new Set([...names, ...attributes.map(({ label }) => `label ${label}`)])
}

function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((sign) => b.has(sign)).length
  return shared / (a.size + b.size - shared || 1)
}

/** Equal for forms that send the same search, as a search page's and its result page's do. */
export function fingerprintOf(form: Form): string {
  const hidden = form.controls.flatMap(({ type, name, value }) => (type === 'hidden' ? `${name}=${value}` : []))
  const fixed = form.submission.entries.filter((entry) => 'name' in entry)
  return JSON.stringify([form.action, [...signsOf(form)], hidden, fixed])
}

/** How much the form at `position` is like a saved one: 0 if too little, or if another form of the page is more so. */
export function likenessInPage(saved: Site, page: PageSchema, position: number): number {
  const signs = signsOf(saved.schema)
  const fingerprint = fingerprintOf(saved.schema)
  const scoreOf = (form: Form) => likeness(signs, signsOf(form)) + Number(fingerprintOf(form) === fingerprint)
  const form = page.forms[position]
  const score = form ? scoreOf(form) : 0
  return score >= LEAST_LIKENESS && page.forms.every((other) => scoreOf(other) <= score) ? score : 0
}
