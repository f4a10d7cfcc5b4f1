import { combine } from './attributes/combine.ts'
import type { Pairing } from './labels/target.ts'
import { innerTexts } from './layout/inner-texts.ts'
import { sceneOf } from './layout/scene.ts'
import type { Analysis } from './output/write-form.ts'
import { PageIndex } from './page-index.ts'
import { findRegions } from './regions/find-regions.ts'
import type { Snapshot } from './snapshot.ts'

/** Finds a page's regions, and the labels and attributes of each. */
export function analyse(snapshot: Snapshot, pair: Pairing): Analysis[] {
  const page = new PageIndex(snapshot)
  return findRegions(page).map((region) => {
    const scene = sceneOf(region, page)
    return { region, scene, texts: innerTexts(scene), groups: combine(scene, pair) }
  })
}
