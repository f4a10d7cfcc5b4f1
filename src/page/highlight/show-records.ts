import { liveMarks } from './live-marks.ts'
import type { MarkGroup } from './marks.ts'
import { colourOf } from './numbering.ts'
import { trackRecordPart } from './tracking/track-record.ts'
import { findElements } from './tracking/tracked-element.ts'

export interface DrawnRecord {
  elements: Element[]
  number: number
}

export interface RecordHighlight {
  /** Makes the record with this number stand out, and scrolls it into sight. */
  point(number: number | null): void
  remove(): void
}

/** Draws a numbered box around each record, and tells which one the pointer is over. */
export function showRecords(records: DrawnRecord[], onPoint: (number: number | null) => void): RecordHighlight {
  const tracked = records.map(({ elements, number }) => ({ number, parts: elements.map(trackRecordPart) }))
  const allParts = tracked.flatMap(({ parts }) => parts)
  let pointed: number | null = null

  function groupOf({ parts, number }: (typeof tracked)[number]): MarkGroup {
    const targets = parts.flatMap(({ current }) => current ?? [])
    return { controls: targets, marks: () => [{ kind: 'record', targets, colour: colourOf(number), tag: `${number}` }] }
  }

  const marks = liveMarks(document, {
    groupsOf: (layer) => tracked.filter(({ number }) => layer === 'all' || number === pointed).map(groupOf),
    onlyInSight: () => true,
    findAgain() {
      const before = allParts.map(({ current }) => current)
      findElements(allParts)
      return allParts.some(({ current }, at) => current !== before[at])
    },
    listenTo(root, signal) {
      // Not pointerover, which also comes when the page scrolls under a pointer that rests.
      root.addEventListener('pointermove', followPointer, { capture: true, passive: true, signal })
      document.documentElement.addEventListener('pointerleave', followPointer, { signal })
    },
  })

  function followPointer(event: Event) {
    const path = new Set<unknown>(event.type === 'pointerleave' ? [] : event.composedPath())
    const number = tracked.find(({ parts }) => parts.some(({ current }) => path.has(current)))?.number ?? null
    if (number === pointed) return
    pointed = number
    marks.draw(['pointed'])
    onPoint(number)
  }

  marks.draw(['all'])
  return {
    point(number) {
      pointed = number
      marks.reveal()
      marks.draw(['pointed'])
    },
    remove: marks.remove,
  }
}
