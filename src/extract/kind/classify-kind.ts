import type { Analysis } from '../output/write-form.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type Verdict } from './decide.ts'
import { type Evidence, Witness } from './evidence.ts'
import model from './model.generated.json'

export type { Verdict }

function keyOf({ wording, build, sending, rules, maySearch }: Evidence): string {
  const parts = build.traits.concat(build.family, sending, maySearch ? 'may search' : '')
  for (let at = 0; at < wording.length; at++) parts.push(wording[at]?.zone as string, wording[at]?.topic as string)
  for (let at = 0; at < rules.length; at++) parts.push(rules[at]?.rule as string)
  return parts.join()
}

/** Tells the kinds of one page's forms. The many forms of a result list give the same evidence, and are judged once. */
export function kindClassifier(page: PageIndex): (analysis: Analysis) => Verdict {
  const witness = new Witness(page, model.terms)
  const verdicts = new Map<string, Verdict>()
  return (analysis) => {
    const evidence = witness.evidenceOn(analysis)
    const key = keyOf(evidence)
    let verdict = verdicts.get(key)
    if (!verdict) {
      verdict = decide(evidence, model)
      verdicts.set(key, verdict)
    }
    return { kind: verdict.kind, confidence: verdict.confidence, rules: evidence.rules }
  }
}
