import { Phrase } from '../../language/cues/phrase.ts'
import { askedIn, formsHolding, senderAmong, strayIn } from '../../query/asked.ts'
import type { Setting, Settings } from '../../query/plan/plan.ts'
import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import { matches } from '../capture/dom.ts'
import type { Reading } from '../reading.ts'
import type { FillJob, FillProblem } from './job.ts'
import { matchControls, matchForm, type Signals, signalsOf } from './match-form.ts'

/** A saved control in today's page. */
export interface LiveControl {
  element: HTMLElement
  /** What a person sees of it. */
  drawn: HTMLElement
  /** The hidden fields that a script fills from it. */
  carriers: HTMLInputElement[]
  /** It is a row of links, chips or buttons, and no widget that says what it holds. */
  isDrawnList: boolean
  type: Control['type']
  /** It offers a list as it is clicked or typed into, and is no box for keywords, whose suggestions start a search. */
  suggests: boolean
  /** The count that the site starts a box with. */
  preset?: string
  /** As the page states it. */
  dateFormat?: string
}

export interface Located {
  /** Of an interface with subforms, the one whose button runs this search. */
  form?: Form
  /** By saved id, in the saved form's order. */
  controls: Map<string, LiveControl>
  button?: HTMLElement
  /** How the form has changed in ways that matter to this search. */
  changes: FillProblem[]
}

export const labelOf = ({ label, name, type }: Control): string => label ?? name ?? type

/** A prompt inside a box often rotates, so only a fixed label can tell that the field now asks for something else. */
function isRenamed(saved: Signals, now: Signals): boolean {
  if (!saved.label || !now.label || saved.control.labelSource === 'prompt') return false
  const sharesWord = saved.label.split(' ').some((word) => now.label.includes(word)) || saved.label.includes(now.label)
  return !sharesWord && !(saved.concept && saved.concept === now.concept)
}

function movedAction(saved: Form, fresh: Form): FillProblem[] {
  const [before, now] = [saved, fresh].map(({ action }) =>
    action && URL.canParse(action) ? new URL(action).hostname : '',
  )
  return before && now && before !== now ? [{ code: 'action-moved', detail: now }] : []
}

function newDemands(saved: Form, fresh: Form): FillProblem[] {
  const known = new Set(saved.controls.flatMap(({ name, label }) => [name, label]).filter(Boolean))
  return fresh.controls
    .filter(({ required, name, label }) => required && !known.has(name) && !known.has(label))
    .map((control) => ({ code: 'now-required', label: labelOf(control) }))
}

function liveControl(reading: Reading, form: Form, control: Control, { value: preset }: Control): LiveControl {
  const { id, type, incomplete = false, readonly } = control
  const { members = [], dateFormat, concept } = form.attributes.find(({ controls }) => controls.includes(id)) ?? {}
  const takesKeywords = !readonly && (concept === 'keywords' || new Phrase(labelOf(control)).has('search'))
  const element = reading.elementOf(id) as HTMLElement
  return {
    element,
    type,
    dateFormat,
    preset,
    // A box outside the tab order is the inner part of a widget.
    suggests: (incomplete || (type === 'text' && element.tabIndex < 0)) && !takesKeywords,
    isDrawnList: type === 'listbox' && !matches(element, '[role=listbox]'),
    drawn: (reading.drawnElementOf(id) as HTMLElement | undefined) ?? element,
    // A slider may follow its boxes late, or round what they say.
    carriers: members
      .flatMap(({ duty, control }) => (duty === 'carrier' ? (reading.elementOf(control) as HTMLInputElement) : []))
      .filter((carrier) => carrier.type !== 'range'),
  }
}

/** The frame on the way to the saved form that cannot be read from here, if there is one. */
function foreignFrame({ unreadFrames }: Reading, saved: Form): Reading['unreadFrames'][number] | undefined {
  const steps = saved.controls[0]?.path ?? []
  return unreadFrames.find(({ element, path }) => {
    const step = steps[path.length - 1]
    return step?.via === 'frame' && (step.selector === path.at(-1)?.selector || matches(element, step.selector))
  })
}

/** Finds the saved form, and the controls that are to be set, in a fresh reading of the page. */
export function locate(reading: Reading, { form: saved, settings, searching }: Omit<FillJob, 'patienceMs'>): Located {
  const frame = foreignFrame(reading, saved)
  if (frame)
    return { controls: new Map(), changes: [{ code: 'frame-unread', detail: frame.origin, depth: frame.path.length }] }
  const form = matchForm(saved, reading.schema.forms)
  if (!form) return { controls: new Map(), changes: [{ code: 'form-gone' }] }

  const wanted = signalsOf(saved).filter(({ control }) => Object.hasOwn(settings, control.id))
  const matched = matchControls(wanted, signalsOf(form))
  const controls = new Map<string, LiveControl>()
  const changes: FillProblem[] = []
  const live: Settings = {}
  for (const before of wanted) {
    const [now, label] = [matched.get(before), labelOf(before.control)]
    if (!now) changes.push({ code: 'control-gone', label })
    else if (isRenamed(before, now)) changes.push({ code: 'control-renamed', label, detail: labelOf(now.control) })
    else controls.set(before.control.id, liveControl(reading, form, now.control, before.control))
    if (now) live[now.control.id] = settings[before.control.id] as Setting
  }
  const forms = formsHolding(form, ({ id }) => id in live)
  const sender = senderAmong(forms) ?? form
  if (searching) {
    const savedSender = senderAmong(formsHolding(saved, ({ id }) => id in settings)) ?? saved
    const stray = strayIn({ forms, links: askedIn(form, live).links }, live)
    changes.unshift(...movedAction(savedSender, sender), ...newDemands(saved, sender))
    if (stray) changes.push({ code: 'sent-apart', label: stray })
  }
  const button = reading.elementOf(sender.submission.submitter ?? '') as HTMLElement | undefined
  return { form: sender, controls, button, changes }
}
