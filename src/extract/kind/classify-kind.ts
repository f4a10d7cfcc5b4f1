import type { Form } from '../../schema/page-schema.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import type { Group } from '../attributes/group.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import { featuresOf, Witness } from './evidence.ts'
import model from './model.generated.json'
import { weigh } from './weigh.ts'

export type Verdict = Pick<Form, 'kind' | 'confidence' | 'rules'>

const witnesses = new WeakMap<PageIndex, Witness>()

export function classifyKind(scene: Scene, texts: Text[], groups: Group[]): Verdict {
  const witness = witnesses.get(scene.page) ?? new Witness(scene.page, model.terms)
  witnesses.set(scene.page, witness)
  const evidence = witness.evidenceOn(scene, texts, groups)
  const chances = weigh(featuresOf(evidence), model)
  // A form with nothing to fill in asks no question, whatever its button says.
  if (groups.length === 0) chances[KINDS.indexOf('search')] = 0
  const best = Math.max(...chances)
  const kind = KINDS[chances.indexOf(best)] ?? 'other'
  return { kind, confidence: Math.round(best * 100) / 100, rules: evidence.rules }
}
