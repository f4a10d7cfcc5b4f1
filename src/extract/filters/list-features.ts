import { mentionsRange } from '../../language/values/signs.ts'
import { gapX, gapY, type Rect, width } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Features } from '../weights.ts'
import { sideOf } from './caption-features.ts'
import type { ListItem, SnapshotList } from './lists.ts'
import { isNamingPrompt, type ListView, namesOrder, setsNothing, shareOf } from './view.ts'

/** Suggested searches, the conditions in force and other sites may all be drawn just like a facet. */
const SUGGESTS =
  /\b(searches|searched|related|links|currency|(active|applied|selected) filters)\b|[门門关關在]搜|热搜|搜索结果|链接|連結|猜你/i
const TOP_OF_PAGE = 160
const PANEL_GAP = 400

function wordingFeatures({ options, sample }: ListView): Features {
  const [first] = sample
  const ordering = shareOf(sample, namesOrder)
  const steps = sample.filter(({ key }) => /^\d+$/.test(key)).map(({ key }) => Number(key))
  return [
    ['opens with All', +(!!first && setsNothing(first))],
    ['counts', shareOf(options, ({ counted }) => counted)],
    ['ranges', shareOf(sample, ({ text }) => mentionsRange(text))],
    ['sort keys', ordering],
    ['several sort keys', +(ordering * sample.length > 1.5 && ordering >= 0.4)],
    ['opens with a sort key', +(!!first && (first.has('sort') || first.is('sortKey') || /[优優]先$/.test(first.text)))],
    ['ranked', shareOf(sample, ({ text }) => /^\d\d?[.、]\s?\D/.test(text))],
    ['only sort keys', +(ordering >= 0.75)],
    ['common values', shareOf(sample, (phrase) => phrase.is('facetValue') || phrase.is('unit'))],
    ['menu words', shareOf(sample, (phrase) => phrase.has('menu') || phrase.has('signIn'))],
    ['a menu word', +sample.some((phrase) => phrase.is('menu') || phrase.is('signIn'))],
    [
      'acts',
      shareOf(
        sample,
        (phrase) =>
          phrase.startsWith('act') ||
          phrase.startsWith('reset') ||
          phrase.startsWith('submit') ||
          phrase.startsWith('search'),
      ),
    ],
    ['names of facets', shareOf(sample, (phrase) => phrase.is('facet') && !namesOrder(phrase))],
    ['page numbers', +(steps.length > 1 && (steps[0] as number) <= 2 && steps[1] === (steps[0] as number) + 1)],
    ['opens with All and a noun', +isNamingPrompt(first)],
    [
      'long items',
      sample.reduce((sum, { length }) => sum + Math.min(2, Math.max(0, length - 3) / 3), 0) / sample.length,
    ],
    ['repeats an item', +(new Set(sample).size < sample.length)],
  ]
}

function itemFeatures({ list, options }: ListView): Features {
  const marks = options.filter(({ marked, kind }) => marked || kind === 'text').length
  const { kind } = options.at(-1) ?? {}
  return [
    [`of kind ${kind}`, 1],
    ['one marked', +(marks === 1)],

    ['tall items', +(list.itemHeight > 70 && !list.folded)],
    ['one option', +(options.length === 1)],
    ['two items', +(options.length === 2)],
    ['many items', Math.min(options.length, 12) / 12],
    ['pictures', shareOf(options, ({ pictured }) => pictured)],
    ['items hold lists', shareOf(options, ({ branches }) => branches)],
    ['row', +list.row],
    ['folded', +list.folded],
  ]
}

