import { bestOf, scoreConcepts } from '../domains/concepts/assign-concepts.ts'
import type { ConceptCandidate } from '../domains/concepts/candidates.ts'
import { cluesOf } from '../domains/concepts/clues.ts'
import { type AttributeTerms, gatherEvidence } from '../domains/concepts/evidence.ts'
import type { Site } from '../schema/unified-interface.ts'
import type { Matcher } from './matcher.ts'
import { markPieces } from './pieces.ts'
import type { SiteAttribute } from './site-attribute.ts'

const LEAST_CHANCE = 0.01

/** A tick for "One way" is not the trip type, nor is "No remote jobs" the tick for remote ones. */
const canHave = ({ clues, label }: AttributeTerms, { row }: ConceptCandidate): boolean =>
  clues.type !== 'boolean' || (row.shape === 'flag' && !label.marks.includes('@not'))

function chancesOf(candidates: readonly ConceptCandidate[]): Map<string, number> {
  const total = candidates.reduce((sum, { score }) => sum + Math.exp(score), 1)
  const chances = candidates.map(({ row, score }) => [row.id, Math.exp(score) / total] as const)
  return new Map(chances.filter(([, chance]) => chance >= LEAST_CHANCE))
}

/** A site's attributes with their concepts. The schema's own may be of another domain, or of an uncorrected label. */
export function readItems(site: Site, position: number, matcher: Matcher): SiteAttribute[] {
  const { model, domain } = matcher.knowledge
  const evidences = cluesOf(site.schema).map((clues) => matcher.withSimilarTerms(gatherEvidence(model, clues)))
  const scored = scoreConcepts(model, domain, evidences)
  const items = site.schema.attributes.map((attribute, at): SiteAttribute => {
    const evidence = evidences[at] as AttributeTerms
    const candidates = scored[at]?.filter((candidate) => canHave(evidence, candidate)) ?? []
    return {
      reference: { url: site.url, form: site.form, attribute: at, site: position },
      site,
      attribute,
      evidence,
      concept: bestOf(candidates)?.row.id ?? null,
      chances: chancesOf(candidates),
    }
  })
  markPieces(items, matcher)
  return items
}
