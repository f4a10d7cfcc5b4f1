import { spellingKey, valueKey } from '../domains/value-meaning.ts'
import { withoutAsides } from '../language/asides.ts'
import { OFFER_WORDS } from '../language/lexicon.generated.ts'
import { holdsAny } from '../language/values/holds-term.ts'
import { withArabicDigits } from '../language/values/numerals.ts'
import { fold } from '../language/words.ts'
import type { MergedRecord } from '../schema/search.ts'
import type { MergedColumn } from './columns.ts'
import { addressOf, doiOf, isbnIn } from './identifiers.ts'
import { BYLINE, SITE_CONCEPTS, TELLING_KINDS, TITLE_FILLERS, VARIANTS } from './traits.ts'

export type UngroupedRecord = Omit<MergedRecord, 'item'>

/** What a record says of the thing that it offers. */
export interface Offer {
  row: UngroupedRecord
  /** Equal for the spellings of one title; empty without a whole title. */
  title: string
  isbn?: string
  doi?: string
  address?: string
}

/** What tells things of one title apart. */
export interface Traits {
  /** The values that describe the thing itself, by concept. */
  facts: Map<string, { value: string; kind?: string }>
  /** By the kinds of VARIANTS. */
  variants: string[][]
  /** Texts that look like the name of a person or a firm, whatever their column. */
  names: string[]
}

const FORMAT_ASIDE = new RegExp(`(?:[([【]|[-–—,:] )${VARIANTS.format?.source}[本版]?(?:[)\\]】]|$)`, 'g')
const CUT = /\.\.\.$/
const NAME = /^(?:\p{Lu}[\p{L}.'’-]*,? ){1,3}\p{Lu}[\p{L}'’-]+$|^[\p{sc=Han}·]{2,12}$/u

export function offerOf(row: UngroupedRecord, columns: MergedColumn[]): Offer {
  const title = fold(row.title ?? '')
    .replace(FORMAT_ASIDE, '')
    .trim()
  const isbnField = row.fields[columns.find(({ concept }) => concept === 'isbn')?.name ?? '']
  return {
    row,
    title: CUT.test(title) ? '' : spellingKey(title.replace(TITLE_FILLERS, '')),
    isbn: isbnIn(isbnField ? `ISBN ${isbnField}` : row.text),
    doi: doiOf(row),
    address: addressOf(row),
  }
}

function variantKey(value: string): string {
  const ordinal = OFFER_WORDS.ordinal.indexOf(value) + 1
  return valueKey(ordinal ? String(ordinal) : withArabicDigits(value), 'format')
}

export function traitsOf({ text, title, fields }: UngroupedRecord, columns: MergedColumn[]): Traits {
  const facts: Traits['facts'] = new Map()
  const names: string[] = []
  for (const { name, concept, kind = '' } of columns) {
    const value = Object.hasOwn(fields, name) ? fields[name] : undefined
    if (!value || value === title) continue
    if (concept && TELLING_KINDS.includes(kind) && !SITE_CONCEPTS.includes(concept)) facts.set(concept, { value, kind })
    if (
      kind === 'creator' ||
      (!concept && NAME.test(withoutAsides(value)) && !holdsAny(fold(value), OFFER_WORDS.selling))
    )
      names.push(value)
  }
  const [, english, chinese] = BYLINE.exec(text.replace(title ?? '', '')) ?? []
  const byline = english ?? chinese
  const folded = fold(`${title ?? ''} ${text}`)
  return {
    facts,
    variants: Object.values(VARIANTS).map((mark) =>
      [...folded.matchAll(mark)].map(([, value = '']) => variantKey(value)),
    ),
    names: names.length === 0 && byline ? [byline] : names,
  }
}
