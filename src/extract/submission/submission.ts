import { isButton, isChoice, isSubmitter } from '../../schema/control-types.ts'
import type { Entry, Submission } from '../../schema/submission.ts'
import type { ControlsByPosition } from '../attributes/choices.ts'
import type { Scene } from '../layout/scene.ts'
import type { SnapshotControl } from '../snapshot.ts'
import { replayOf } from './replay.ts'
import type { Press } from './search-button.ts'

export interface Sending {
  action: string | null
  method: 'GET' | 'POST' | null
  submission: Submission
}

/** What a control outside the interface as drawn sends, untouched. */
function fixedEntries({ name, type, value, checked, options, token }: SnapshotControl): Entry[] {
  if (type === 'image') return ['x', 'y'].map((axis) => ({ name: name ? `${name}.${axis}` : axis, value: '0' }))
  if (name === null || (isChoice(type) && !checked)) return []
  if (options)
    return options
      .filter(({ selected, disabled }) => selected && !disabled)
      .map((option) => ({ name, value: option.value }))
  return [type === 'file' ? { name, value: '', file: true } : { name, value: token ? null : (value ?? '') }]
}

function entriesOf(owned: number[], listed: ControlsByPosition, button: number, { page }: Scene): Entry[] {
  const entries: Entry[] = []
  owned.forEach((position) => {
    const control = page.snapshot.controls[position] as SnapshotControl
    const { type, name, disabled, dirname, inRow } = control
    // A search button that is disabled now is enabled by the time that it is pressed.
    const sent = isButton(type) ? position === button && isSubmitter(type) : !disabled
    if (!sent || inRow || !control.native || (name === null && type !== 'image')) return
    const id = listed.get(position)?.id
    if (id !== undefined) entries.push({ control: id })
    else for (const entry of fixedEntries(control)) entries.push(entry)
    if (dirname) entries.push({ name: dirname, value: control.rtl ? 'rtl' : 'ltr' })
  })
  return entries
}

const isSentByRow = ({ inRow, name, type, checked, disabled, native }: SnapshotControl): boolean =>
  inRow && native && name !== null && !disabled && !isButton(type) && (checked || !isChoice(type))

/** What keeps a request from being replayed, whatever else the form allows. */
function barTo({ refusal }: Press, owned: number[], { page }: Scene): Partial<Submission> | undefined {
  if (refusal) return { replay: 'browser', blocked: true, reason: refusal }
  if (owned.some((position) => isSentByRow(page.snapshot.controls[position] as SnapshotControl)))
    return { replay: 'browser', reason: 'It also sends fields from the rows of its list, which are left out.' }
  return undefined
}

/** How the form is sent. `owned` lists the controls of its <form> in tree order, and `listed` those that the schema shows. */
export function sendingOf(
  scene: Scene,
  ownerPosition: number,
  owned: number[],
  listed: ControlsByPosition,
  press: Press,
): Sending {
  const { button = -1, neutral } = press
  const submitter = listed.get(button)?.id ?? null
  const { encoding, controls } = scene.page.snapshot
  const bar = barTo(press, owned, scene)
  if (!scene.owner) {
    const reason = 'It has no <form>, so a script runs the search.'
    const submission: Submission = {
      replay: 'browser',
      enctype: 'application/x-www-form-urlencoded',
      encoding,
      submitter,
      entries: [],
      reason,
      ...bar,
    }
    return { action: null, method: null, submission }
  }
  const overrides = button < 0 ? undefined : controls[button]?.overrides
  const owner = overrides ? { ...scene.owner, ...overrides } : scene.owner
  const method = owner.method === 'POST' ? 'POST' : 'GET'
  const submission: Submission = {
    ...replayOf(
      scene,
      owner,
      ownerPosition,
      owned,
      scene.buttons.find(({ position }) => position === button),
    ),
    enctype: owner.enctype,
    encoding: owner.encoding,
    submitter,
    entries: entriesOf(owned, listed, button, scene),
    ...(neutral?.length && { neutral }),
    ...bar,
  }
  return { action: owner.action, method, submission }
}
