import { contextOf } from '../../domains/classify/context.ts'
import type { FormContext } from '../../domains/classify/features.ts'
import { type Clues, cluesOf } from '../../domains/concepts/clues.ts'
import { extract } from '../../extract/extract.ts'
import type { Models } from '../../extract/models.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import type { Form } from '../../schema/page-schema.ts'
import { searchesOf } from '../../schema/searches.ts'
import { readLines } from '../lexicon/read-lexicon.ts'
import { madeSchemas } from '../matching/made-schemas.ts'
import { corpusPages } from '../train/corpus.ts'
import { type OfSite, siteOf } from '../train/folds.ts'
import { captured } from '../train/snapshots.ts'
import { type SourceSchema, schemaPages, tel8Schemas } from './schema-pages.ts'

/** A search form as the extractor reads it, with its right domain and concepts. */
export interface DomainExample extends OfSite {
  id: string
  set: 'tel8' | 'forms' | 'today' | 'kinds' | 'written' | 'made'
  domain: string | null
  clues: Clues[]
  context: FormContext
  /** For each attribute; null where it is not known. */
  concepts: (string | null)[]
  form?: Form
}

/** Whether it says which concepts its domain's forms have. */
export const teachesConcepts = ({ set }: DomainExample): boolean => set !== 'written' && set !== 'today'

type Answer = Pick<DomainExample, 'id' | 'site' | 'set' | 'domain'> & { concepts: Map<number, string | null> }

/** The example for the form that holds most of the answer's controls. A page of today has one answer, for its main search. */
function exampleOf(snapshot: Snapshot, { concepts, ...answer }: Answer, models: Models): DomainExample[] {
  const held = (form: Form) => form.controls.filter(({ index }) => index !== null && concepts.has(index)).length
  const searchForms = [...Array(100).keys()]
  const isWholePage = answer.set === 'today'
  const { forms } = extract(snapshot, isWholePage ? {} : { searchForms }, models).schema
  const [form] = isWholePage
    ? searchesOf(forms).map(({ search }) => search)
    : forms.filter(held).sort((a, b) => held(b) - held(a))
  if (!form) return []
  const indexes = new Map(form.controls.map(({ id, index }) => [id, index ?? -1]))
  const conceptOf = (ids: string[]) => ids.map((id) => concepts.get(indexes.get(id) ?? -1)).find(Boolean) ?? null
  // The corpus's own address holds the page's file name, which often gives the domain away.
  const action = form.action?.startsWith(new URL(snapshot.url).origin) ? null : form.action
  const context = contextOf({ ...form, action }, { ...snapshot, url: '' })
  return [
    { ...answer, clues: cluesOf(form), context, concepts: form.attributes.map((a) => conceptOf(a.controls)), form },
  ]
}

const known = (domain: string) => (domain === 'other' ? null : domain)

async function formExamples(set: 'forms' | 'today', models: Models) {
  return (await corpusPages(set)).flatMap(({ id, site, snapshot, answer }) =>
    answer.forms.flatMap(({ domain, attributes }) => {
      const concepts = attributes.flatMap(({ concept = null, controls }) =>
        Object.keys(controls).map((index) => [Number(index), concept] as const),
      )
      return domain
        ? exampleOf(snapshot, { id, site, set, domain: known(domain), concepts: new Map(concepts) }, models)
        : []
    }),
  )
}

/** Formasaurus's search forms, which are of no known domain unless kinds-domains.txt says otherwise. */
async function kindExamples(models: Models) {
  const lines = readLines(new URL('kinds-domains.txt', import.meta.url))
  const domains = new Map(lines.flatMap(({ head, body }) => body.split(' ').map((id) => [id, head])))
  return (await corpusPages('kinds')).flatMap(({ id, site, snapshot, answer }) =>
    answer.forms
      .filter(({ kind }) => kind === 'search' && domains.get(id) !== 'skip')
      .flatMap(({ controls }) =>
        exampleOf(
          snapshot,
          {
            id,
            site,
            set: 'kinds',
            domain: domains.get(id) ?? null,
            concepts: new Map(controls.map((index) => [index, null])),
          },
          models,
        ),
      ),
  )
}

/** Forms that we made up where the corpus is thin. They are trained on and never scored. */
export function writtenExamples(): DomainExample[] {
  return readLines(new URL('written-forms.txt', import.meta.url)).map(({ section, head, body }) => {
    const clues = body.split(';').map((text): Clues => {
      const [label = '', values] = text.split('=')
      return { label: label.trim(), ...(values && { type: 'enum', values: values.split(',') }) }
    })
    const [title = '', host] = head.split(' @ ')
    const context = { title, addresses: host ? [`https://${host}`] : [], captions: '', about: '' }
    return {
      id: head,
      site: null,
      set: 'written',
      domain: known(section),
      clues,
      context,
      concepts: clues.map(() => null),
    }
  })
}

export async function schemaExamples(
  set: 'tel8' | 'made',
  sources: SourceSchema[],
  models: Models,
): Promise<DomainExample[]> {
  return (await captured(set, schemaPages(sources))).flatMap(({ id, site, domain, concepts, snapshot }) =>
    exampleOf(snapshot, { id, site: siteOf(site), set, domain, concepts: new Map(concepts.entries()) }, models),
  )
}

/** The made-up forms of domains that do not ship, which must get none. */
export const foreignExamples = async (models: Models): Promise<DomainExample[]> =>
  (await schemaExamples('made', madeSchemas('training'), models)).map((example) => ({
    ...example,
    domain: null,
    concepts: example.concepts.map(() => null),
  }))

export async function corpusExamples(models: Models): Promise<DomainExample[]> {
  return [
    ...(await schemaExamples('tel8', tel8Schemas(), models)),
    ...(await formExamples('forms', models)),
    ...(await formExamples('today', models)),
    ...(await kindExamples(models)),
  ]
}
