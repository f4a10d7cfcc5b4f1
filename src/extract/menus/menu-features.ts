import type { Phrase } from '../../language/cues/phrase.ts'
import { isBox, isButton, isNumeric } from '../../schema/control-types.ts'
import { PAGE_SIZES } from '../attributes/role.ts'
import { sideOf } from '../filters/caption-features.ts'
import type { ListCaption, SnapshotList } from '../filters/lists.ts'
import { type ListView, namesOrder, setsNothing, shareOf } from '../filters/view.ts'
import { distance, gapX, gapY, overlaps, type Rect, sameLine } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Features } from '../weights.ts'

/** What stands around a page's menus. */
export interface Company {
  menus: SnapshotList[]
  /** The lists that are known to be filters. */
  filters: SnapshotList[]
  results: Rect | undefined
}

const TOP_OF_PAGE = 110
const NEAR = 120
const MOST_FIELDS = 300

const namesCondition = (phrase: Phrase): boolean =>
  (['facet', 'money', 'count', 'date', 'journey', 'place', 'sort', 'paging'] as const).some((cue) => phrase.has(cue))

function optionFeatures({ list, sample, options }: ListView): Features {
  const { differ, parameter, staysOnPage, carriesSearch } = list.addresses
  const [first] = sample
  if (!first) return [['no options', 1]]
  return [
    ['one option', +(options.length === 1)],
    ['opens with All', +setsNothing(first)],
    ['counts', shareOf(options, ({ counted }) => counted)],
    ['sort keys', shareOf(sample, namesOrder)],
    ['numbers', shareOf(sample, ({ text }) => /\d/.test(text))],
    ['page sizes', +(sample.length > 1 && sample.every(({ text }) => PAGE_SIZES.test(text)))],
    ['common values', shareOf(sample, (phrase) => phrase.is('facetValue'))],
    ['menu words', shareOf(sample, (phrase) => phrase.has('menu') || phrase.has('signIn'))],
    ['signs in or out', +options.some(({ text }) => /(sign|log) ?(out|off|in)|退出|登[录出]/i.test(text))],
    ['acts', shareOf(sample, (phrase) => phrase.has('act') || phrase.startsWith('command'))],
    [
      'currencies or own names of languages',
      +options.some(({ text }) => /\b(usd|eur|deutsch|español)\b|français|[体體]中文/i.test(text)),
    ],
    ['long options', shareOf(sample, ({ length }) => length > 5)],
    [`addresses differ in ${differ}`, 1],
    [`parameter of ${parameter}`, +(differ === 'query')],
    ['stays on the page', +staysOnPage],
    ['carries the search', +carriesSearch],
  ]
}

function placeFeatures(list: SnapshotList, page: PageIndex, { menus, filters, results }: Company): Features {
  const { rect, menu } = list
  const isNear = (other: Rect): boolean => gapX(rect, other) < NEAR && gapY(rect, other) < NEAR / 2
  const near = page.snapshot.controls.slice(0, MOST_FIELDS).filter(({ placed }) => placed && isNear(placed.rect))
  const fields = near.filter(({ type }) => !isButton(type))
  const alike = menus.filter(
    (other) => other !== list && other.menu?.shape === menu?.shape && distance(other.rect, rect) < 3 * NEAR,
  )
  // A field over a slider's caption is another condition.
  const top = Math.min(rect.top, list.captions[0]?.rect.top ?? rect.top)
  const isNamed = ({ captions: [caption] }: SnapshotList) => caption && namesCondition(page.phrase(caption.text))
  return [
    [
      'at the top of the page',
      +(rect.top < TOP_OF_PAGE && !list.captions.some(({ tag, skips }) => tag === 'label' && !skips)),
    ],
    ['far down', Math.min(1, Math.max(0, rect.top - 900) / 1500)],
    ['by a box', +fields.some(({ type }) => isBox(type))],
    ['by other fields', +fields.some(({ type }) => !isBox(type))],
    ['by personal fields', +fields.some(({ type }) => /^(password|email|tel|textarea)$/.test(type))],
    ['in a line with a field', +fields.some(({ placed }) => placed && sameLine(placed.rect, rect))],
    [
      'heads the fields under it',
      +(
        list.items.length === 0 &&
        menu?.type !== 'slider' &&
        fields.some(
          ({ placed, type }) =>
            placed && !isBox(type) && placed.rect.top >= rect.bottom - 2 && gapX(placed.rect, rect) < 0,
        )
      ),
    ],
    ['by a search button', +near.some(({ caption }) => page.phrase(caption).has('search'))],
    ['by a filter', +filters.some((filter) => isNear(filter.rect))],
    ['within a filter', +filters.some((filter) => overlaps(filter.rect, rect))],
    [
      'within a sort bar',
      +filters.some(
        (it) =>
          overlaps(it.rect, rect) && shareOf(it.items.slice(0, 4), ({ text }) => namesOrder(page.phrase(text))) > 0.4,
      ),
    ],
    ['like named menus', shareOf(alike, isNamed)],
    ['over the results', +(!!results && rect.top <= results.top + 60 && results.top - rect.bottom < 300)],
    [
      'slider by its fields',
      +(
        list.menu?.type === 'slider' &&
        fields.some(
          (it) =>
            (isBox(it.type) || isNumeric(it.type)) &&
            it.placed &&
            it.placed.rect.bottom > top &&
            distance(it.placed.rect, rect) < 50,
        )
      ),
    ],
  ]
}

/** The evidence that a menu is a condition, whatever it is called. */
export const menuFeatures = (view: ListView, page: PageIndex, company: Company): Features => [
  ['bias', 1],
  ...optionFeatures(view),
  ...placeFeatures(view.list, page, company),
  ...[...(view.list.menu?.signs ?? []), ...view.list.hints].map((sign): Features[number] => [sign, 1]),
]

/** The evidence that it is a condition of this name. */
export function nameFeatures(caption: ListCaption | undefined, list: SnapshotList, page: PageIndex): Features {
  if (!caption) return [['no name', 1]]
  const { text, tag, climbs, skips, shared } = caption
  const phrase = page.phrase(text)
  const isOwn = tag === 'face' || tag === 'lead-in'
  return [
    [`name is ${tag}`, 1],
    [`name ${sideOf(caption, list)}`, +!isOwn],
    ['name climbs', climbs / 3],
    ['name skips', skips],
    ['name of another block', +shared],
    ['name has a colon', +/[:：]$/.test(text)],
    ['name of a condition', +namesCondition(phrase)],
    ['name of a sort', +(phrase.has('sort') || phrase.has('paging'))],
    ['name of categories', +phrase.has('category')],
    [
      'name of a menu',
      +(!namesCondition(phrase) && (phrase.has('menu') || phrase.has('otherLinks') || phrase.has('signIn'))),
    ],
    ['name of the search', +phrase.startsWith('search')],
    ['name is a bare prompt', +(phrase.without('choose', 'any', 'filler').length === 0)],
    ['name is long', +(phrase.length > 3)],
  ]
}
