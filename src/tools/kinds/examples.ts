import { analyse } from '../../extract/analyse.ts'
import { type Evidence, Witness } from '../../extract/kind/evidence.ts'
import { pairingOf } from '../../extract/labels/methods.ts'
import type { Models } from '../../extract/models.ts'
import { PageIndex } from '../../extract/page-index.ts'
import { findRegions } from '../../extract/regions/find-regions.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import type { PackedTable } from '../../language/packed-table.ts'
import type { Kind } from '../../schema/vocabulary.ts'

export type Source = 'kinds' | 'forms' | 'today' | 'written'

export interface LabelledForm {
  kind: Kind
  /** Positions among the page's inputs, selects and textareas. Absent when the page has this form alone. */
  controls?: number[]
}

export interface TrainingPage {
  id: string
  source: Source
  site: string
  forms: LabelledForm[]
  snapshot: Snapshot
}

export interface Example extends Pick<TrainingPage, 'id' | 'source' | 'site'> {
  kind: Kind
  /** Absent when the extractor finds no such form, which counts as an error. */
  evidence: Evidence | undefined
}

/** Pairs each labelled form with the region that holds most of its controls, as the corpus's scorer does. */
export function examplesOn(
  { id, source, site, forms, snapshot }: TrainingPage,
  terms: PackedTable,
  models: Models,
): Example[] {
  const page = new PageIndex(snapshot)
  const analyses = findRegions(page).map((region) => analyse(region, page, pairingOf('joint', models.labels)))
  return forms.map(({ kind, controls }) => {
    const holds = (position: number) => controls?.includes(snapshot.controls[position]?.index ?? -1) ?? true
    const [best] = analyses
      .map((analysis) => ({ ...analysis, held: analysis.region.controls.filter(holds).length }))
      .filter(({ held }) => held > 0)
      .sort((a, b) => b.held - a.held)
    const evidence = best && new Witness(page, terms).evidenceOn(best)
    return { id: controls ? `${id} #${controls[0]}` : id, source, site, kind, evidence }
  })
}
