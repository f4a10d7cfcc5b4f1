import { sample } from '../../domains/concepts/clues.ts'
import { readLabel } from '../../domains/concepts/read-label.ts'
import { keyWords } from '../../domains/semantic/key-words.ts'
import type { TermPhrase } from '../../domains/semantic/phrase.ts'
import { withoutAsides } from '../../language/asides.ts'
import type { Meaning } from '../../language/meaning/meaning.ts'
import { meanOf, type Vector } from '../../language/meaning/vectors.ts'
import { hasHan, nameWords } from '../../language/words.ts'
import type { Concept } from '../../schema/ontology.ts'
import type { Matcher } from '../matcher.ts'
import { isOutright, type SiteAttribute } from '../site-attribute.ts'
import { BOUNDS } from '../value-type.ts'

/** What an attribute is compared by. */
export interface Profile {
  phrase: TermPhrase
  /** Its label's key words, without those for an end of a range. */
  label: Meaning
  isChinese: boolean
  end: 'min' | 'max' | undefined
  /** Its operators say which end it is, so it can share a field with the other end. */
  isBound: boolean
  isNegated: boolean
  /** Key words have no numbers, but "Line 1" is not "Line 2". */
  numbers: string
  name: Meaning
  /** Its type, where a list of numbers counts as a number. */
  input: 'box' | 'list' | 'number' | 'date' | 'time' | 'tick'
  unit: string | undefined
  /** The keys of its options. A tick's label is its one option. */
  values: Set<string>
  options: Meaning
  /** All its texts together. */
  gist: Vector | undefined
  chances: ReadonlyMap<string, number>
  /** The concept that its whole label names, unless that is a vague one. */
  named: Concept | undefined
  /** How likely it is to be its form's main box. */
  mainBox: number
  /** Those of its concepts in the taxonomy: person, place, money. */
  kinds: Map<string, number>
  /** From 0 for the first of its form to 1 for the last. */
  place: number
  /** The same among those of its type, where the form has several: the first of two dates is the start. */
  turn: number | undefined
  /** The labels on either side. */
  before: Meaning
  after: Meaning
}

const MAIN_CONCEPTS = ['keyword', 'name', 'title']
const NEAR = 20
const MOST_VALUES = 60
const MOST_OPTIONS_READ = 10
const INPUTS = { text: 'box', enum: 'list', number: 'number', money: 'number', boolean: 'tick' } as const
/** Such options are in lists of all kinds. */
const UNTELLING = /^(\d+|yes|no|other|none|是|否|其他)$/
/** Names such as q, f1, select or field say nothing. */
const UNTELLING_NAME = /^(.{0,2}|ctl|txt|field|select|input|text|value|filter|option|search|item)$/

function labelOf(text: string, { meaning, knowledge }: Matcher): Meaning {
  const all = meaning(keyWords(text).join(' '))
  const isEnd = (root: string) => readLabel(knowledge.model, root).marks.some((mark) => /^@(min|max)$/.test(mark))
  const words = all.words.filter(({ root }) => !isEnd(root))
  return words.length && words.length < all.words.length ? { words, vector: meanOf(words) } : all
}

function readProfile(item: SiteAttribute, matcher: Matcher): Profile {
  const { evidence, attribute, concept, chances, site, reference } = item
  const {
    clues,
    label: { marks },
  } = evidence
  const { attributes } = site.schema
  const at = reference.attribute
  const { type = 'text', values = [] } = clues
  const text = clues.label ?? ''
  const bare = withoutAsides(text)
  const ends = (['min', 'max'] as const).filter((end) => marks.includes(`@${end}`))
  const label = labelOf(text, matcher)
  const names = nameWords(clues.name?.slice(-60) ?? '').filter((word) => !UNTELLING_NAME.test(word))
  const name = matcher.meaning(names.join(' '))
  const read = sample(values, MOST_OPTIONS_READ)
  const words = read.flatMap((option) => matcher.meaning(option).words)
  const options = { words, vector: meanOf(words) }
  const isNumeric = 2 * read.filter((option) => /^\D{0,10}\d/.test(option)).length > read.length
  const keys = (type === 'boolean' ? [text] : sample(values, MOST_VALUES)).map(matcher.valueKeys(''))
  const known = matcher.concepts.get(concept ?? '')
  const kinds = new Map<string, number>()
  for (const [id, chance] of chances) {
    const kind = matcher.concepts.get(id)?.kind ?? ''
    kinds.set(kind, (kinds.get(kind) ?? 0) + chance)
  }
  const peers = attributes.slice(Math.max(0, at - NEAR), at + NEAR).filter((other) => other.type === attribute.type)
  const texts = [bare === text ? label : matcher.meaning(text), options, name]
  return {
    phrase: matcher.phrase(text),
    label,
    isChinese: hasHan(text),
    end: ends.length === 1 ? ends[0] : undefined,
    isBound: attribute.operators.every((operator) => BOUNDS.includes(operator)),
    isNegated: marks.includes('@not'),
    numbers: bare.match(/\d+/g)?.join() ?? '',
    name,
    input: type === 'date' || type === 'time' ? type : isNumeric ? 'number' : INPUTS[type],
    unit: attribute.unit,
    values: new Set(keys.filter((key) => !UNTELLING.test(key))),
    options,
    gist: meanOf(texts.map(({ vector }) => ({ vector, weight: 1 }))),
    chances,
    named: isOutright(item) && text && !known?.vague ? known : undefined,
    mainBox:
      at || type !== 'text'
        ? 0
        : Math.min(
            1,
            MAIN_CONCEPTS.reduce((sum, id) => sum + (chances.get(id) ?? 0), 0),
          ),
    kinds,
    place: attributes.length > 1 ? at / (attributes.length - 1) : 0.5,
    turn: peers.length > 1 ? peers.indexOf(attribute) / (peers.length - 1) : undefined,
    before: matcher.meaning(attributes[at - 1]?.label ?? ''),
    after: matcher.meaning(attributes[at + 1]?.label ?? ''),
  }
}

const profiles = new WeakMap<SiteAttribute, Profile>()

/** Made when the attribute is first compared. */
export function profileOf(item: SiteAttribute, matcher: Matcher): Profile {
  const profile = profiles.get(item) ?? readProfile(item, matcher)
  profiles.set(item, profile)
  return profile
}
