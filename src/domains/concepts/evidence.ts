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

/** The general concept that an attribute's role or type speaks for, as the term that names it. */
function impliedTerm({ role, type, fields }: Clues, years: boolean): [term: string, trust: number] | undefined {
  if (role === 'sort') return ['sort', 1.2]
  if (role === 'paging') return ['per page', 1.2]
  if (fields && fields.length > 1) return ['keyword', 1.4]
  if (years) return ['year', 1.1]
  if (type === 'date' || type === 'time') return [type, 0.7]
  return type === 'money' ? ['price', 0.5] : undefined
}

export function gatherEvidence(model: Model, clues: Clues): Evidence {
  const text = withoutAsides(clues.label ?? '')
  const label = readLabel(model, text)
  const values = readValues(model, clues.values ?? [])
  const hints: Evidence['hints'] = []
  const hint = (other: string | null | undefined, trust: number) =>
    other && hints.push({ mentions: readLabel(model, other).mentions, trust })

  const implied = impliedTerm(clues, values.years)
  if (implied) hint(...implied)
  hint(clues.group, 0.35)
  // Names are often stale or cryptic, so they only break ties once the label has spoken.
  const named = label.mentions.some((mention) => mention.senses.some(({ weak }) => !weak))
  hint(clues.name && nameWords(clues.name.slice(-60)).join(' '), named ? 0.15 : 0.55)
  if (!named) hint(clues.hint, 0.4)
  // Without a label, the options may name their list: "Number of rooms", "2 adults".
  if (!text) for (const option of [clues.values?.[0], clues.values?.at(-1)]) hint(option, 0.5)
  return { clues, label, values, hints, listed: label.marks.includes('@either') || LIST_SIGN.test(text) }
}
