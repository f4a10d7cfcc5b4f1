import type { Lexicon } from '../language/lexicon.ts'
import type { Ontology } from '../schema/ontology.ts'
import type { Form } from '../schema/page-schema.ts'
import { classifyBySimilarity } from './classify/by-similarity.ts'
import { shippedOntology } from './shipped.ts'

/**
 * The user's own domain that a form belongs to. Null when it is like none of them, or more like the shipped domain
 * that it was recognised as. The page's title lets a lone search box be told.
 */
export function recogniseOwn(
  form: Pick<Form, 'attributes' | 'domain'>,
  ontologies: readonly Ontology[],
  lexicon?: Lexicon,
  title = '',
  beta?: number,
): string | null {
  if (!ontologies.length) return null
  const rival = form.domain === null ? undefined : shippedOntology(form.domain)
  const domain = classifyBySimilarity(
    form.attributes,
    title,
    rival ? [...ontologies, rival] : ontologies,
    lexicon,
    beta,
  )
  return ontologies.some((ontology) => ontology.domain === domain) ? domain : null
}
