import { handlesOf, type Phrase, phraseSimilarity } from '../domains/semantic/phrase.ts'
import { withoutAsides } from '../language/asides.ts'
import { nameWords } from '../language/words.ts'
import type { ValueType } from '../schema/vocabulary.ts'
import type { Item } from './item.ts'
import type { Matcher } from './matcher.ts'

/** What an attribute is compared by. */
export interface Profile {
  phrase: Phrase
  /** What its label means as an option's text, which is what a tick's label is. */
  tick: string
  /** Key words have no numbers, but "Line 1" is not "Line 2". */
  numbers: string
  name: string
  type: ValueType
  values: Set<string>
}

const MOST_VALUES = 60
const VALUE_HANDLES = 8
/** Such options are in lists of all kinds. */
const UNTELLING = /^(\d+|yes|no|other|none|是|否|其他)$/
/** Names such as q, f1, select or field say nothing. */
const UNTELLING_NAME = /^(.{0,3}|field|select|input|text|value|filter|option|search|type|item)$/

export function profileOf({ attribute, clues }: Item, matcher: Matcher): Profile {
  const name = nameWords(clues.name?.slice(-60) ?? '').join('')
  const values = (attribute.values ?? []).slice(0, MOST_VALUES).map(matcher.valueKeys(''))
  return {
    phrase: matcher.phrase(attribute.label ?? ''),
    tick: attribute.type === 'boolean' ? matcher.valueKeys('')(attribute.label ?? '') : '',
    numbers:
      withoutAsides(attribute.label ?? '')
        .match(/\d+/g)
        ?.join() ?? '',
    name: UNTELLING_NAME.test(name) ? '' : name,
    type: attribute.type,
    values: new Set(values.filter((value) => !UNTELLING.test(value))),
  }
}

export const handlesOfProfile = ({ phrase, tick, numbers, name, values }: Profile): string[] => [
  `label ${tick || phrase.whole.key} ${numbers}`,
  ...handlesOf(phrase),
  ...(name ? [`name ${name}`] : []),
  ...[...values].slice(0, VALUE_HANDLES).map((value) => `value ${value}`),
]

function overlap(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((value) => b.has(value)).length
  return shared < 2 ? 0 : shared / Math.sqrt(a.size * b.size)
}

/** A box or a list can hold anything; a date and a number cannot stand for each other. */
function typeFit(a: ValueType, b: ValueType): number {
  if (a === b) return 1
  if (a === 'boolean' || b === 'boolean') return 0
  return [a, b].some((type) => type === 'text' || type === 'enum') ? 0.95 : 0.8
}

/** From 0 to 1. Labels, options and names each give their own reason to believe in a match. */
export function likeness(a: Profile, b: Profile, { lexicon }: Matcher): number {
  // "In print" and "Out of print" are alike in every way but their meaning.
  if (a.type === 'boolean') return Number(a.tick !== '' && a.tick === b.tick)
  if (a.numbers && b.numbers && a.numbers !== b.numbers) return 0
  const reasons = [
    phraseSimilarity(a.phrase, b.phrase, lexicon) ** 1.5,
    Math.min(0.9, 1.3 * overlap(a.values, b.values)),
    a.name && a.name === b.name ? 0.65 : 0,
  ]
  return typeFit(a.type, b.type) * (1 - reasons.reduce((doubt, reason) => doubt * (1 - reason), 1))
}
