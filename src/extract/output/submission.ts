import { isButton, isChoice, isSubmitter } from '../../schema/control-types.ts'
import type { Entry, Submission } from '../../schema/submission.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl, SnapshotOwner } from '../snapshot.ts'
import type { Controls } from './choices.ts'

export interface Sending {
  action: string | null
  method: 'GET' | 'POST' | null
  submission: Submission
}

function fitnessOf({ control, code }: Field, page: PageIndex): number {
  const caption = page.phrase(control.caption || control.ariaLabel || control.title)
  if (control.type === 'reset' || caption.has('reset')) return 0
  const sends = isSubmitter(control.type) && control.owner >= 0
  const speaks =
    caption.has('search') && !caption.has('aside') ? 8 : caption.has('submit') ? 4 : code.has('search') ? 2 : 0
  return speaks + (sends ? 6 : control.type === 'submit' || control.caption ? 1 : 0)
}

/** The button that a person would press to search. */
function searchButton({ buttons, page }: Scene): Field | undefined {
  let best: Field | undefined
  let most = 0
  buttons.forEach((button) => {
    const fitness = fitnessOf(button, page)
    if (fitness <= most) return
    best = button
    most = fitness
  })
  return best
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

/** How the form is sent. `owned` lists the controls of its <form> in tree order, and `listed` those that the schema shows. */
export function sendingOf(scene: Scene, ownerPosition: number, owned: number[], listed: Controls): Sending {
  const button = searchButton(scene)
  const submitter = (button && listed.get(button.position)?.id) ?? null
  const { controls, encoding } = scene.page.snapshot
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
  const browserReason = needOfBrowser(scene, owner, ownerPosition, button)
  // A GET drops the action's own query, and with it any token there.
  const token =
    owned.some((position) => controls[position]?.token && !controls[position].disabled) ||
    (method === 'POST' && owner.actionHadToken)
  const reason = browserReason ?? (token ? 'It sends a token that is issued for each visit.' : undefined)
  const submission: Submission = {
    replay: browserReason ? 'browser' : token ? 'token' : method === 'GET' ? 'url' : 'post',
    enctype: owner.enctype,
    encoding: owner.encoding,
    submitter,
    entries: entriesOf(owned, listed, button, scene),
  }
  if (reason) submission.reason = reason
  return { action: owner.action, method, submission }
}
