import { assembleOntology } from '../../domains/build/build-ontology.ts'
import { viewsOf } from '../../domains/build/views.ts'
import type { Vocabulary } from '../../domains/model/compile-model.ts'
import type { DomainModel } from '../../domains/model/model.ts'
import { type Shipped, shipped } from '../../domains/shipped.ts'
import { type Lexicon, loadLexicon } from '../../language/lexicon.ts'
import type { Ontology } from '../../schema/ontology.ts'
import { writeGenerated } from '../write-generated.ts'
import { type DomainExample, teachesConcepts } from './examples.ts'
import { learnVocabulary } from './learn-vocabulary.ts'
import type { Written } from './read-vocabulary.ts'

const MOST_VIEW_TERMS = 30

export function ontologyOf(vocabulary: Vocabulary, examples: readonly DomainExample[], lexicon: Lexicon): Ontology {
  const forms = examples
    .filter((example) => example.domain === vocabulary.domain && teachesConcepts(example))
    .map(({ clues }) => clues)
  const { programmerView, userView, finalAttributes } = viewsOf(forms, lexicon)
  const first = (terms: string[]) => terms.slice(0, MOST_VIEW_TERMS)
  const views = {
    programmerView: first(programmerView),
    userView: first(userView),
    finalAttributes: first(finalAttributes),
  }
  return assembleOntology(vocabulary, forms.length, views, lexicon)
}

/** As a string, since JSON.parse is quicker than a literal and can wait until the data is needed. */
function writeShipped(data: Shipped): void {
  const json = JSON.stringify(data).replace(/[\\']/g, '\\$&')
  writeGenerated('domains/shipped.generated.ts', 'train', `export const SHIPPED_JSON: string = '${json}'`)
}

/** Key words and synonyms come from the shipped data. Here they must come from what we wrote, not from the last run. */
export function useWritten({ vocabularies, marks, taxonomy }: Written): void {
  const ontologies = vocabularies.map((vocabulary) => assembleOntology(vocabulary, 0, viewsOf([])))
  Object.assign(shipped(), { ontologies, marks, taxonomy })
}

export async function writeModels(
  written: Written,
  model: DomainModel,
  examples: readonly DomainExample[],
): Promise<void> {
  const lexicon = await loadLexicon()
  const ontologies = learnVocabulary(written, examples).map((vocabulary) => ontologyOf(vocabulary, examples, lexicon))
  writeShipped({ ontologies, marks: written.marks, taxonomy: written.taxonomy })
  const code = `import type { DomainModel } from './model/model.ts'\nexport const PAGE_MODEL: DomainModel = ${JSON.stringify(model)}`
  writeGenerated('domains/page-model.generated.ts', 'train', code)
}
