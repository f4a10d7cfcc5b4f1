import { isExample } from '../../language/cues/prompts.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { isBare } from './own-names.ts'
import type { Tally } from './tally.ts'

const HEADLINE = 21
const DASH = /[-–—~～∼〜－]\s*[$€£¥￥]?$/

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

function addWording(tally: Tally, text: Text, scene: Scene): void {
  const { phrase } = text
  const single = phrase.key.length === 1
  if (single && phrase.key < '\u3040') tally.add('one-letter')
  if (phrase.length > 3) tally.add('long', Math.log(phrase.length / 3))
  if (isExample(phrase)) tally.add('example')
  if (isUnit(text)) tally.add('unit')
  // A logo or a page's heading.
  if (phrase.key.length > 1 && scene.page.snapshot.title.includes(phrase.text)) tally.add('in-title')
  if (!phrase.hasCues) return
  // "I'm looking for" is a sentence that the field completes.
  if (phrase.length > 3 && phrase.has('filler')) tally.add(phrase.endsWith('filler') ? 'open-ended' : 'prose')
  if (phrase.has('results') && !phrase.has('paging') && !phrase.has('sort')) tally.add('results')
  if (phrase.is('any')) tally.add('any')
  else if (isBare(phrase)) tally.add('bare')
  if (phrase.is('aside') || phrase.startsWith('reset')) tally.add('aside')
  if (isConnector(text)) tally.add('connector')
  if (phrase.is('filler') && !phrase.is('max')) tally.add('filler')
  if (single && (phrase.is('year') || phrase.is('month') || phrase.is('day'))) tally.add('date-piece')
  if (phrase.has('search') && !phrase.has('fieldLabel') && scene.fields.length > 2 && text.source.tag !== 'label')
    tally.add('title-of-form')
  if (
    phrase.has('formNoun') ||
    phrase.has('listNoun') ||
    phrase.has('field') ||
    phrase.has('date') ||
    phrase.has('money') ||
    phrase.has('count')
  )
    tally.add('noun')
}

function addEnding(tally: Tally, { source: { text }, phrase }: Text): void {
  if (/[:：][\s*]*$/.test(text)) tally.add('colon')
  else if (/[?？]$/.test(text)) tally.add('question')
  else if (phrase.length > 3 && /[.!。！]$/.test(text)) tally.add('sentence')
  else if (/^[(（[].*[)）\]]$/.test(text)) tally.add('bracketed')
}

/** What a text is like, whichever control it is offered to. */
export function addTextFeatures(tally: Tally, text: Text, scene: Scene, usualSize: number): void {
  const { source } = text
  tally.add(source.tag === 'text' ? 'tag-text' : `tag-${source.tag}`)
  if (/\W$/.test(source.text)) addEnding(tally, text)
  if (/\d/.test(source.text)) {
    tally.add('digits')
    if (/^\d+$/.test(text.phrase.key)) tally.add('number')
    else if (/^\W{0,2}\d/.test(source.text)) tally.add('opens-with-digit')
  }
  if (source.bold) tally.add('bold')
  if (source.fontSize > 1.25 * usualSize) tally.add('larger')
  if (source.fontSize > HEADLINE) tally.add('headline')
  if (source.fontSize < 0.88 * usualSize) tally.add('smaller')
  if (source.unseen) tally.add('unseen')
  addWording(tally, text, scene)
}
