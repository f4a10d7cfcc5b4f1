import { isRendered } from '../capture/dom.ts'
import type { MarkGroup } from './marks.ts'

export const controlsOf = (groups: MarkGroup[]): Element[] => groups.flatMap(({ controls }) => controls)

/** Scrolls only what is out of sight, and then to the middle, clear of sticky headers. */
export function reveal(marks: MarkGroup[]): void {
  const drawn = controlsOf(marks).find((element) => isRendered(element))
  ;(drawn as { scrollIntoViewIfNeeded?(centre: boolean): void } | undefined)?.scrollIntoViewIfNeeded?.(true)
}
