import type { Field, Scene } from '../layout/scene.ts'
import type { Analysis } from '../output/write-form.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type Verdict } from './decide.ts'
import { Witness } from './evidence.ts'
import { KIND_MODEL } from './model.generated.ts'

export type { Verdict }

/** So many forms with the same outline and the same kind make a list. */
const LONG_RUN = 12
const MOST_CONTROLS_IN_A_RECORD = 16

/** Nameless boxes and icon buttons look alike in any form, so they are no sign of a list. */
const mayBeRecord = ({ controls, fields, buttons }: Scene): boolean =>
  controls.length <= MOST_CONTROLS_IN_A_RECORD &&
  fields.every(({ control }) => control.name) &&
  buttons.some(({ control }) => control.caption)

function outlineOf({ owner, controls }: Scene): string {
  let outline = `${owner?.method}`
  for (let at = 0; at < controls.length; at++) {
    const { control, code } = controls[at] as Field
    outline += `|${control.type} ${code.key} ${control.caption || control.placeholder}`
  }
  return outline
}

/**
 * Tells the kinds of one page's forms. A list of results repeats one form for each record, whose own words say nothing
 * of its kind, so the rest of a list follows its start. Searches get submitted, so none becomes one that way.
 */
export function kindClassifier(page: PageIndex): (analysis: Analysis) => Verdict {
  const witness = new Witness(page, KIND_MODEL.terms)
  const runs = new Map<string, { verdict: Verdict; length: number }>()
  const judge = (analysis: Analysis): Verdict => decide(witness.evidenceOn(analysis), KIND_MODEL)
  return (analysis) => {
    if (!mayBeRecord(analysis.scene)) return judge(analysis)
    const outline = outlineOf(analysis.scene)
    const run = runs.get(outline)
    if (run && run.length >= LONG_RUN && run.verdict.kind !== 'search') return run.verdict
    const verdict = judge(analysis)
    runs.set(outline, { verdict, length: run?.verdict.kind === verdict.kind ? run.length + 1 : 1 })
    return verdict
  }
}
