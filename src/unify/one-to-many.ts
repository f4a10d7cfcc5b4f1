import { conceptsOfClues } from '../domains/concept-of-label.ts'
import type { Clusters } from './cluster.ts'
import type { Matcher } from './matcher.ts'
import type { SiteAttribute } from './site-attribute.ts'

const MOST_FIELDS = 50

/** Passengers on one site is adults and children on another, and the other way round. */
function linkCounts(form: readonly SiteAttribute[], clusters: Clusters, { concepts }: Matcher): void {
  const has = new Set(form.map((item) => item.concept))
  for (const { concept, reference } of form) {
    const total = concepts.get(concept ?? '')?.adds
    if (total && !has.has(total)) clusters.find(total)?.parts.push({ ...reference, as: 'addend' })

    const addends = [...concepts.values()].filter(({ adds }) => adds && adds === concept)
    if (addends.some(({ id }) => has.has(id))) continue
    for (const { id } of addends) clusters.find(id)?.parts.push({ ...reference, as: 'total' })
  }
}

/** A box with a "search in" selector answers to each field that it offers. */
function linkFields(form: readonly SiteAttribute[], clusters: Clusters, matcher: Matcher): void {
  const has = new Set(form.map((item) => item.concept))
  for (const { attribute, reference } of form) {
    const fields = attribute.fields?.slice(0, MOST_FIELDS) ?? []
    const concepts = conceptsOfClues(
      fields.map((label) => ({ label })),
      matcher.knowledge,
    )
    // "Title" goes before "Title begins with".
    const plainestFirst = [...fields.entries()].sort(([, a], [, b]) => a.length - b.length)
    const offered = new Set<string>()
    for (const [at, field] of plainestFirst) {
      const concept = concepts[at]
      if (!concept || has.has(concept) || offered.has(concept)) continue
      offered.add(concept)
      clusters.of(concept).parts.push({ ...reference, as: 'field', field })
    }
  }
}

export function linkOneToMany(forms: readonly SiteAttribute[][], clusters: Clusters, matcher: Matcher): void {
  for (const form of forms) linkCounts(form, clusters, matcher)
  for (const form of forms) linkFields(form, clusters, matcher)
}
