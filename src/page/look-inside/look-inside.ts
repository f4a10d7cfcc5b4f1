import { holdPage } from '../fill/hold-page.ts'
import type { Reading, ReadOptions } from '../reading.ts'
import { close, type Disclosure, floats, open, settle } from './disclose.ts'
import { closedLists, foldedPanels, takesTyping } from './disclosures.ts'
import { readOpenList } from './open-list.ts'
import { RestorePoint } from './restore-point.ts'

/** A panel may hold further panels and lists. */
const MOST_ROUNDS = 4
const WARNINGS = {
  unfinished: 'There was not time to look inside every panel and list.',
  leftOpen: 'A panel or list that was opened would not close again.',
}

export type LookInside = typeof lookInside

/**
 * Opens the folded panels and closed lists of a page's search, reads the page with all that they hold, and puts it back.
 * It presses nothing inside them. `count` is how many it opened.
 */
export async function lookInside(
  document: Document,
  read: (opened: ReadOptions['opened']) => Reading,
  patienceMs: number,
): Promise<{ reading: Reading; count: number }> {
  const deadline = performance.now() + patienceMs
  const opened: NonNullable<ReadOptions['opened']> = new Map()
  const state = new RestorePoint(document)
  const tried = new Set<Element>()
  const panels: Disclosure[] = []
  const warnings = new Set<string>()
  const holds = [holdPage([document.documentElement], { inPlace: true })]
  let count = 0

  async function lookBehind(face: HTMLElement, isList: boolean): Promise<void> {
    if (tried.has(face) || !face.isConnected) return
    tried.add(face)
    if (performance.now() > deadline) return void warnings.add(WARNINGS.unfinished)
    holds.push(holdPage([face], { inPlace: true }))
    state.noteAround(face)
    const disclosure = await open(face)
    panels.push(disclosure)
    if (disclosure.shown.length) count++
    const items = isList && (await readOpenList(disclosure.shown))
    if (items) opened.set(face, { ...items, incomplete: items.incomplete || takesTyping(face) })
    // A list would cover its neighbours, while a panel makes room for itself and is read as a part of the page.
    if (isList && (floats(disclosure) || face.role === 'combobox')) await shut(panels.pop() as Disclosure)
  }

  async function shut(disclosure: Disclosure): Promise<void> {
    if (!(await close(disclosure))) warnings.add(WARNINGS.leftOpen)
  }

  let reading: Reading
  try {
    reading = read(opened)
    for (let round = 0, known = -1; round < MOST_ROUNDS && tried.size > known; round++) {
      known = tried.size
      for (const face of closedLists(reading)) await lookBehind(face, true)
      for (const face of foldedPanels(document, reading)) await lookBehind(face, false)
      if (tried.size > known) reading = read(opened)
    }
  } finally {
    try {
      for (const panel of panels.toReversed()) await shut(panel)
      if (state.unfold()) await settle(document)
      state.restore()
    } finally {
      for (const release of holds) release()
    }
  }
  reading.schema.warnings.push(...warnings)
  return { reading, count }
}
