import { saysAct } from '../../language/cues/acts.ts'
import { isButton, isChoice, isSubmitter } from '../../schema/control-types.ts'
import { type Rect, union } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Placed, SnapshotControl } from '../snapshot.ts'

/** A stretch of drawn controls that may become a region. */
export interface ControlCluster {
  from: number
  to: number
  first: SnapshotControl
  last: SnapshotControl
  rect: Rect
  fields: number
  choices: number
  password: boolean
  /** Whether it has a button that sends it. */
  sends: boolean
  /** Whether that button speaks of searching. */
  searches: boolean
  /** Whether it speaks of signing in, subscribing or buying. */
  enrols: boolean
  /** The owner of its last owned control; -1 without one. */
  owner: number
}

export function clusterOf(position: number, at: number, page: PageIndex): ControlCluster {
  const control = page.snapshot.controls[position] as SnapshotControl
  const { type, owner } = control
  const button = isButton(type)
  const caption = button ? page.phrase(control.caption || control.ariaLabel || control.title) : undefined
  const searches = caption?.has('search') === true && !caption.has('reset') && !saysAct(caption)
  const submits = isSubmitter(type) && (owner >= 0 || control.index !== null)
  // Any other button opens a calendar, adds a row or swaps two places.
  const enrols = caption !== undefined && !searches && (caption.has('signIn') || caption.has('subscribe'))
  const acts = enrols || caption?.startsWith('submit') === true
  const sends = searches || ((submits || acts) && !caption?.has('reset') && !caption?.has('aside'))
  return {
    from: at,
    to: at,
    first: control,
    last: control,
    rect: (control.placed as Placed).rect,
    fields: Number(!button),
    choices: Number(isChoice(type)),
    password: type === 'password',
    sends,
    searches,
    enrols,
    owner,
  }
}

export const merged = (a: ControlCluster, b: ControlCluster): ControlCluster => ({
  from: a.from,
  to: b.to,
  first: a.first,
  last: b.last,
  rect: union(a.rect, b.rect),
  fields: a.fields + b.fields,
  choices: a.choices + b.choices,
  password: a.password || b.password,
  sends: a.sends || b.sends,
  searches: a.searches || b.searches,
  enrols: a.enrols || b.enrols,
  owner: b.owner >= 0 ? b.owner : a.owner,
})
