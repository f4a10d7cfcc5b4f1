import { withoutAsides } from '../../language/asides.ts'
import { nameWords } from '../../language/words.ts'
import type { DomainModel } from '../model/model.ts'
import type { Clues } from './clues.ts'
import { type LabelReading, type Mention, readLabel } from './read-label.ts'
import { readValues, type ValueReading } from './read-values.ts'

/** The terms in an attribute's texts, found once for all domains. */
export interface AttributeTerms {
  clues: Clues
  label: LabelReading
  values: ValueReading
  /** The mentions in its other texts, each list with the name of its source and how well that fits, from 0 to 1. */
  hints: { source: string; strength: number; mentions: Mention[] }[]
  /** The label offers alternatives: "Title, author or ISBN". */
  listed: boolean
}

export const LIST_SIGN = /[,/&、，／]/

export function gatherEvidence(model: DomainModel, clues: Clues): AttributeTerms {
  const { name, role, type, fields, values: options = [] } = clues
  const text = withoutAsides(clues.label ?? '')
  const label = readLabel(model, text)
  const values = readValues(model, options)
  const hints: AttributeTerms['hints'] = []
  const addHint = (source: string, words: string | null | undefined): void => {
    if (words) hints.push({ source, strength: 1, mentions: readLabel(model, words).mentions })
  }

  // A role or a type speaks for a general concept, by the term that names it.
  if (role === 'sort' || role === 'paging') addHint('role', role === 'sort' ? role : 'per page')
  else if (fields && fields.length > 1) addHint('selector', 'keyword')
  else if (values.years) addHint('years', 'year')
  else if (type === 'date' || type === 'time' || type === 'money') addHint('type', type === 'money' ? 'price' : type)
  if (text !== clues.label) addHint('aside', clues.label?.replace(text, ''))
  addHint('group', clues.group)
  const named = label.mentions.some((mention) => mention.senses.some(({ weak }) => !weak))
  addHint(named ? 'name beside label' : 'name', name && nameWords(name.slice(-60)).join(' '))
  if (!named) {
    addHint('hint', clues.hint)
    // The options may name their list: "Number of rooms", "2 adults".
    addHint('option', options[0])
    addHint('option', options.at(-1))
  }
  return { clues, label, values, hints, listed: label.marks.includes('@either') || LIST_SIGN.test(text) }
}
