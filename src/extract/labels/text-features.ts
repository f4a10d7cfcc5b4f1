import { isExample } from '../../language/cues/prompts.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import type { Scene, Text } from '../layout/scene.ts'

export type Features = [name: string, value: number][]

const AT_START = /^[(（[]/

/** Whether it joins two values, as in "10 – 20". */
export const isConnector = ({ phrase, source }: Text): boolean =>
  /^[-–—~～－－]+$/.test(source.text) || phrase.is('between')

export const isUnit = ({ phrase, source }: Text): boolean =>
  phrase.is('unit') || (source.text.length <= 3 && currencyOf(source.text) !== null)

/** What a text is like, whichever control it is offered to. */
export function textFeatures(text: Text, scene: Scene, usualSize: number): Features {
  const { phrase, source } = text
  const features: Features = [[`tag-${source.tag}`, 1]]
  const mark = (name: string, holds: boolean) => holds && features.push([name, 1])
  const { length } = phrase
  mark('colon', /[:：][\s*]*$/.test(source.text))
  mark('question', /[?？]$/.test(source.text))
  mark('sentence', length > 3 && /[.!。！]$/.test(source.text))
  mark('bracketed', AT_START.test(source.text) && /[)）\]]$/.test(source.text))
  mark('number', /^[\d\s.,()/-]+$/.test(source.text))
  mark('digits', /\d/.test(source.text))
  mark('one-letter', phrase.key.length === 1 && phrase.key < '\u3040')
  mark('example', isExample(phrase))
  mark('aside', phrase.is('aside') || phrase.startsWith('reset'))
  mark('connector', isConnector(text))
  mark('unit', isUnit(text))
  mark('filler', phrase.is('filler') && !phrase.is('max'))
  mark('date-piece', phrase.key.length === 1 && (phrase.is('year') || phrase.is('month') || phrase.is('day')))
  mark('title-of-form', phrase.has('search') && !phrase.has('fieldLabel') && scene.fields.length > 2)
  mark(
    'noun',
    phrase.has('formNoun') || phrase.has('field') || phrase.has('date') || phrase.has('money') || phrase.has('count'),
  )
  mark('bold', source.bold)
  mark('larger', source.fontSize > 1.25 * usualSize)
  mark('smaller', source.fontSize < 0.88 * usualSize)
  mark('unseen', source.unseen)
  if (length > 3) features.push(['long', Math.log(length / 3)])
  return features
}
