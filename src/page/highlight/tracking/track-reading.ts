import type { Reading } from '../../reading.ts'
import { trackControl } from './track-control.ts'
import { findElements, type TrackedElement } from './tracked-element.ts'
import { TrackedLabel } from './tracked-label.ts'

type Tracker = Required<Pick<Reading, 'drawnElementOf' | 'labelsOf' | 'findAgain'>>

/** At another address, a form with less of its controls than this is another form that has some fields in common. */
const LEAST_SHARE = 0.7

/** The address with any route in its fragment, and without the query, which a search changes. */
const viewOf = ({ pathname, hash }: Location) => pathname + (/^#[!/][^?]*/.exec(hash) ?? '')

/** A reading whose drawn elements and labels can be found again after the page has changed. */
export function trackReading(reading: Reading, document: Document): Reading {
  let tracker: Tracker | undefined
  const started = () => {
    tracker ??= startTracking(reading, document)
    return tracker
  }
  // Soon, while the page is as it was read, but not before the popup has its answer.
  setTimeout(started)
  return {
    ...reading,
    drawnElementOf: (id) => started().drawnElementOf(id),
    labelsOf: (form, attribute) => started().labelsOf(form, attribute),
    findAgain: () => started().findAgain(),
  }
}

function startTracking(reading: Reading, document: Document): Tracker {
  const view = viewOf(document.location)
  let isSameView = true
  const byElement = new Map<Element, TrackedElement>()
  const trackedOf = (id: string) => byElement.get(reading.drawnElementOf(id) as Element)
  const drawnElementOf = (id: string) => (trackedOf(id) ? trackedOf(id)?.current : reading.drawnElementOf(id))

  function track(ids: string[], labels: TrackedLabel[]): TrackedElement[] {
    const nodes = new Set(labels.map(({ start }) => start))
    return ids.flatMap((id) => {
      const element = reading.drawnElementOf(id)
      if (element && !byElement.has(element))
        byElement.set(
          element,
          trackControl(element, nodes, () => isSameView),
        )
      return trackedOf(id) ?? []
    })
  }

  const forms = reading.schema.forms.map((form, position) => {
    const attributes = form.attributes.map((attribute, at) => {
      const labels = reading.labelsOf(position, at).map((range) => new TrackedLabel(range))
      return { labels, controls: track(attribute.controls, labels) }
    })
    const ids = form.controls.map(({ id }) => id)
    return { attributes, controls: track(ids, []) }
  })
  const tracked = [...byElement.values()]

  function findAgain(): boolean {
    const before = tracked.map(({ current }) => current)
    isSameView = viewOf(document.location) === view
    findElements(tracked)
    let changed = false
    for (const { attributes, controls } of forms) {
      const found = attributes.filter((attribute) => attribute.controls.some(({ current }) => current))
      if (!isSameView && found.length < LEAST_SHARE * attributes.length)
        for (const control of controls) control.current = undefined
      for (const attribute of attributes) {
        const elements = attribute.controls.flatMap(({ current }) => current ?? [])
        for (const label of attribute.labels) changed = label.findAgain(elements) || changed
      }
    }
    return changed || tracked.some(({ current }, at) => current !== before[at])
  }

  const labelsOf = (form: number, attribute: number) =>
    forms[form]?.attributes[attribute]?.labels.flatMap((label) => (label.isFound ? label.range : [])) ?? []
  return { drawnElementOf, labelsOf, findAgain }
}
