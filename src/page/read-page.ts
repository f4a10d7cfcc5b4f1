import { extract } from '../extract/extract.ts'
import { capture } from './capture/capture.ts'
import { rangeAround } from './capture/filters/captions.ts'
import { rangeOf } from './capture/text-runs.ts'
import type { Reading, ReadOptions } from './reading.ts'

/** Captures a document and runs the engine on it. */
export function readPage(document: Document, options: ReadOptions = {}): Reading {
  const { snapshot, controls, runs, lists, detailsOf, unreadFrames, typed } = capture(document, options)
  const { schema, positionOf, labelPositions, filters } = extract(snapshot, { ...options, detailsOf })
  // The lists are numbered after the controls.
  const listAt = (id = '') => (positionOf(id) ?? -1) - controls.length
  const found = (id: string) => controls[positionOf(id) ?? -1] ?? lists[listAt(id)]

  function labelsOf(form: number, attribute: number): Range[] {
    const at = listAt(schema.forms[form]?.attributes[attribute]?.controls[0])
    const list = lists[at]
    if (!list) return (labelPositions[form]?.[attribute] ?? []).flatMap((run) => (runs[run] ? rangeOf(runs[run]) : []))
    const filter = filters.find(({ position }) => position === at)
    const node = filter?.caption && list.captions[filter.list.captions.indexOf(filter.caption)]?.node
    return node ? [rangeAround(node, list.scope)] : []
  }

  return {
    schema,
    unreadFrames,
    typed,
    elementOf: (id) => found(id)?.element,
    drawnElementOf: (id) => found(id)?.drawn,
    labelsOf,
  }
}
