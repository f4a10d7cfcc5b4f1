import { contextOf } from '../../domains/classify/context.ts'
import type { Context } from '../../domains/classify/features.ts'
import { type Clues, cluesOf } from '../../domains/concepts/clues.ts'
import { extract } from '../../extract/extract.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import type { Form } from '../../schema/page-schema.ts'
import { labelledPages } from '../corpus/labelled-pages.ts'
import { snapshotsOf } from '../corpus/snapshots.ts'
import { readLines } from './read-vocabulary.ts'
import { tel8Pages } from './tel8-pages.ts'

/** A search form as the extractor reads it, with its right domain and concepts. */
export interface Example {
  id: string
  site: string
  set: 'tel8' | 'forms' | 'kinds' | 'written'
  domain: string | null
  clues: Clues[]
  context: Context
  /** For each attribute; null where it is not known. */
  concepts: (string | null)[]
  form?: Form
}

type Answer = Pick<Example, 'id' | 'site' | 'set' | 'domain'> & { concepts: Map<number, string | null> }

/** The example for the form that holds most of the answer's controls. */
function exampleOf(snapshot: Snapshot, { concepts, ...answer }: Answer): Example[] {
  const held = (form: Form) => form.controls.filter(({ index }) => index !== null && concepts.has(index)).length
  const searchForms = [...Array(100).keys()]
  const [form] = extract(snapshot, { searchForms })
    .schema.forms.filter(held)
    .sort((a, b) => held(b) - held(a))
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

async function examplesOf<Page extends { id: string; html: string | Buffer }>(
  pages: Page[],
  answersOf: (page: Page) => Answer[],
) {
  const snapshots = await snapshotsOf(pages)
  return pages.flatMap((page, position) => {
    const snapshot = snapshots[position]
    return snapshot ? answersOf(page).flatMap((answer) => exampleOf(snapshot, answer)) : []
  })
}

const known = (domain: string) => (domain === 'other' ? null : domain)

function formExamples() {
  type Gold = { forms: { domain: string | null; attributes: { concept: string | null; controls: object }[] }[] }
  return examplesOf(labelledPages<Gold>('forms'), ({ id, answer }) =>
    answer.forms.flatMap(({ domain, attributes }) => {
      const concepts = attributes.flatMap(({ concept, controls }) =>
        Object.keys(controls).map((index) => [Number(index), concept] as const),
      )
      return domain ? { id, site: id, set: 'forms', domain: known(domain), concepts: new Map(concepts) } : []
    }),
  )
}

/** Formasaurus's search forms, which are of no known domain unless kinds-domains.txt says otherwise. */
function kindExamples() {
  const lines = readLines(new URL('kinds-domains.txt', import.meta.url))
  const domains = new Map(lines.flatMap(({ head, body }) => body.split(' ').map((id) => [id, head])))
  return examplesOf(labelledPages<{ forms: { kind: string; controls: number[] }[] }>('kinds'), ({ id, answer }) =>
    answer.forms
      .filter(({ kind }) => kind === 'search' && domains.get(id) !== 'skip')
      .map(({ controls }) => ({
        id,
        site: id,
        set: 'kinds',
        domain: domains.get(id) ?? null,
        concepts: new Map(controls.map((index) => [index, null])),
      })),
  )
}

/** Forms that we made up where the corpus is thin. They are trained on and never scored. */
export function writtenExamples(): Example[] {
  return readLines(new URL('written-forms.txt', import.meta.url)).map(({ section, head, body }) => {
    const clues = body.split(';').map((text): Clues => {
      const [label = '', values] = text.split('=')
      return { label: label.trim(), ...(values && { type: 'enum', values: values.split(',') }) }
    })
    const [title = '', host] = head.split(' @ ')
    const context = { title, addresses: host ? [`https://${host}`] : [], captions: '', about: '' }
    return {
      id: head,
      site: head,
      set: 'written',
      domain: known(section),
      clues,
      context,
      concepts: clues.map(() => null),
    }
  })
}

export async function corpusExamples(): Promise<Example[]> {
  const tel8 = await examplesOf(tel8Pages(), ({ id, site, domain, concepts }) => [
    { id, site, set: 'tel8', domain, concepts: new Map(concepts.entries()) },
  ])
  return [...tel8, ...(await formExamples()), ...(await kindExamples())]
}
