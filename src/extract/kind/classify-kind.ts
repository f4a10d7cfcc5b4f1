import type { Scene } from '../layout/scene.ts'
import type { Analysis } from '../output/write-form.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type Verdict } from './decide.ts'
import { Witness } from './evidence.ts'
import model from './model.generated.json'

export type { Verdict }

/** So many forms with the same controls and the same kind make a list. */
const LONG_RUN = 12

function controlsOf({ controls }: Scene): string {
  let outline = ''
  for (const { control, code } of controls) outline += `${control.type} ${code.key} ${control.caption}|`
  return outline
}

/**
 * Tells the kinds of one page's forms. A list of results repeats one form for each record, whose own words say nothing
 * of its kind, so the rest of a list follows its start. A search, being the costly error, is always judged.
 */
export function kindClassifier(page: PageIndex): (analysis: Analysis) => Verdict {
  const witness = new Witness(page, model.terms)
  const runs = new Map<string, { verdict: Verdict; length: number }>()
  return (analysis) => {
    const controls = analysis.scene.controls.length > LONG_RUN ? '' : controlsOf(analysis.scene)
    const run = runs.get(controls)
    if (run && run.length >= LONG_RUN) return run.verdict
    const verdict = decide(witness.evidenceOn(analysis), model)
    const length = run?.verdict.kind === verdict.kind ? run.length + 1 : 1
    if (controls && verdict.kind !== 'search') runs.set(controls, { verdict, length })
    else runs.delete(controls)
    return verdict
  }
}
