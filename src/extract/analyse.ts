import { combine } from './attributes/combine.ts'
import type { Pairing } from './labels/target.ts'
import { innerTexts } from './layout/inner-texts.ts'
import { sceneOf } from './layout/scene.ts'
import type { Analysis } from './output/write-form.ts'
import type { PageIndex } from './page-index.ts'
import type { Region } from './regions/find-regions.ts'
import type { Weights } from './weights.ts'

/** Finds the labels and attributes of a region. */
export function analyse(region: Region, page: PageIndex, pair: Pairing, weights: Weights): Analysis {
  const scene = sceneOf(region, page)
  return { region, scene, texts: innerTexts(scene), groups: combine(scene, pair, weights) }
}
