import type { Group } from '../attributes/group.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type Verdict } from './decide.ts'
import { Witness } from './evidence.ts'
import { step, terms, weights } from './model.generated.json'

export type { Verdict }

const witnesses = new WeakMap<PageIndex, Witness>()

export function classifyKind(scene: Scene, texts: Text[], groups: Group[]): Verdict {
  const witness = witnesses.get(scene.page) ?? new Witness(scene.page, terms)
  witnesses.set(scene.page, witness)
  return decide(witness.evidenceOn(scene, texts, groups), { weights, step })
}
