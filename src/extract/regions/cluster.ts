import { saysAct } from '../../language/cues/acts.ts'
import { isButton, isChoice, isSubmitter } from '../../schema/control-types.ts'
import { union } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Box, Placed, SnapshotControl } from '../snapshot.ts'

/** A stretch of drawn controls that may become a region. */
export interface Cluster {
  from: number
  to: number
  first: SnapshotControl
  last: SnapshotControl
  box: Box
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

export function clusterOf(position: number, at: number, page: PageIndex): Cluster {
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
    box: (control.placed as Placed).box,
    fields: Number(!button),
    choices: Number(isChoice(type)),
    password: type === 'password',
    sends,
    searches,
    enrols,
    owner,
  }
}

export const merged = (a: Cluster, b: Cluster): Cluster => ({
  from: a.from,
  to: b.to,
  first: a.first,
  last: b.last,
  box: union(a.box, b.box),
  fields: a.fields + b.fields,
  choices: a.choices + b.choices,
  password: a.password || b.password,
  sends: a.sends || b.sends,
  searches: a.searches || b.searches,
  enrols: a.enrols || b.enrols,
  owner: b.owner >= 0 ? b.owner : a.owner,
})
