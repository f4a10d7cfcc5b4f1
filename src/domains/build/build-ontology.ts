import type { Lexicon } from '../../language/lexicon.ts'
import { termKey } from '../../language/term-key.ts'
import { hasHan } from '../../language/words.ts'
import type { Ontology } from '../../schema/ontology.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { FORMAT_VERSION } from '../../schema/vocabulary.ts'
import { cluesOf } from '../concepts/clues.ts'
import type { Vocabulary } from '../model/compile-model.ts'
import { keyWords } from '../semantic/key-words.ts'
import { conceptOfSense, taxonomySenses } from '../semantic/taxonomy.ts'
import { domainLabels, shipped } from '../shipped.ts'
import { gatherConcepts } from './gather-concepts.ts'
import { linkByHypernyms } from './hypernym-tree.ts'
import { recurring, type Views, viewsOf } from './views.ts'

export interface OntologyOptions {
  lexicon?: Lexicon | undefined
  /** A label is a final attribute when it shares a run of more than this share with a control's name. */
  alpha?: number | undefined
}

const MOST_CONCEPTS = 200

export function assembleOntology(vocabulary: Vocabulary, forms: number, views: Views, lexicon?: Lexicon): Ontology {
  const { domain, labels, topics } = vocabulary
  const { concepts, branches } = linkByHypernyms(vocabulary.concepts, lexicon?.wordNet)
  const tree = { label: labels.en ?? domain, children: branches }
  return { formatVersion: FORMAT_VERSION, domain, labels, forms, topics, ...views, concepts, tree }
}

/** The domain's name in each language that the glossary has it in: recipes, 菜谱. */
function topicsOf(domain: string): string[] {
  const name = keyWords(domain).join(' ')
  const glossary = shipped().ontologies.at(-1)?.concepts ?? []
  const concept = glossary.find(({ id }) => taxonomySenses(name).map(conceptOfSense).includes(id))
  return recurring([[name, ...(concept?.terms.filter(hasHan) ?? [])]], 1)
}

/** The ontology of the forms of a unified interface, whose matches it follows, corrected ones too. */
export function buildOntology(unified: UnifiedInterface, options: OntologyOptions = {}): Ontology {
  const { domain, sites } = unified
  const forms = sites.map((site) => cluesOf(site.schema))
  const views = viewsOf(forms, options.lexicon, options.alpha)

  // Today's control names are often generated, so a label that two forms share is kept though no name bears it out.
  const final = new Set(views.finalAttributes.map(termKey))
  const concepts = gatherConcepts(unified)
    .filter(
      ({ share, terms }) =>
        share * forms.length > 1.5 || forms.length <= 2 || terms.some((term) => final.has(termKey(term))),
    )
    .slice(0, MOST_CONCEPTS)

  const name = domain ?? 'unknown'
  const labels = domainLabels(name) ?? (hasHan(name) ? { zh: name } : { en: name })
  const topics = domain === null ? [] : topicsOf(domain)
  return assembleOntology({ domain: name, labels, topics, concepts }, forms.length, views, options.lexicon)
}
