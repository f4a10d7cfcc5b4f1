import { combine } from './attributes/combine.ts'
import type { Group } from './attributes/group.ts'
import type { Pairing } from './labels/target.ts'
import { innerTexts } from './layout/inner-texts.ts'
import { type Scene, sceneOf, type Text } from './layout/scene.ts'
import type { PageIndex } from './page-index.ts'
import type { Region } from './regions/find-regions.ts'
import type { Weights } from './weights.ts'

/** All that the stages found out about one region. */
export interface Analysis {
  region: Region
  scene: Scene
  /** The texts that are a part of the form. */
  texts: Text[]
  groups: Group[]
}

/** Finds the labels and attributes of a region. */
export function analyse(region: Region, page: PageIndex, pair: Pairing, weights: Weights): Analysis {
  const scene = sceneOf(region, page)
  return { region, scene, texts: innerTexts(scene), groups: combine(scene, pair, weights) }
}
