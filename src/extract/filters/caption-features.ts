import type { Phrase } from '../../language/cues/phrase.ts'
import { distance, gapX, gapY, height, overlaps, sameLine } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import { type Features, scoreOf, type Weights } from '../weights.ts'
import type { ListCaption, SnapshotList } from './lists.ts'
import { isNamingPrompt, namesOrder, setsNothing, shareOf } from './view.ts'

/** Where a caption stands to its list. */
export type CaptionSide = 'left' | 'above' | 'well above' | 'away' | 'undrawn'

export function sideOf({ rect, tag }: ListCaption, list: SnapshotList): CaptionSide {
  if (tag === 'aria') return 'undrawn'
  if (list.folded) return gapY(rect, list.rect) < 0 ? 'above' : 'away'
  const [across, down] = [gapX(rect, list.rect), gapY(rect, list.rect)]
  if (sameLine(rect, list.rect) || down < -height(rect) / 2)
    return across < 160 && rect.left < list.rect.right - 10 ? 'left' : 'away'
  if (rect.top > list.rect.top || across > 40) return 'away'
  return down < 50 ? 'above' : down < 120 ? 'well above' : 'away'
}

const NAMING = ['facet', 'category', 'money', 'sort'] as const

/** "Refine your results", 缩小检索范围 */
const namesPanel = (phrase: Phrase): boolean =>
  phrase.has('search') &&
  (phrase.without('search', 'filler', 'results').length === 0 || (phrase.startsWith('narrow') && !phrase.has('filler')))

const opensRow = (caption: ListCaption, list: SnapshotList): boolean =>
  list.row && caption.rect.right <= list.rect.left + 2 && sideOf(caption, list) === 'left'

/** The evidence that a text names a list. Its rival, that none does, has the one feature `none`. */
export function captionFeatures(caption: ListCaption, list: SnapshotList, page: PageIndex): Features {
  const { text, tag, climbs, skips, leads, shared, bold, fontSize } = caption
  const phrase = page.phrase(text)
  const sample = list.items.slice(0, 4).map((item) => page.phrase(item.text))
  const sorts = sample.some((item) => item.has('sortKey'))
  const names = !setsNothing(phrase) && NAMING.some((cue) => phrase.has(cue))
  const side = sideOf(caption, list)
  return [
    [tag, 1],
    [side, 1],
    ['opens the row of another list', +(side !== 'left' && !!page.snapshot.lists?.some((it) => opensRow(caption, it)))],
    [
      'heads the row from further up',
      +(side === 'away' && leads && caption.rect.right <= list.rect.left && distance(caption.rect, list.rect) < 160),
    ],
    ['climbs', climbs / 3],
    ['skips', skips],
    ['leads its block', +leads],
    ['from a block with its own items', +shared],
    ['bold', +bold],
    ['larger', +(fontSize > list.fontSize)],
    ['as large as a title', +(fontSize > 1.8 * list.fontSize)],
    ['before a prompt that names the list', +isNamingPrompt(page.phrase(list.items[0]?.text ?? ''))],
    ['colon', +/[:：]$/.test(text)],
    ['names a facet', +names],
    ['names the panel', +namesPanel(phrase)],
    [
      'an option or an act',
      +(setsNothing(phrase) || phrase.is('aside') || phrase.startsWith('reset') || phrase.is('sortKey')),
    ],
    [
      'an item of another list',
      +(
        tag !== 'item' &&
        tag !== 'aria' &&
        !!page.snapshot.lists?.some(
          (other) =>
            other !== list &&
            !other.folded &&
            other.row &&
            overlaps(other.rect, caption.rect) &&
            other.items.some((item) => item.text === text && !item.branches),
        )
      ),
    ],
    ['one letter', +/^[a-z]$/i.test(text)],
    ['digits', +/\d/.test(text.replace(/[(（].*/, ''))],
    ['long', +(phrase.length > 4)],
    ['item before All', +(tag === 'item' && !!sample[1] && setsNothing(sample[1]))],
    ['marked item', +(tag === 'item' && !!list.items[0]?.marked)],
    ['unclickable item', +(tag === 'item' && list.items[0]?.kind === 'text')],
    ['no word of sorting before sort keys', +(sorts && !phrase.has('sort'))],
    ['no word of sorting before a sort bar', +(shareOf(sample, namesOrder) >= 0.75 && !phrase.has('sort'))],
  ]
}

export const NO_CAPTION: Features = [['none', 1]]

export function chooseCaption(list: SnapshotList, page: PageIndex, weights: Weights): ListCaption | undefined {
  let best = { score: scoreOf(NO_CAPTION, weights), caption: undefined as ListCaption | undefined }
  for (const caption of list.captions) {
    const score = caption.text ? scoreOf(captionFeatures(caption, list, page), weights) : -Infinity
    if (score > best.score) best = { score, caption }
  }
  return best.caption
}
