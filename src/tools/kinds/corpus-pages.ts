import type { Snapshot } from '../../extract/snapshot.ts'
import { labelledPages } from '../corpus/labelled-pages.ts'
import { snapshotsOf } from '../corpus/snapshots.ts'
import type { LabelledForm, TrainingPage } from './examples.ts'

interface KindsAnswer {
  site: string
  forms: LabelledForm[]
}

interface FormsAnswer {
  forms: { attributes: { controls: Record<string, unknown> }[] }[]
}

/** One spelling for a site in both sets: `m-ebay`, `ebay` and `half-ebay-books` must not be split between folds. */
const siteOf = (name: string): string =>
  name
    .replace(/^(m|zh|oj)-|-(books|movies|music|com|mock|\d)$/g, '')
    .replace(/^(half-?)?(ebay)/, '$2')
    .replace(/[^a-z0-9]/g, '')

export async function corpusPages(): Promise<TrainingPage[]> {
  const kinds = labelledPages<KindsAnswer>('kinds')
  const forms = labelledPages<FormsAnswer>('forms')
  const snapshots = [...(await snapshotsOf(kinds)), ...(await snapshotsOf(forms))]
  return [
    ...kinds.map(({ id, answer }) => ({
      id,
      source: 'kinds' as const,
      site: siteOf(answer.site),
      forms: answer.forms,
    })),
    ...forms.map(({ id, answer }) => ({
      id,
      source: 'forms' as const,
      site: siteOf(id),
      forms: answer.forms.map(({ attributes }) => ({
        kind: 'search' as const,
        controls: attributes.flatMap(({ controls }) => Object.keys(controls).map(Number)),
      })),
    })),
  ].map((page, at) => ({ ...page, snapshot: snapshots[at] as Snapshot }))
}
