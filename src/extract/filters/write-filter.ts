import type { Phrase } from '../../language/cues/phrase.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import { withoutResultCount } from '../../language/values/result-count.ts'
import { isRangeOfNumbers } from '../../language/values/signs.ts'
import type { Attribute } from '../../schema/attribute.ts'
import type { Control, Option } from '../../schema/control.ts'
import type { LabelSource, Role, ValueType } from '../../schema/vocabulary.ts'
import { capitalised, trimmed } from '../labels/wording.ts'
import type { GridCell } from '../layout/grid.ts'
import type { PageIndex } from '../page-index.ts'
import { type CaptionSide, sideOf } from './caption-features.ts'
import type { Filter } from './find-filters.ts'
import type { ListDetails, SnapshotList } from './lists.ts'
import { isNamingPrompt, namesOrder, setsNothing, shareOf } from './view.ts'

const ARROWS = /\s*[▾▴⌄▼▲+]$/

const SOURCES: Record<CaptionSide, LabelSource> = {
  undrawn: 'aria',
  left: 'left',
  above: 'above',
  'well above': 'above',
  away: 'source-order',
}

function roleOf({ caption, sample, list }: Filter, page: PageIndex): Role {
  const phrase = page.phrase(caption?.text ?? '')
  const sizes = shareOf(sample, ({ text }) => /^\d*[0258]$|^\d*[46]$|^all$/i.test(text)) === 1
  if (
    phrase.has('paging') ||
    (sizes && (phrase.has('results') || phrase.has('display') || /^show\b|^显示/i.test(phrase.text)))
  )
    return 'paging'
  const keys = !caption && list.menu?.signs.includes('shows a sort key') ? 1 : shareOf(sample, namesOrder)
  if (phrase.has('sort') || list.addresses.parameter === 'sort' || keys >= (caption ? 0.6 : 0.3)) return 'sort'
  return phrase.has('display') ? 'display' : 'condition'
}

/** What a slider, or a picker whose options are not known, asks for. */
function pickerType({ type, signs }: NonNullable<SnapshotList['menu']>, name: Phrase): ValueType {
  if (type === 'slider') return name.has('money') ? 'money' : 'number'
  const isDate = name.is('dateAlone') || (name.has('date') && name.has('journey')) || /^dates?$|^日期$/.test(name.key)
  return isDate || signs.includes('shows a date') ? 'date' : 'enum'
}

function typeOf(values: string[], label: string, page: PageIndex): Pick<Attribute, 'type' | 'unit'> {
  const some = values.slice(0, 8)
  const priced = page.phrase(label).has('money') || shareOf(some, (text) => /\d/.test(text) && currencyOf(text)) > 0.5
  if (priced && shareOf(some, (text) => /\d/.test(text)) >= 0.7) {
    const unit = currencyOf(`${some.join(' ')} ${label}`, page.snapshot.language)
    return { type: 'money', ...(unit && { unit }) }
  }
  const type: ValueType = shareOf(some, isRangeOfNumbers) >= 0.7 ? 'number' : 'enum'
  return { type }
}

/** A parameter that is a facet's usual name, as the "state" of Open and Closed, names a list that nothing else does. */
function nameOfParameter(name: string | null, page: PageIndex): string | null {
  const phrase = page.phrase(name ?? '')
  return /^[a-z]+$/i.test(phrase.text) && (phrase.is('facet') || phrase.is('category'))
    ? capitalised(phrase.text)
    : null
}

/** A filter as one control and its attribute. The item that is marked is the last search's, so none is `selected`. */
export function writeFilter(
  filter: Filter,
  id: string,
  position: GridCell,
  { links, ...details }: ListDetails,
  page: PageIndex,
): { control: Control; attribute: Attribute } {
  const { list, caption } = filter
  const [lead] = filter.sample
  const name = caption?.text ?? (isNamingPrompt(lead) ? lead.text : undefined)
  const label = name ? trimmed(withoutResultCount(name)).replace(ARROWS, '') : nameOfParameter(details.name, page)
  const role = roleOf(filter, page)
  const offered = new Set(filter.options)
  const options = list.items.flatMap((item, at): Option | [] => {
    if (!offered.has(item)) return []
    const { text } = item
    const { value = text, url } = links[at] ?? {}
    const prompt = role === 'condition' && item === filter.options[0] && setsNothing(page.phrase(text))
    return { text, value, ...(url && { url }), ...(prompt && { prompt }) }
  })
  const values = [...new Set(options.flatMap(({ text, prompt }) => (prompt ? [] : text)))]
  const labelSource: LabelSource | undefined = caption ? SOURCES[sideOf(caption, list)] : name ? 'prompt' : undefined
  const incomplete = list.incomplete && { incomplete: true }
  const { type, unit } =
    role === 'sort'
      ? { type: 'enum' as const }
      : role === 'paging'
        ? { type: 'number' as const }
        : list.menu && values.length === 0
          ? { type: pickerType(list.menu, page.phrase(label ?? '')) }
          : typeOf(values, label ?? '', page)
  return {
    control: {
      id,
      type: list.menu?.type ?? 'listbox',
      index: null,
      ...details,
      label,
      ...(labelSource && { labelSource }),
      ...position,
      ...(list.menu?.type !== 'slider' && { options }),
      ...incomplete,
    },
    attribute: {
      label,
      concept: null,
      controls: [id],
      members: [{ control: id, duty: 'value' }],
      role,
      type,
      operators: ['equals'],
      ...(unit && { unit }),
      ...(values.length > 0 && { values }),
      ...incomplete,
      position,
    },
  }
}
