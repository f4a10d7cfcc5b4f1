import { followPage, rootsAround } from './follow-page.ts'
import type { MarkGroup } from './marks.ts'
import { Overlay } from './overlay.ts'
import { reveal } from './reveal.ts'
import type { LayerName } from './sheets.ts'

interface Source {
  /** The marks of a layer, on the elements that the page has now. */
  groupsOf(layer: LayerName): MarkGroup[]
  onlyInSight(): boolean | undefined
  /** Looks for what the page has drawn again. True if anything has come or gone. */
  findAgain?(): boolean
  /** Called with each document and shadow root that has marks, perhaps again and again. */
  listenTo(root: Node, signal: AbortSignal): void
}

export interface LiveMarks {
  /** Draws these layers afresh. */
  draw(layers: LayerName[]): void
  /** Scrolls what is pointed at into sight. */
  reveal(): void
  /** Takes away every element, listener and timer. */
  remove(): void
}

/** Marks that follow a page as it scrolls and changes. */
export function liveMarks(document: Document, source: Source): LiveMarks {
  const overlay = new Overlay(document)
  const lifetime = new AbortController()
  const follow = followPage(document, { place: () => overlay.place(), survey }, lifetime.signal)

  function fill(layer: LayerName) {
    const groups = source.groupsOf(layer)
    overlay.fill(layer, groups, layer === 'all' && source.onlyInSight())
    const controls = groups.flatMap((group) => group.controls)
    for (const root of rootsAround(controls, document)) {
      follow(root)
      source.listenTo(root, lifetime.signal)
    }
  }

  function survey(pageChanged: boolean) {
    if (pageChanged && source.findAgain?.()) for (const layer of ['all', 'pointed'] as const) fill(layer)
    overlay.survey(pageChanged)
  }

  source.findAgain?.()
  return {
    draw(layers) {
      if (lifetime.signal.aborted) return
      for (const layer of layers) fill(layer)
      overlay.survey()
    },
    reveal: () => lifetime.signal.aborted || reveal(source.groupsOf('pointed'), document),
    remove() {
      lifetime.abort()
      overlay.remove()
    },
  }
}
