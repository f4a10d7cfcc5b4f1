// What tells two records to be of one thing, or of two.
import { OFFER_WORDS } from '../language/lexicon.generated.ts'

/** Kinds of concept whose values describe the thing itself, and not an offer of it. */
export const TELLING_KINDS =
  'creator performer organisation name identifier medium appearance size length terminus area address period day hour'.split(
    ' ',
  )

/** Concepts of those kinds that each site fills in its own way. */
export const SITE_CONCEPTS =
  'seller seller-type source catalog-number call-number listing-id job-id posted-within'.split(' ')

/** What a title may gain or lose from site to site. */
export const TITLE_FILLERS = /^(?:the|an?) |, (?:the|an?)$| (?:and|&)(?= )/g

export const BYLINE =
  /\b[Bb]y (\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,3})|([\p{sc=Han}·]{2,12}?) ?[/／]? ?[编編]?著(?!\p{sc=Han})/u

/** What stands beside a name: 鲁迅 著, by Jane Austen. */
export const NAME_FILLERS = /^by |[/ ]?(?:[编編]?著|主[编編]|[编編译譯])$/g

/** Marks of a variant, wherever in a folded text they stand. The first group is the value. */
export const VARIANTS: Record<string, RegExp> = {
  edition: new RegExp(
    `(?:\\b|第)(\\d+(?=(?:st|nd|rd|th) ed|版)|(?:${OFFER_WORDS.ordinal.join('|')})(?= ed)|[一二三四五六七八九十]+(?=版))`,
    'g',
  ),
  capacity: /(?<![\w.])(\d+(?:\.\d+)? ?(?:[gtm]b|mah|ml|kg|oz|毫升|千克))(?![a-z])/g,
  format: new RegExp(`(${OFFER_WORDS.format.join('|')})`, 'g'),
}
