import { isBox, isSubmitter } from '../../schema/control-types.ts'
import type { Submission } from '../../schema/submission.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { SnapshotControl, SnapshotOwner } from '../snapshot.ts'

function needOfBrowser(
  { fields, page }: Scene,
  owner: SnapshotOwner,
  ownerPosition: number,
  submitter: Field | undefined,
): string | undefined {
  const isHandled = submitter?.control.handled || fields.some(({ control }) => control.handled)
  if (owner.scripted || isHandled || owner.method === 'DIALOG' || !/^(https?|file):/.test(owner.action))
    return 'A script may take part in its submission.'
  if (fields.some(({ control: { carrier = -1 } }) => page.snapshot.controls[carrier]?.name))
    return 'A script copies what is chosen into hidden fields.'
  const isUnsent = ({ control }: Field): boolean =>
    !control.disabled && (control.owner !== ownerPosition || control.name === null || !control.native)
  if (fields.some(isUnsent)) return 'Some of its fields are read by a script, not sent by the form.'
  return submitter && !isSubmitter(submitter.control.type) ? 'Its button runs a script.' : undefined
}

function needsWithheld(
  { fields, page }: Scene,
  owner: SnapshotOwner,
  owned: number[],
  button: Field | undefined,
): boolean {
  // A GET drops the action's own query, and with it all that was withheld there.
  if (owner.withheld === 'path' || (owner.withheld && owner.method === 'POST')) return true
  const asked = new Set(fields.map(({ position }) => position))
  return owned.some((position) => {
    const { token, optionsCut, disabled, type } = page.snapshot.controls[position] as SnapshotControl
    if (disabled || !(token || optionsCut)) return false
    // Whether a box's withheld text is needed depends on the plan, which may replace it.
    return isSubmitter(type) ? position === button?.position : !(isBox(type) && asked.has(position))
  })
}

/** What it takes to send a form again, as far as its markup shows. */
export function replayOf(
  scene: Scene,
  owner: SnapshotOwner,
  ownerPosition: number,
  owned: number[],
  button: Field | undefined,
): Pick<Submission, 'replay' | 'checked' | 'withheld' | 'reason'> {
  const reason = needOfBrowser(scene, owner, ownerPosition, button)
  const withheld = needsWithheld(scene, owner, owned, button)
  if (reason) return { replay: 'browser', checked: false, ...(withheld && { withheld }), reason }
  if (withheld)
    return {
      replay: 'token',
      checked: false,
      withheld,
      reason: 'It sends a token, or something else that was withheld.',
    }
  return { replay: owner.method === 'POST' ? 'post' : 'url', checked: false }
}
