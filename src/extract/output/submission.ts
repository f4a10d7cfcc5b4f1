import { isButton, isChoice, isSubmitter } from '../../schema/control-types.ts'
import type { Entry, Submission } from '../../schema/submission.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { SnapshotControl } from '../snapshot.ts'
import type { Controls } from './choices.ts'
import { replayOf } from './replay.ts'
import { searchButton } from './search-button.ts'

export interface Sending {
  action: string | null
  method: 'GET' | 'POST' | null
  submission: Submission
}

/** What a control outside the interface as drawn sends, untouched. */
function fixedEntries({ name, type, value, checked, options, token }: SnapshotControl): Entry[] {
  if (name === null || (isChoice(type) && !checked)) return []
  if (options)
    return options
      .filter(({ selected, disabled }) => selected && !disabled)
      .map((option) => ({ name, value: option.value }))
  return [type === 'file' ? { name, value: '', file: true } : { name, value: token ? null : (value ?? '') }]
}

function entriesOf(owned: number[], listed: Controls, submitter: Field | undefined, { page }: Scene): Entry[] {
  const entries: Entry[] = []
  owned.forEach((position) => {
    const control = page.snapshot.controls[position] as SnapshotControl
    const { type, name, disabled, dirname } = control
    if (disabled || !control.native || (name === null && type !== 'image')) return
    if (isButton(type) && (position !== submitter?.position || !isSubmitter(type))) return
    const id = listed.get(position)?.id
    if (id !== undefined) entries.push({ control: id })
    else for (const entry of fixedEntries(control)) entries.push(entry)
    if (dirname) entries.push({ name: dirname, value: control.rtl ? 'rtl' : 'ltr' })
  })
  return entries
}

/** How the form is sent. `owned` lists the controls of its <form> in tree order, and `listed` those that the schema shows. */
export function sendingOf(scene: Scene, ownerPosition: number, owned: number[], listed: Controls): Sending {
  const button = searchButton(scene)
  const submitter = (button && listed.get(button.position)?.id) ?? null
  const { encoding } = scene.page.snapshot
  if (!scene.owner) {
    const reason = 'It has no <form>, so a script runs the search.'
    const submission: Submission = {
      replay: 'browser',
      enctype: 'application/x-www-form-urlencoded',
      encoding,
      submitter,
      entries: [],
      reason,
    }
    return { action: null, method: null, submission }
  }
  const overrides = button?.control.overrides
  const owner = overrides ? { ...scene.owner, ...overrides } : scene.owner
  const method = owner.method === 'POST' ? 'POST' : 'GET'
  const submission: Submission = {
    ...replayOf(scene, owner, ownerPosition, owned, button),
    enctype: owner.enctype,
    encoding: owner.encoding,
    submitter,
    entries: entriesOf(owned, listed, button, scene),
  }
  return { action: owner.action, method, submission }
}
