import { withoutAsides } from '../../language/asides.ts'
import { nameWords } from '../../language/words.ts'
import type { Model } from '../model/model.ts'
import type { Clues } from './clues.ts'
import { type LabelReading, type Mention, readLabel } from './read-label.ts'
import { readValues, type ValueReading } from './read-values.ts'

/** The terms in an attribute's texts, found once for all domains. */
export interface Evidence {
  clues: Clues
  label: LabelReading
  values: ValueReading
  /** The mentions in its other texts, each list with how far it is trusted. */
  hints: { mentions: Mention[]; trust: number }[]
  /** The label offers alternatives: "Title, author or ISBN". */
  listed: boolean
}

export const LIST_SIGN = /[,/&、，／]/

type Hints = Evidence['hints']

function addHint(hints: Hints, model: Model, text: string | null | undefined, trust: number): void {
  if (text) hints.push({ mentions: readLabel(model, text).mentions, trust })
}

/** The general concept that an attribute's role or type speaks for, by the term that names it. */
function addImplied(hints: Hints, model: Model, { role, type, fields }: Clues, years: boolean): void {
  if (role === 'sort') addHint(hints, model, 'sort', 1.2)
  else if (role === 'paging') addHint(hints, model, 'per page', 1.2)
  else if (fields && fields.length > 1) addHint(hints, model, 'keyword', 1.4)
  else if (years) addHint(hints, model, 'year', 1.1)
  else if (type === 'date' || type === 'time') addHint(hints, model, type, 0.7)
  else if (type === 'money') addHint(hints, model, 'price', 0.5)
}

export function gatherEvidence(model: Model, clues: Clues): Evidence {
  const { name, values: options = [] } = clues
  const text = withoutAsides(clues.label ?? '')
  const label = readLabel(model, text)
  const values = readValues(model, options)
  const hints: Hints = []
  addImplied(hints, model, clues, values.years)
  addHint(hints, model, clues.group, 0.35)
  // Names are often stale or cryptic, so they only break ties once the label has spoken.
  const named = label.mentions.some((mention) => mention.senses.some(({ weak }) => !weak))
  addHint(hints, model, name && nameWords(name.slice(-60)).join(' '), named ? 0.15 : 0.55)
  if (!named) addHint(hints, model, clues.hint, 0.4)
  if (!text) {
    // Without a label, the options may name their list: "Number of rooms", "2 adults".
    addHint(hints, model, options[0], 0.5)
    addHint(hints, model, options.at(-1), 0.5)
  }
  return { clues, label, values, hints, listed: label.marks.includes('@either') || LIST_SIGN.test(text) }
}
