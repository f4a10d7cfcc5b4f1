import type { Cue } from '../../language/cues/cue.ts'
import { gapX, gapY, overlaps, sameLine } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { Placed } from '../snapshot.ts'
import type { Tally } from './tally.ts'
import type { Target } from './target.ts'

const TOPICS: Cue[] = ['sort', 'paging', 'money', 'date', 'place', 'count']
const LONGEST_LIST = 24

/** A figure, "All" or a mark: what stands between a caption and the boxes at the end of its list. */
export const isOffer = ({ phrase, source }: Text): boolean =>
  phrase.key === '' || /\d/.test(source.text) || phrase.is('any') || phrase.is('aside')

/** The text before the offers that lead up to a target, as in "Price  All  0–50  50–100  [ ] – [ ]". */
export function headOfOffers({ first }: Target, { textAt, page }: Scene): Text | undefined {
  for (let order = first - 1; order >= first - LONGEST_LIST && (page.items[order] ?? -1) >= 0; order--) {
    // The options of a link filter have left the scene, but keep their places.
    const text = textAt.get(order)
    if (text && !isOffer(text)) return order < first - 2 ? text : undefined
  }
  return undefined
}

/** Tabs, menus and paths are runs of like texts with no field between them. */
export function addSeriesFeatures(tally: Tally, text: Text, { textAt }: Scene): void {
  for (const step of [-1, 1]) {
    const beside = textAt.get(text.order + step)
    const other = beside?.phrase.key === '' ? textAt.get(text.order + 2 * step) : beside
    if (other?.look !== text.look) continue
    const way = step < 0 ? 'follows' : 'precedes'
    if (sameLine(other.box, text.box)) {
      if (gapX(other.box, text.box) < 60) tally.add(`${way}-like-in-line`)
    } else if (gapY(other.box, text.box) < 30) tally.add(`${way}-like-in-stack`)
  }
}

/** A caption of links names a field only if that stands among them. */
export function addLinkFeatures(tally: Tally, { source, order, phrase }: Text, { lead }: Target, scene: Scene): void {
  const isLink = (at: number): boolean => scene.textAt.get(at)?.source.tag === 'link'
  if (source.heads)
    tally.add(overlaps(source.heads, (lead.control.placed as Placed).box) ? 'heads-own-links' : 'heads-other-links')
  else if (
    isLink(order + 1) &&
    isLink(order + 2) &&
    (order > lead.order || phrase.has('otherLinks') || !isOffer(scene.textAt.get(order + 2) as Text))
  )
    tally.add('heads-other-links')
}

/** Whether the text speaks of what the control's names and options speak of. */
export function addTopicFeatures(tally: Tally, { phrase }: Text, { lead }: Target, { page }: Scene): void {
  const { placeholder, options } = lead.control
  const shown = page.phrase(options?.[1]?.text ?? placeholder)
  const sorts = options !== undefined && (shown.has('sortKey') || shown.has('sort') || lead.code.has('sort'))
  if (sorts) tally.add(phrase.has('sort') ? 'same-topic' : 'no-word-of-sorting')
  else if (TOPICS.some((cue) => phrase.has(cue) && (lead.code.has(cue) || shown.has(cue)))) tally.add('same-topic')
  else if (options) tally.add('beside-list')
}
