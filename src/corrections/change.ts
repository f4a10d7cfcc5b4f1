import type { AttributeCorrection, Corrections, CorrectionTarget, Regrouping } from '../schema/library.ts'
import type { Site } from '../schema/unified-interface.ts'
import type { Join } from '../schema/vocabulary.ts'
import { applyCorrections, type Corrected } from './apply.ts'
import { typesFor } from './members.ts'
import { regroupable } from './regroup.ts'
import { type ASPECTS, isEmpty, keyOfRegrouping, withoutUndefined, withRegroupings } from './saved-site.ts'
import { controlsById, keyOfTarget, targetsOf } from './targets.ts'

/** An aspect that is `undefined` is taken back. */
export type Amendment = Omit<AttributeCorrection, 'target'>

/** What a person asks for. An attribute is named by the id of any of its controls. */
export type Change =
  | { action: 'amend'; control: string; amendment: Amendment }
  | { action: 'split'; controls: string[] }
  | { action: 'join'; control: string; with: string; as: Join }
  | { action: 'ungroup'; regrouping: Regrouping }
  | { action: 'forget'; target: CorrectionTarget; aspect: (typeof ASPECTS)[number] }

const holderOf = ({ regrouped }: Corrected, control = '') =>
  regrouped.attributes.findIndex(({ controls }) => controls.includes(control))

function replacing(
  corrections: Corrections,
  old: AttributeCorrection | undefined,
  next: AttributeCorrection,
): Corrections {
  const key = keyOfTarget(next.target)
  // One that did not fit may have the same target, and two of one target could not be told apart.
  const others = corrections.attributes.filter((it) => it !== old && keyOfTarget(it.target) !== key)
  const { peers, ...own } = withoutUndefined(next)
  const kept = typeof own.match === 'string' && peers ? { ...own, peers } : own
  return { ...corrections, attributes: isEmpty(next) ? others : [...others, kept] }
}

/** After a split or a join, what was corrected of an attribute goes with its first control. */
function regrouping(saw: Site, corrections: Corrections, before: Corrected, regroupings: Regrouping[]): Corrections {
  const tried = applyCorrections(saw, { regroupings, attributes: [] })
  // A join of what a split had parted goes with that split.
  const standing = regroupings.filter((it) => !tried.unfit.includes(it) || before.unfit.includes(it))
  const targets = targetsOf(tried.regrouped)
  const byId = controlsById(saw.schema)
  const carried = [...before.placed].flatMap(([position, correction]) => {
    const { controls = [] } = before.regrouped.attributes[position] ?? {}
    const at = holderOf(tried, controls[0])
    const now = tried.regrouped.attributes[at]
    if (!now || now.controls[0] !== controls[0]) return []
    const { label, match, peers } = correction
    const type = typesFor(now, byId).find((it) => it === correction.type)
    const kept = now.controls.length === controls.length ? correction : withoutUndefined({ label, type, match, peers })
    const moved = { ...kept, target: targets[at] as CorrectionTarget }
    return isEmpty(moved) ? [] : moved
  })
  const waiting = corrections.attributes.filter((it) => before.unfit.includes(it))
  return withRegroupings({ ...corrections, attributes: [...waiting, ...carried] }, standing)
}

/** A site's corrections after one change to the reading that the person `saw`, which may not be the one that is stored. */
export function withChange(corrections: Corrections, saw: Site, change: Change): Corrections {
  if (change.action === 'forget') {
    const old = corrections.attributes.find(({ target }) => keyOfTarget(target) === keyOfTarget(change.target))
    return old ? replacing(corrections, old, { ...old, [change.aspect]: undefined }) : corrections
  }
  const before = applyCorrections(saw, corrections)
  if (change.action === 'amend') {
    const position = holderOf(before, change.control)
    const [old, target] = [before.placed.get(position), targetsOf(before.regrouped)[position]]
    return target ? replacing(corrections, old, { ...old, ...change.amendment, target }) : corrections
  }

  const { regroupings = [] } = corrections
  if (change.action === 'ungroup') {
    const at = regroupings.findLastIndex((it) => keyOfRegrouping(it) === keyOfRegrouping(change.regrouping))
    return regrouping(
      saw,
      corrections,
      before,
      regroupings.filter((_, position) => position !== at),
    )
  }
  const { ids, targets } = regroupable(saw.schema)
  const named = (controls: string[] = []) => controls.flatMap((id) => targets[ids.indexOf(id)] ?? [])
  const whole = (control: string) => named(before.regrouped.attributes[holderOf(before, control)]?.controls)
  const added: Regrouping =
    change.action === 'split'
      ? { action: 'split', controls: named(change.controls) }
      : { action: 'join', controls: whole(change.control), with: whole(change.with), as: change.as }
  return regrouping(saw, corrections, before, [...regroupings, added])
}
