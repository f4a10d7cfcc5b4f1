// What a column is about, where the page gives it no heading.

import { CELL_WORDS, COLUMN_WORDS, LEAD_WORDS } from '../../language/lexicon.generated.ts'
import { WRITTEN_DAY } from '../../language/values/date-formats.ts'
import { nameWords } from '../../language/words.ts'
import { remembered } from '../hints.ts'
import { mean, variety } from '../measures.ts'
import type { Outline } from '../outline.ts'

const AGO = /^\S+ \w+ ago$|^(yesterday|today|昨天|今天|刚刚)|^\d+ ?(秒|分钟|小时|天|周|个月|年)前$/i
const DATE = new RegExp(`^\\D{0,14}(${WRITTEN_DAY.source}).{0,20}$|${AGO.source}`, 'i')

/** What most values of a column must look like for it to be named so. The first that fits counts. */
const TYPES: [name: string, values: RegExp][] = [
  ['ISBN', /^(isbn\S* )?97[89][\d-]{10,14}$/i],
  ['Date', DATE],
  ['Year', /^\(?(1[5-9]|20)\d\d年?\)?$/],
  ['Time', /^\d\d?:\d\d ?([ap]m)?$/i],
  ['Duration', /^\d+ ?(h|hrs?|小时) ?(\d+ ?(m|min|分钟?))?$/i],
  ['Author', /^by \D+$/i],
  ['Rating', /^[★☆]+|^\d([.,]\d)? ?(out of 5|\/ ?(5|10)\b|stars?|分$)/],
  ['Number', /^#\d+$/],
  ['Tags', /^#\S+$/],
  ['Size', /^[\d.,]+ ?([kmg]i?b\b|bytes|字节)/i],
  ['Area', /^[\d.,]+ ?(m[²2]|㎡|平方?米|sq\.? ?ft)$/i],
  ['Discount', /^\(?(save |[-−])\d+ ?%\)?$|^\d+ ?% off$|^[\d.]+折$/i],
  ['Old price', /^(was|list price|rrp|msrp|原价|定价) ?\D{0,3}\d/i],
  ['Location', /^[A-Z][A-Za-z .]+, [A-Z]{2}( \d{5})?$/],
  ['Website', /^(https?:\/\/|www\.)\S+$|^[a-z\d.-]+\.(com|org|net|gov|edu|cn)(\/\S*)?$/],
  ...Object.entries(CELL_WORDS).map(([name, values]): [string, RegExp] => [
    name,
    new RegExp(`^(${values.join('|')})$`, 'i'),
  ]),
  ['Description', /^.{80}|^.{25,}[.!?…]$|^.{10,}[。！？]$|^[\u3400-\u9fff，、]{25}/],
]
const CONCEPTS = Object.entries(COLUMN_WORDS).map(([name, own]) => ({ name, own }))
const WORD_BY_NUMBER =
  /^([^\s\d$€£¥￥(#]{2,15})\s?[(+$€£¥￥]?\d[\d\W]*$|^[\d.,]+\+? ([a-z]{4,15})$|^[\d.,万]+\+?[人次条个]([\u3400-\u9fff]{2,4})$/i
/** The part of an address that names a kind of page: /category/novels. */
const KIND_OF_PAGE = /\/(\w+)\/[^/?]+\/?$/

export const conceptOfValues = (texts: string[]): string | undefined =>
  TYPES.find(
    ({ 1: values }) => values.test(texts[texts.length >> 1] ?? '') && mean(texts, (value) => values.test(value)) > 0.6,
  )?.[0]

/** A word that all values have beside their number names them: "Phone 555 0100", "12 comments". */
export function wordByNumbers(texts: string[]): string | undefined {
  const words = texts.map((value) => WORD_BY_NUMBER.exec(value)?.slice(1).join(''))
  return texts.length > 1 && variety(words) < 0.3 ? words[0] : undefined
}

/** The concept that a word such as "by" gives to what follows. It is empty for "on", and undefined for a value. */
export const conceptLedBy = (text: string): string | undefined =>
  Object.entries(LEAD_WORDS)
    .find(([, phrases]) => phrases.includes(text.toLowerCase()))?.[0]
    .replace('none', '')

/** Returns the function that gives the concepts which the markup names for a text: on its element, and further out. */
export function conceptReader(outline: Outline) {
  const conceptIn = remembered((names: string) => {
    const words = nameWords(names)
    return CONCEPTS.find(({ own }) => words.some((word) => own.includes(word)))?.name ?? ''
  })
  const conceptAt = (at: number, { tag, classes, names } = outline.node(at)) => conceptIn(`${tag} ${classes} ${names}`)
  return (text: number) => {
    const [own, outer, outermost] = [1, 2, 3].map((steps) => outline.ancestorOf(text, steps)) as [
      number,
      number,
      number,
    ]
    const href = outline.nodes[outline.linkOf[text] as number]?.href ?? ''
    const isTight = outline.node(outermost).isInline || outline.lengthOf(outermost) === outline.lengthOf(outer)
    return {
      own: conceptAt(own),
      outer: conceptIn(KIND_OF_PAGE.exec(href)?.[1] ?? '') || conceptAt(outer) || (isTight ? conceptAt(outermost) : ''),
    }
  }
}
