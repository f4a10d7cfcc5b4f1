import { isSubmitter } from '../../schema/control-types.ts'
import type { Submission } from '../../schema/submission.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { SnapshotOwner } from '../snapshot.ts'

function needOfBrowser(
  scene: Scene,
  owner: SnapshotOwner,
  ownerPosition: number,
  submitter: Field | undefined,
): string | undefined {
  if (owner.scripted || owner.method === 'DIALOG' || !/^(https?|file):/.test(owner.action))
    return 'A script takes over its submission.'
  if (scene.fields.some(({ control }) => control.carrier !== undefined))
    return 'A script copies what is chosen into hidden fields.'
  const isUnsent = ({ control }: Field): boolean =>
    !control.disabled && (control.owner !== ownerPosition || control.name === null || !control.native)
  if (scene.fields.some(isUnsent)) return 'Some of its fields are read by a script, not sent by the form.'
  const pressed = submitter && !isSubmitter(submitter.control.type)
  return pressed && !owner.hasAction ? 'Its button runs a script.' : undefined
}

/** What it takes to send a form again, as far as its markup shows. */
export function replayOf(
  scene: Scene,
  owner: SnapshotOwner,
  ownerPosition: number,
  owned: number[],
  button: Field | undefined,
): Pick<Submission, 'replay' | 'reason'> {
  const { controls } = scene.page.snapshot
  const reason = needOfBrowser(scene, owner, ownerPosition, button)
  if (reason) return { replay: 'browser', reason }
  // A GET drops the action's own query, and with it any token there.
  const token =
    owned.some((position) => controls[position]?.token && !controls[position].disabled) ||
    (owner.method === 'POST' && owner.actionHadToken)
  if (token) return { replay: 'token', reason: 'It sends a token that is issued for each visit.' }
  return { replay: owner.method === 'POST' ? 'post' : 'url' }
}
