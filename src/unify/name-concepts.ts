import { assignConcepts } from '../domains/concepts/assign-concepts.ts'
import { cluesOf } from '../domains/concepts/clues.ts'
import { readLabel } from '../domains/concepts/read-label.ts'
import { groupBy } from '../domains/group-by.ts'
import type { Site } from '../schema/unified-interface.ts'
import type { Item } from './item.ts'
import type { Matcher } from './matcher.ts'
import { markPieces } from './pieces.ts'
import { readEvidence } from './read-evidence.ts'
import { revise } from './revise/revise.ts'

const LEAST_SIMILARITY = 0.8

/** Directly, by the ontology's terms. The schema's own concepts may be of another domain, or of an uncorrected label. */
function itemsOf(site: Site, position: number, matcher: Matcher): Item[] {
  const form = cluesOf(site.schema)
  const { model, domain } = matcher.knowledge
  const evidences = form.map((clues) => readEvidence(model, clues))
  const concepts = assignConcepts(model, domain, evidences)
  const items = site.schema.attributes.map((attribute, at) => ({
    reference: { url: site.url, form: site.form, attribute: at, site: position },
    site,
    attribute,
    clues: form[at] ?? attribute,
    concept: concepts[at] ?? null,
  }))
  revise(items, evidences, matcher)
  return items
}

/** Indirectly, by semantic similarity, for the concepts that the form does not have yet. */
function nameByMeaning(form: Item[], matcher: Matcher): void {
  const taken = new Set(form.map((item) => item.concept))
  for (const item of form) {
    const nearest = !item.concept && item.attribute.label ? matcher.nearest(item.attribute.label) : undefined
    if (!nearest || nearest.similarity < LEAST_SIMILARITY || taken.has(nearest.concept.id)) continue
    item.concept = nearest.concept.id
    taken.add(item.concept)
  }
}

/** Two fields of one form are evidence against a match: "Filing date" and "Hearing date" are not both just a date. */
function tooSpecific(form: Item[], matcher: Matcher): string[] {
  const wholeOf = (item: Item) => matcher.phrase(item.attribute.label ?? '').whole
  const rivals = groupBy(
    form.filter((item) => item.concept && !item.piece),
    (item) => item.concept,
  )
  return [...rivals.values()]
    .filter((items) => new Set(items.map((item) => wholeOf(item).key)).size > 1)
    .flat()
    .filter((item) => item.concept !== 'keyword' && !matcher.concepts.get(item.concept ?? '')?.share)
    .flatMap((item) => (wholeOf(item).key && !wholeOf(item).taxonomy.length ? wholeOf(item).key : []))
}

/** A tick for "One way" is not the trip type, nor is "No remote jobs" the tick for remote ones. */
function ticksOtherwise({ attribute, concept }: Item, { concepts, knowledge }: Matcher): boolean {
  if (attribute.type !== 'boolean' || !concept) return false
  return (
    concepts.get(concept)?.shape !== 'flag' || readLabel(knowledge.model, attribute.label ?? '').marks.includes('@not')
  )
}

/** Each site's attributes, with their concepts where the ontology has one. */
export function nameConcepts(sites: readonly Site[], matcher: Matcher): Item[][] {
  const forms = sites.map((site, position) => itemsOf(site, position, matcher))
  for (const form of forms) {
    nameByMeaning(form, matcher)
    for (const item of form) if (ticksOtherwise(item, matcher)) item.concept = null
    markPieces(form, matcher)
  }
  const specific = new Set(forms.flatMap((form) => tooSpecific(form, matcher)))
  for (const item of specific.size ? forms.flat() : []) {
    if (!item.piece && specific.has(matcher.phrase(item.attribute.label ?? '').whole.key)) item.concept = null
  }
  return forms
}
