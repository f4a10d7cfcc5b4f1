import type { Cue } from '../../language/cues/phrase.ts'
import { isChoice } from '../../schema/control-types.ts'
import { gapX, gapY, overlaps, sameLine } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { Placed, SnapshotText } from '../snapshot.ts'
import type { FeatureSum } from './feature-sum.ts'
import type { LabelTarget } from './target.ts'

const TOPICS: Cue[] = ['sort', 'paging', 'money', 'date', 'place', 'count']
const LONGEST_LIST = 24

/** A figure, "All" or a mark: what stands between a caption and the boxes at the end of its list. */
export const isOffer = ({ phrase, source }: Text): boolean =>
  phrase.key === '' || /\d/.test(source.text) || phrase.is('any') || phrase.is('aside')

/** Boxes may close a column of links, but ticks under it ask for something else. */
const ticksUnderLinks = ({ heads, rect }: SnapshotText, { control }: Field): boolean =>
  heads !== undefined && isChoice(control.type) && !sameLine(rect, (control.placed as Placed).rect)

/** The text before the offers that lead up to a target, as in "Price  All  0–50  50–100  [ ] – [ ]". */
export function headOfOffers({ first, lead }: LabelTarget, { textAt, page }: Scene): Text | undefined {
  for (let order = first - 1; order >= first - LONGEST_LIST && (page.items[order] ?? -1) >= 0; order--) {
    // The options of a link filter have left the scene, but keep their places.
    const text = textAt.get(order)
    if (text && !isOffer(text)) return order < first - 2 && !ticksUnderLinks(text.source, lead) ? text : undefined
  }
  return undefined
}

/** Tabs, menus and paths are runs of like texts with no field between them. */
export function addSeriesFeatures(sum: FeatureSum, text: Text, { textAt }: Scene): void {
  for (const step of [-1, 1]) {
    const beside = textAt.get(text.order + step)
    const other = beside?.phrase.key === '' ? textAt.get(text.order + 2 * step) : beside
    if (other?.look !== text.look) continue
    const way = step < 0 ? 'follows' : 'precedes'
    if (sameLine(other.rect, text.rect)) {
      if (gapX(other.rect, text.rect) < 60) sum.add(`${way}-like-in-line`)
    } else if (gapY(other.rect, text.rect) < 30) sum.add(`${way}-like-in-stack`)
  }
}

/** Whether a text is set under a bolder or larger one, with which it shares the element of one target. */
function explains(title: Text | undefined, remark: Text | undefined, target: LabelTarget, { page }: Scene): boolean {
  if (
    !title?.phrase.key ||
    !remark?.phrase.key ||
    remark.order !== target.first - 1 ||
    sameLine(title.rect, remark.rect)
  )
    return false
  const [upper, lower] = [title.source, remark.source]
  const isWeaker = upper.bold
    ? !lower.bold && lower.fontSize <= upper.fontSize + 1
    : lower.fontSize < upper.fontSize - 1
  return (
    isWeaker && lower.tag === 'text' && page.fieldsIn(page.around(target.node, title.order)) <= target.fields.length
  )
}

/** "Where" over "city or postcode" over a box: the nearer text only explains the label. */
export function addRemarkFeatures(sum: FeatureSum, text: Text, target: LabelTarget, scene: Scene): void {
  if (target.shape === 'option' || scene.fields.length === 1) return
  if (explains(scene.textAt.get(text.order - 1), text, target, scene)) sum.add('under-own-title')
  else if (explains(text, scene.textAt.get(text.order + 1), target, scene)) sum.add('over-own-remark')
}

/** A caption of links names a field only if that stands among them. */
export function addLinkFeatures(
  sum: FeatureSum,
  { source, order, phrase }: Text,
  { lead }: LabelTarget,
  scene: Scene,
): void {
  const isLink = (at: number): boolean => scene.textAt.get(at)?.source.tag === 'link'
  if (source.heads) {
    const isAmong = overlaps(source.heads, (lead.control.placed as Placed).rect) && !ticksUnderLinks(source, lead)
    sum.add(isAmong ? 'heads-own-links' : 'heads-other-links')
  } else if (
    isLink(order + 1) &&
    isLink(order + 2) &&
    (order > lead.order || phrase.has('otherLinks') || !isOffer(scene.textAt.get(order + 2) as Text))
  )
    sum.add('heads-other-links')
}

/** Whether the text speaks of what the control's names and options speak of. */
export function addTopicFeatures(sum: FeatureSum, { phrase }: Text, { lead }: LabelTarget, { page }: Scene): void {
  const { placeholder, options } = lead.control
  const shown = page.phrase(options?.[1]?.text ?? placeholder)
  const sorts = options !== undefined && (shown.has('sortKey') || shown.has('sort') || lead.code.has('sort'))
  if (sorts) sum.add(phrase.has('sort') ? 'same-topic' : 'no-word-of-sorting')
  else if (TOPICS.some((cue) => phrase.has(cue) && (lead.code.has(cue) || shown.has(cue)))) sum.add('same-topic')
  else if (options) sum.add('beside-list')
  else if (phrase.has('sort') && lead.control.type === 'checkbox') sum.add('sorts-no-checkbox')
}
