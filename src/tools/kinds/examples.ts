import type { Analysis } from '../../extract/analyse.ts'
import { analyse } from '../../extract/analyse.ts'
import { withFilters } from '../../extract/filters/with-filters.ts'
import { KindFeatureReader, type KindFeatures } from '../../extract/kind/evidence.ts'
import { themeOf } from '../../extract/kind/topic.ts'
import { pairingOf } from '../../extract/labels/methods.ts'
import type { Models } from '../../extract/models.ts'
import { findRegions } from '../../extract/regions/find-regions.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import type { Kind } from '../../schema/vocabulary.ts'
import type { FormsAnswer } from '../train/corpus.ts'

export type ExampleSet = 'kinds' | 'forms' | 'today' | 'written'

export interface LabelledForm {
  kind: Kind
  /** Positions among the page's inputs, selects and textareas. Absent when the page has this form alone. */
  controls?: number[]
}

export interface TrainingPage {
  id: string
  source: ExampleSet
  site: string
  forms: LabelledForm[]
  /** Given where all of the page's conditions are known, wherever they stand: then each region is an example. */
  custom?: FormsAnswer['custom']
  snapshot: Snapshot
}

export interface KindExample extends Pick<TrainingPage, 'id' | 'source' | 'site'> {
  /** Null for any kind but search. */
  kind: Kind | null
  /** Absent when the extractor finds no such form, which counts as an error. */
  evidence: KindFeatures | undefined
}

/** Pairs each labelled form with the region that holds most of its controls, as the corpus's scorer does. */
export function examplesOn({ id, source, site, forms, custom, snapshot }: TrainingPage, models: Models): KindExample[] {
  const { page, filters } = withFilters(snapshot, models)
  const reader = new KindFeatureReader(page, filters)
  const analyses = findRegions(page).map((region) =>
    analyse(region, page, pairingOf('joint', models.labels), models.groups),
  )
  const heldBy = ({ region }: Analysis, { controls }: LabelledForm): number =>
    region.controls.filter((position) => controls?.includes(snapshot.controls[position]?.index ?? -1) ?? true).length

  if (custom) {
    const labels = new Set(custom.flatMap(({ label }) => label.map((text) => page.phrase(text).key)))
    return analyses.flatMap((analysis, at): KindExample | [] => {
      const evidence = reader.featuresOf(analysis)
      const asks =
        forms.some((form) => heldBy(analysis, form) > 0) ||
        analysis.groups.some(({ label }) => label && labels.has(label.phrase.key))
      // An answer may leave out a second box, and knows a menu without a native control only by its label.
      const isUnknown =
        evidence.wording.some(({ zone, topic }) => zone !== 'title' && themeOf(topic) === 'searching') ||
        analysis.scene.fields.every(({ control }) => control.index === null)
      return asks || !isUnknown
        ? { id: `${id} region ${at}`, source, site, kind: asks ? 'search' : null, evidence }
        : []
    })
  }
  return forms.map((form) => {
    const [best] = analyses.filter((one) => heldBy(one, form) > 0).sort((a, b) => heldBy(b, form) - heldBy(a, form))
    const evidence = best && reader.featuresOf(best)
    return { id: form.controls ? `${id} #${form.controls[0]}` : id, source, site, kind: form.kind, evidence }
  })
}
