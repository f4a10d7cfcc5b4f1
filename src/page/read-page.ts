import { extract } from '../extract/extract.ts'
import { capture } from './capture/capture.ts'
import { rangeOf } from './capture/text-runs.ts'
import type { Reading, ReadOptions } from './reading.ts'

/** Captures a document and runs the engine on it. */
export function readPage(document: Document, options: ReadOptions = {}): Reading {
  const { snapshot, controls, runs, unreadFrames, typed } = capture(document, options)
  const { schema, positionOf, labelPositions } = extract(snapshot, options)
  const found = (id: string) => controls[positionOf(id) ?? -1]
  return {
    schema,
    unreadFrames,
    typed,
    elementOf: (id) => found(id)?.element,
    drawnElementOf: (id) => found(id)?.drawn,
    labelsOf: (form, attribute) =>
      (labelPositions[form]?.[attribute] ?? []).flatMap((at) => (runs[at] ? rangeOf(runs[at]) : [])),
  }
}