function captionedFeatures({ list, caption, sample }: ListView, page: PageIndex): Features {
  if (!caption) return [[shareOf(sample, namesOrder) >= 0.5 ? 'no caption over sort keys' : 'no caption', 1]]
  const phrase = page.phrase(caption.text)
  const facet = phrase.has('facet') || phrase.has('money') || phrase.has('count') || phrase.has('date')
  return [
    [`caption ${sideOf(caption, list)}`, 1],
    [`caption is ${caption.tag}`, 1],
    ['caption names a facet', +(facet && phrase.length <= 4)],
    ['caption is a facet', +(phrase.is('facet') || phrase.is('money'))],
    ['caption names categories', +phrase.has('category')],
    ['caption sorts', +phrase.has('sort')],
    ['caption pages', +phrase.has('paging')],
    ['caption filters', +/^(by|filter|refine|narrow)\b|^[按依]|筛选|篩選/i.test(phrase.text)],
    [
      facet ? 'caption names popular values' : 'caption names other links',
      +(phrase.has('otherLinks') || phrase.has('menu')),
    ],
    ['caption names searches or sites', +SUGGESTS.test(caption.text)],
    ['caption is an option', +(caption.shared && caption.tag === 'link')],
    ['caption has a colon', +/[:：]$/.test(caption.text)],
    ['caption is long', +(phrase.length > 3)],
  ]
}

function addressFeatures({ list: { addresses }, sample }: ListView): Features {
  const { differ, parameter, staysOnPage, carriesSearch, opensTab } = addresses
  return [
    [`addresses differ in ${differ}`, 1],
    [`parameter of ${parameter}`, +(differ === 'query')],
    // Sites that write their state into the path do so for the order too.
    ['sort keys in the path', +(differ === 'path' && shareOf(sample, namesOrder) >= 0.75)],
    ['stays on the page', +staysOnPage],
    ['carries the search', +carriesSearch],
    ['opens a tab', +opensTab],
  ]
}

/** The top of the column of lists that it stands in: the last facet of a long panel is no footer. */
function topOfPanel({ rect }: SnapshotList, lists: SnapshotList[]): number {
  const above = lists
    .map((list) => list.rect)
    .filter(({ left, top }) => Math.abs(left - rect.left) < 4 && top < rect.top)
  return above
    .sort((a, b) => b.top - a.top)
    .reduce((top, other) => (top - other.bottom < PANEL_GAP ? other.top : top), rect.top)
}

function placeFeatures({ list }: ListView, { snapshot }: PageIndex, results: Rect | undefined): Features {
  const { rect } = list
  const top = topOfPanel(list, snapshot.lists ?? [])
  const isNear = (other: Rect): boolean => gapX(rect, other) < 40 && gapY(rect, other) < 150
  const fields = snapshot.controls.slice(0, 300).filter(({ placed }) => placed && isNear(placed.rect))
  const inColumn = results !== undefined && gapX(rect, results) < 0
  return [
    ['at the top of the page', +(rect.bottom < TOP_OF_PAGE)],
    ['far down', Math.min(1, Math.max(0, top - 900) / 1500)],
    ['by ticks', +fields.some(({ type }) => /^(checkbox|radio|slider|range)$/.test(type))],
    ['by a password', +fields.some(({ type }) => type === 'password')],
    ['no results', +!results],
    ['over the results', +(inColumn && rect.bottom <= results.top + 5 && results.top - rect.bottom < 450)],
    ['among the results', +(inColumn && rect.top > results.top + 400 && rect.top < results.bottom)],
    ['under the results', +(!!results && (inColumn ? rect.top : top) >= results.bottom)],
    ['beside the results', +(!!results && !inColumn && width(rect) < 400 && top < results.bottom)],
  ]
}

/** The headings of a panel's facets are siblings too. */
function headingFeatures({ list, options }: ListView, { snapshot: { lists = [] } }: PageIndex): Features {
  const among = lists.filter((other) => other !== list && !other.menu && gapY(other.rect, list.rect) < 0)
  const heads = ({ text }: ListItem) => among.some(({ captions }) => captions[0]?.text === text)
  return [['items head other lists', shareOf(options.slice(0, 8), heads)]]
}

/** The evidence that a list, taken alone, narrows or sorts results. */
export const listFeatures = (view: ListView, page: PageIndex, results: Rect | undefined): Features => [
  ['bias', 1],
  ...wordingFeatures(view),
  ...itemFeatures(view),
  ...captionedFeatures(view, page),
  ...headingFeatures(view, page),
  ...addressFeatures(view),
  ...placeFeatures(view, page, results),
  ...view.list.hints.map((hint): Features[number] => [hint, 1]),
]
