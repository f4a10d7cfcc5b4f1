import { isExample } from '../../language/cues/prompts.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import { CURRENCY_SIGNS } from '../../language/values/signs.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { FeatureSum } from './feature-sum.ts'
import { isBare } from './own-names.ts'

const HEADLINE = 21
const DASH = new RegExp(`[-–—~～∼〜－]\\s*[${CURRENCY_SIGNS}]?$`)

/** Whether it joins two values, as in "10 – 20". */
export function isConnector({ phrase, source }: Text): boolean {
  // The first value's unit or cents may stand before the dash or the word: "km to", ".00 to", 元至.
  return (
    (DASH.test(source.text) || phrase.endsWith('between')) &&
    phrase
      .without('between', 'unit')
      .every((token) => /^0+$/.test(token) || (token.length === 3 && currencyOf(token.toUpperCase())))
  )
}

export const isUnit = ({ phrase, source }: Text): boolean =>
  phrase.is('unit') || (source.text.length <= 3 && !/[:：]/.test(source.text) && currencyOf(source.text) !== null)

function addWording(sum: FeatureSum, text: Text, scene: Scene): void {
  const { phrase } = text
  const single = phrase.key.length === 1
  if (single && phrase.key < '\u3040') sum.add('one-letter')
  if (phrase.length > 3) sum.add('long', Math.log(phrase.length / 3))
  if (isExample(phrase)) sum.add('example')
  if (isUnit(text)) sum.add('unit')
  // A logo or a page's heading.
  if (phrase.key.length > 1 && scene.page.snapshot.title.includes(phrase.text)) sum.add('in-title')
  if (!phrase.hasCues) return
  // "I'm looking for" is a sentence that the field completes.
  if (phrase.length > 3 && phrase.has('filler')) sum.add(phrase.endsWith('filler') ? 'open-ended' : 'prose')
  if (phrase.has('results') && !phrase.has('paging') && !phrase.has('sort'))
    sum.add(/\d/.test(phrase.text) ? 'counts-results' : 'results')
  if (phrase.is('any')) sum.add('any')
  else if (isBare(phrase)) sum.add('bare')
  if (phrase.is('aside') || phrase.startsWith('reset')) sum.add('aside')
  if (phrase.is('onwards') || phrase.is('backwards')) sum.add('bound')
  if (isConnector(text)) sum.add('connector')
  if (phrase.is('filler') && !phrase.is('max')) sum.add('filler')
  if (single && (phrase.is('year') || phrase.is('month') || phrase.is('day'))) sum.add('date-piece')
  if (phrase.has('search') && !phrase.has('fieldLabel') && scene.fields.length > 2 && text.source.tag !== 'label')
    sum.add('title-of-form')
  if (
    phrase.has('formNoun') ||
    phrase.has('listNoun') ||
    phrase.has('field') ||
    phrase.has('date') ||
    phrase.has('money') ||
    phrase.has('count')
  )
    sum.add('noun')
}

function addEnding(sum: FeatureSum, { source: { text }, phrase }: Text): void {
  if (/[:：][\s*]*$/.test(text)) sum.add('colon')
  else if (/[?？]$/.test(text)) sum.add('question')
  else if (phrase.length > 3 && /[.!。！]$/.test(text)) sum.add('sentence')
  else if (/^[(（[].*[)）\]]$/.test(text)) sum.add('bracketed')
}

/** What a text is like, whichever control it is offered to. */
export function addTextFeatures(sum: FeatureSum, text: Text, scene: Scene, usualSize: number): void {
  const { source } = text
  sum.add(source.tag === 'text' ? 'tag-text' : `tag-${source.tag}`)
  if (/\W$/.test(source.text)) addEnding(sum, text)
  if (/\d/.test(source.text)) {
    sum.add('digits')
    if (/^\d+$/.test(text.phrase.key)) sum.add('number')
    else if (/^\W{0,2}\d/.test(source.text)) sum.add('opens-with-digit')
  }
  if (source.bold) sum.add('bold')
  if (source.fontSize > 1.25 * usualSize) sum.add('larger')
  if (source.fontSize > HEADLINE) sum.add('headline')
  if (source.fontSize < 0.88 * usualSize) sum.add('smaller')
  if (source.unseen) sum.add('unseen')
  addWording(sum, text, scene)
}
