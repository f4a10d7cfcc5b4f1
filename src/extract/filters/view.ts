import type { Phrase } from '../../language/cues/phrase.ts'
import type { PageIndex } from '../page-index.ts'
import type { ListCaption, ListItem, SnapshotList } from './lists.ts'

/** A list as it reads with one of its captions, or with none. */
export interface ListView {
  list: SnapshotList
  /** In the snapshot's lists. */
  position: number
  caption: ListCaption | undefined
  /** The items that can be chosen: not the caption, nor "More". */
  options: ListItem[]
  /** The words of the first few. */
  sample: Phrase[]
}

const SAMPLE = 6
const MORE =
  /^[\s+]*(?:(?:show|see|view)\s+)?(?:\d+\s+)?(?:more|less|fewer)\b(?! than)|^\+?\s*(?:更多|展开|收起|多选|展開|多選)/i

function isOption({ text }: ListItem, at: number, { length }: ListItem[], page: PageIndex): boolean {
  if (text === '' || MORE.test(text)) return false
  if (at < length - 2) return true
  const phrase = page.phrase(text)
  if (length === 2) return !phrase.is('reset')
  return !(phrase.is('aside') || phrase.is('reset') || phrase.is('submit')) || phrase.is('sortKey')
}

export function viewOf(
  list: SnapshotList,
  position: number,
  caption: ListCaption | undefined,
  page: PageIndex,
): ListView {
  const items = caption?.tag === 'item' ? list.items.slice(1) : list.items
  const options = items.filter((item, at) => isOption(item, at, items, page))
  return { list, position, caption, options, sample: options.slice(0, SAMPLE).map(({ text }) => page.phrase(text)) }
}

export const shareOf = <Thing>(things: Thing[], test: (thing: Thing) => unknown): number =>
  things.length && things.filter(test).length / things.length

/** "All", "Any date", 不限 */
export const setsNothing = (phrase: Phrase): boolean =>
  phrase.is('any') ||
  (phrase.length <= 3 && phrase.startsWith('any') && !/^(无|無|none|all[- ]in)/i.test(phrase.text)) ||
  /不限$/.test(phrase.key)

/** 好评优先, 点击量, 价格↑, 最多回复, 距离最近, "Most replies" */
const SUPERLATIVE = /[优優]先$|.[量率]$|[↑↓]$|^最[多高低早快热熱]|最[多高低近早快短]$|^(most|least) /i

/** "Newest", or "Price" among such words. The sales figure after a product's name is none. */
export const namesOrder = (phrase: Phrase): boolean =>
  phrase.length <= 6 &&
  !/\d[.,]\d/.test(phrase.text) &&
  (phrase.has('sortKey') ||
    phrase.has('sort') ||
    phrase.has('direction') ||
    phrase.is('sortField') ||
    SUPERLATIVE.test(phrase.text) ||
    phrase.without('sortField', 'sortKey', 'date').join('') === '按')

/** "Any time" and 全部类型 name a list that has no caption. */
export const isNamingPrompt = (phrase: Phrase | undefined): phrase is Phrase =>
  !!phrase && setsNothing(phrase) && !phrase.is('any')

/** An index of letters shortens a list, and narrows no results, unless its caption says that it goes by initials. */
export function isIndex({ options, caption }: ListView, page: PageIndex): boolean {
  if (caption && page.phrase(caption.text).has('initial')) return false
  const letters = options.flatMap(({ text }) => (/^[A-Z]$/.test(text) ? text : []))
  return letters.length > 3 && letters.join() === letters.toSorted().join() && (letters[0] as string) < 'D'
}
