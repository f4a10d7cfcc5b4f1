import type { Group } from '../attributes/group.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type Verdict } from './decide.ts'
import { Witness } from './evidence.ts'
import { step, terms, weights } from './model.generated.json'

export type { Verdict }

/** Tells the kinds of one page's forms. The many forms of a result list give the same evidence, and are judged once. */
export function kindClassifier(page: PageIndex): (scene: Scene, texts: Text[], groups: Group[]) => Verdict {
  const witness = new Witness(page, terms)
  const verdicts = new Map<string, Verdict>()
  return (scene, texts, groups) => {
    const evidence = witness.evidenceOn(scene, texts, groups)
    const key = JSON.stringify(evidence)
    const verdict = verdicts.get(key) ?? decide(evidence, { weights, step })
    verdicts.set(key, verdict)
    return { kind: verdict.kind, confidence: verdict.confidence, rules: evidence.rules }
  }
}
