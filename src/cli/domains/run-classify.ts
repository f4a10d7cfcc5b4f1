import { classifyByNetwork } from '../../domains/classify/by-network.ts'
import { classifyBySimilarity } from '../../domains/classify/by-similarity.ts'
import { conceptsOfClues } from '../../domains/concept-of-label.ts'
import { cluesOf } from '../../domains/concepts/clues.ts'
import { gatherEvidence } from '../../domains/concepts/evidence.ts'
import { PAGE_MODEL } from '../../domains/page-model.generated.ts'
import { recogniseOwn } from '../../domains/recognise-own.ts'
import { knowledgeOf, SHIPPED_DOMAINS, shippedOntology } from '../../domains/shipped.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { type Ontology, ontologyFormat } from '../../schema/ontology.ts'
import type { Form, PageSchema } from '../../schema/page-schema.ts'
import { searchAt } from '../../schema/searches.ts'
import { columns } from '../output/columns.ts'
import { shortAddress } from '../output/wording.ts'
import { readPageSchemas } from '../read-schemas.ts'
import { toJson, write } from '../terminal.ts'
import type { LexiconOptions } from './options.ts'
import { readLexicon } from './read-lexicon.ts'
import { readRecords } from './read-records.ts'

export interface ClassifyOptions extends LexiconOptions {
  format: string
  classifier: 'combined' | 'network' | 'similarity'
  ontology?: string[]
  beta?: number
}

function shippedDomainOf(
  form: Form,
  { title }: PageSchema,
  { classifier, beta }: ClassifyOptions,
  lexicon: Lexicon,
): string | null {
  // The combined classifier ran in the page, where it saw more of the context than a schema keeps.
  if (classifier === 'combined') return form.domain
  if (classifier === 'similarity') {
    return classifyBySimilarity(
      form.attributes,
      title,
      SHIPPED_DOMAINS.flatMap((name) => shippedOntology(name) ?? []),
      lexicon,
      beta,
    )
  }
  return classifyByNetwork(
    PAGE_MODEL,
    cluesOf(form).map((clues) => gatherEvidence(PAGE_MODEL, clues)),
  )
}

function classified(page: PageSchema, own: Ontology[], options: ClassifyOptions, lexicon: Lexicon): PageSchema {
  const forms = page.forms.map((form, position) => {
    if (form.kind !== 'search') return form
    const search = searchAt(page.forms, position)
    const shipped = shippedDomainOf(search, page, options, lexicon)
    const domain = recogniseOwn({ ...search, domain: shipped }, own, lexicon, page.title, options.beta) ?? shipped
    if (domain === form.domain) return form
    const concepts = conceptsOfClues(cluesOf(form), knowledgeOf(domain))
    return {
      ...form,
      domain,
      attributes: form.attributes.map((attribute, at) => ({ ...attribute, concept: concepts[at] ?? null })),
    }
  })
  return { ...page, forms }
}

const rowsOf = ({ url, forms }: PageSchema) =>
  forms.flatMap(({ kind, domain, attributes }, position) => {
    const labels = attributes.flatMap(({ label }) => label ?? []).join(', ')
    return kind === 'search' ? [[shortAddress(url), String(position), domain ?? '-', labels]] : []
  })

export async function runClassify(inputs: string[], options: ClassifyOptions): Promise<void> {
  const own = (await Promise.all((options.ontology ?? []).map((path) => readRecords(path, ontologyFormat)))).flat()
  const lexicon = await readLexicon(options)
  const pages = (await readPageSchemas(inputs)).map((page) => classified(page, own, options, lexicon))
  const lines =
    options.format === 'jsonl'
      ? pages.map((page) => toJson(page))
      : columns([['Page', 'Form', 'Domain', 'Labels'], ...pages.flatMap(rowsOf)])
  for (const line of lines) await write(`${line}\n`)
}
