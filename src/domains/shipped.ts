import type { Concept, ConceptLabels, Ontology } from '../schema/ontology.ts'
import { compileModel, type Marks } from './model/compile-model.ts'
import { type DomainModel, GENERAL } from './model/model.ts'
import { PAGE_MODEL } from './page-model.generated.ts'
import { SHIPPED_JSON } from './shipped.generated.ts'

export interface Shipped {
  /** The general one is first and the glossary last. */
  ontologies: Ontology[]
  marks: Marks
  /** Each sememe's parent. */
  taxonomy: Record<string, string>
}

/** A model with the ontologies that it was compiled from, and the position of one of them. */
export interface Knowledge {
  model: DomainModel
  ontologies: readonly Ontology[]
  domain: number
}

export const SHIPPED_DOMAINS: readonly string[] = PAGE_MODEL.domains.slice(1)

let parsed: Shipped | undefined
const compiled = new Map<number, Knowledge>()

export function shipped(): Shipped {
  parsed ??= JSON.parse(SHIPPED_JSON) as Shipped
  return parsed
}

export const shippedOntology = (domain: string): Ontology | undefined =>
  SHIPPED_DOMAINS.includes(domain) ? shipped().ontologies.find((ontology) => ontology.domain === domain) : undefined

export const generalConcept = (id: string): Concept | undefined =>
  shipped().ontologies[GENERAL]?.concepts.find((concept) => concept.id === id)

export const domainLabels = (domain: string): ConceptLabels | undefined => shippedOntology(domain)?.labels

/** A model of one domain with all its terms, of which the page's model has only the commoner. */
export function compileKnowledge(
  ontologies: readonly Ontology[],
  position: number,
  marks: Marks,
  conceptWeights = PAGE_MODEL.conceptWeights,
): Knowledge {
  const pair = ontologies.filter((_, at) => at === GENERAL || at === position)
  return { model: { ...compileModel(pair, marks), conceptWeights }, ontologies: pair, domain: 1 }
}

/** What names the concepts of a domain: its ontology if we ship one, else the glossary. */
export function knowledgeOf(domain: string | null): Knowledge {
  const { ontologies, marks } = shipped()
  const position = SHIPPED_DOMAINS.indexOf(domain ?? '') + 1 || ontologies.length - 1
  const knowledge = compiled.get(position) ?? compileKnowledge(ontologies, position, marks)
  compiled.set(position, knowledge)
  return knowledge
}

/** The domain's concepts, then the general ones that it does not have itself. */
export function conceptsOf({ ontologies, domain }: Knowledge): Concept[] {
  const own = ontologies[domain]?.concepts ?? []
  const general = ontologies[GENERAL]?.concepts ?? []
  return [...own, ...general.filter(({ id }) => !own.some((concept) => concept.id === id))]
}
