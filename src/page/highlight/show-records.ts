import { followPage, rootsAround } from './follow-page.ts'
import type { MarkGroup } from './marks.ts'
import { colourOf } from './numbering.ts'
import { Overlay } from './overlay.ts'
import { reveal } from './reveal.ts'

export interface DrawnRecord {
  elements: Element[]
  number: number
}

export interface RecordHighlight {
  /** Makes the record with this number stand out, and scrolls it into sight. */
  point(number: number | null): void
  remove(): void
}

const groupOf = ({ elements, number }: DrawnRecord): MarkGroup => ({
  controls: elements,
  marks: () => [{ kind: 'record', targets: elements, colour: colourOf(number), tag: String(number) }],
})

/** Draws a numbered box around each record, and tells which one the pointer is over. */
export function showRecords(records: DrawnRecord[], onPoint: (number: number | null) => void): RecordHighlight {
  const overlay = new Overlay(document)
  const lifetime = new AbortController()
  const listenTo = followPage(document, () => overlay.place(), lifetime.signal)
  const numbers = new Map<EventTarget, number>(
    records.flatMap(({ elements, number }) => elements.map((element) => [element, number])),
  )
  let pointed: number | null = null

  function standOut(number: number | null): MarkGroup[] {
    pointed = number
    const groups = records.filter((record) => record.number === number).map(groupOf)
    overlay.fill('pointed', groups)
    overlay.place(['pointed'])
    return groups
  }

  function followPointer(event: Event) {
    const path = event.type === 'pointerleave' ? [] : event.composedPath()
    const number = path.map((target) => numbers.get(target)).find(Boolean) ?? null
    if (number === pointed) return
    standOut(number)
    onPoint(number)
  }

  overlay.fill('all', records.map(groupOf), true)
  overlay.place()
  const options = { passive: true, signal: lifetime.signal }
  for (const root of rootsAround(numbers.keys() as Iterable<Element>, document)) {
    listenTo(root)
    // Not pointerover, which also comes when the page scrolls under a pointer that rests.
    root.addEventListener('pointermove', followPointer, { ...options, capture: true })
  }
  document.documentElement.addEventListener('pointerleave', followPointer, options)
  return {
    point: (number) => reveal(standOut(number)),
    remove() {
      lifetime.abort()
      overlay.remove()
    },
  }
}
