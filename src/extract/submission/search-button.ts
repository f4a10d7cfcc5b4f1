import { isBox, isSubmitter } from '../../schema/control-types.ts'
import type { Submission } from '../../schema/submission.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import { isNeutral } from '../regions/bulk-bars.ts'
import type { SnapshotControl } from '../snapshot.ts'
import { type Purpose, purposeOf, purposeOfAddress } from './button-purpose.ts'

/** How a search is started. With neither a button nor a refusal, Enter starts it. */
export interface Press {
  /** In the snapshot's controls. An undrawn button is pressed through Enter. */
  button?: number
  /** Why nothing may be pressed. */
  refusal?: string
  neutral?: Submission['neutral']
}

interface Candidate {
  position: number
  control: SnapshotControl
  purpose: Purpose
}

const sends = ({ type, owner }: SnapshotControl): boolean => isSubmitter(type) && owner >= 0

const candidatesOf = ({ buttons, page }: Scene): Candidate[] =>
  buttons.map(({ position, control }) => ({ position, control, purpose: purposeOf(control, page) }))

/** Zero for a button that is no way to search. A scripted one must say that it is. */
function fitnessOf({ control, purpose }: Candidate, page: PageIndex): number {
  if (purpose === 'act' || purpose === 'reset' || (purpose === 'unknown' && !sends(control))) return 0
  const says = page.phrase(control.caption || control.ariaLabel || control.title).has('search')
  const words = purpose === 'unknown' ? 0 : purpose === 'search' && says ? 8 : 4
  return words + (sends(control) ? 6 : 1) - (control.overrides ? 0.5 : 0)
}

function fittest(candidates: Candidate[], page: PageIndex): Candidate | undefined {
  const scores = candidates.map((candidate) => fitnessOf(candidate, page))
  const most = scores.reduce((one, other) => Math.max(one, other), 0)
  return most > 0 ? candidates[scores.indexOf(most)] : undefined
}

const isSearchBox = ({ control, code }: Field, page: PageIndex): boolean =>
  isBox(control.type) &&
  (control.type.startsWith('search') ||
    code.has('search') ||
    [control.placeholder, control.prompt, control.declaredName].some((text) => page.phrase(text).has('search')))

/** What the <form> says of itself, by its address and by a hidden field such as `_method=delete`. */
function purposeOfForm({ owner, page }: Scene, owned: SnapshotControl[]): Purpose | undefined {
  if (!owner) return undefined
  const commands = ({ type, value }: SnapshotControl) => type === 'hidden' && page.phrase(value ?? '').startsWith('act')
  if (owned.some((control) => commands(control) && page.codeOf(control).is('action'))) return 'act'
  const atAddress = owner.hasAction ? purposeOfAddress(owner.action, page) : undefined
  return atAddress ?? (owner.role === 'search' ? 'search' : undefined)
}

/** Why the form may do more than search when it is sent by a button that does not say so, or by Enter alone. */
function doubtAbout(chosen: Candidate | undefined, drawn: Candidate[], scene: Scene, owned: SnapshotControl[]) {
  const { owner, fields, page } = scene
  const ofForm = purposeOfForm(scene, owned)
  if (ofForm === 'act') return 'It is sent to an address that saves, deletes or changes something.'
  const searches = ofForm === 'search' || fields.some((field) => isSearchBox(field, page))
  const acts = drawn.some(({ purpose }) => purpose === 'act')
  if (!chosen) {
    const takesEnter = owner !== undefined || fields.some(({ control }) => isBox(control.type))
    return acts && takesEnter && !searches
      ? 'Its buttons save, delete or change something, and none searches.'
      : undefined
  }
  const posts = owner?.method === 'POST'
  const before = fields.findLast(({ order }) => order < (chosen.control.placed?.order ?? Infinity))
  const servesBox = searches && before !== undefined && isBox(before.control.type)
  if (posts && !servesBox && owned.some(({ inRow }) => inRow)) return 'Its button may act on the rows of its list.'
  if (chosen.purpose === 'submit') return undefined
  const rivals = drawn.filter(({ control, purpose }) => purpose === 'unknown' && sends(control))
  const unclear =
    rivals.some(({ control }) => control.caption !== chosen.control.caption || !control.caption) && rivals.length > 1
  return unclear || (posts && acts) ? 'None of its buttons says that it searches.' : undefined
}

/** The value of each bulk menu that the form sends. Undefined if one of them starts at an action. */
function neutralValues(menus: SnapshotControl[], page: PageIndex): Submission['neutral'] {
  const values: Submission['neutral'] = []
  for (const { name, options, disabled } of menus) {
    const option = options?.find(({ selected }) => selected)
    if (name === null || disabled || !option) continue
    if (!isNeutral(option, page)) return undefined
    values.push({ name, value: option.value })
  }
  return values
}

/** The one decision on what may be pressed to run a search. `owned` are the controls of its <form>, in tree order. */
export function pressOf(scene: Scene, owned: number[], bulk: ReadonlySet<number>): Press {
  const { page } = scene
  const at = (position: number) => page.snapshot.controls[position] as SnapshotControl
  if (scene.fields.some(({ position }) => bulk.has(position))) return { refusal: 'It acts on the rows of a list.' }
  const neutral = neutralValues(owned.filter((position) => bulk.has(position)).map(at), page)
  if (!neutral) return { refusal: 'It is sent with a bulk menu that is set to an action.' }

  const drawn = candidatesOf(scene)
  let chosen = fittest(drawn, page)
  // Enter presses the form's first submit button, drawn or not.
  const position = chosen ? undefined : owned.find((own) => isSubmitter(at(own).type))
  if (position !== undefined) {
    const control = at(position)
    chosen = { position, control, purpose: control.inRow || bulk.has(position) ? 'act' : purposeOf(control, page) }
    if (!fitnessOf(chosen, page))
      return { refusal: 'It has no search button, and Enter would press one that does something else.' }
  }
  const refusal = chosen?.purpose === 'search' ? undefined : doubtAbout(chosen, drawn, scene, owned.map(at))
  return refusal ? { refusal } : { button: chosen?.position, neutral }
}

/** The button of a form that is no search, for the description of its request. Nothing presses it. */
export const ownButton = ({ buttons }: Scene): Press => ({
  button: (buttons.find(({ control }) => sends(control)) ?? buttons.find(({ control }) => control.type !== 'reset'))
    ?.position,
})
