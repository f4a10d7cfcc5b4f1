// What result rows say that search forms, and so the ontologies, do not.

/** Headings by their concept. */
export const HEADINGS: Record<string, string> = {
  author: 'by, authors, 著者, 作者名',
  availability: 'stock, in stock, 库存, 库存状态',
  capacity: 'capacity, storage, storage capacity, 容量, 存储, 存储容量, 机身存储',
  model: 'model, model number, model no, mpn, part number, 型号, 产品型号',
  year: 'year, published, publication year, year published, 年份, 出版年, 出版年份',
}

/** Kinds of concept whose values describe the thing itself, and not an offer of it. */
export const TELLING_KINDS =
  'creator performer organisation name identifier medium appearance size length terminus area address period day hour'.split(
    ' ',
  )

/** Concepts of those kinds that each site fills in its own way. */
export const SITE_CONCEPTS =
  'seller seller-type source catalog-number call-number listing-id job-id posted-within'.split(' ')

/** Words that say how a thing is sold, in a text that otherwise looks like a name. */
export const OFFER_WORDS =
  /\b(?:stock|shipping|ships|delivery|free|new|used|sale|sold|cart|basket|buy|view|details|more|best|seller|good|only)\b|[货邮]|自营|全新|二手|促销|购|详情|热卖|正版/i

/** What a title may gain or lose from site to site. */
export const TITLE_FILLERS = /^(?:the|an?) |, (?:the|an?)$| (?:and|&)(?= )/g

export const BYLINE =
  /\b[Bb]y (\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,3})|([\p{sc=Han}·]{2,12}?) ?[/／]? ?[编編]?著(?!\p{sc=Han})/u

/** What stands beside a name: 鲁迅 著, by Jane Austen. */
export const NAME_FILLERS = /^by |[/ ]?(?:[编編]?著|主[编編]|[编編译譯])$/g

/** Marks of a variant, wherever in a folded text they stand. The first group is the value. */
export const VARIANTS: Record<string, RegExp> = {
  edition:
    /(?:\b|第)(\d+(?=(?:st|nd|rd|th) ed|版)|(?:first|second|third|fourth|fifth|sixth)(?= ed)|[一二三四五六七八九十]+(?=版))/g,
  capacity: /(?<![\w.])(\d+(?:\.\d+)? ?(?:[gtm]b|mah|ml|kg|oz|毫升|千克))(?![a-z])/g,
  format: /(hard(?:cover|back)|paperback|softcover|e-?book|audiobook|blu-ray|vinyl|[精平]装|电子书)/g,
}

export const ORDINALS = 'first second third fourth fifth sixth'.split(' ')

/** Parameters that tell how a link was reached, not where it leads. */
export const TRACKING = /^(?:utm_\w+|gclid|fbclid|spm|ref)=/
