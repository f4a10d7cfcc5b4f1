import { type Clues, sample } from '../domains/concepts/clues.ts'
import { type Evidence, gatherEvidence } from '../domains/concepts/evidence.ts'
import type { Mention } from '../domains/concepts/read-label.ts'
import { readValues, SAMPLE_SIZE } from '../domains/concepts/read-values.ts'
import type { Model, Row } from '../domains/model/model.ts'

const SAMPLES = 4
const HEAD_TRUST = 0.12

/** The page has time for one sample of a list. The mean of several is steadier. */
function valueShares(model: Model, values: readonly string[]): Map<Row, number> {
  const texts = sample(values, SAMPLES * SAMPLE_SIZE)
  const count = Math.ceil(texts.length / SAMPLE_SIZE)
  const shares = new Map<Row, number>()
  for (let turn = 0; turn < count; turn++) {
    const some = texts.filter((_, at) => at % count === turn)
    for (const [row, share] of readValues(model, some).shares) shares.set(row, (shares.get(row) ?? 0) + share / count)
  }
  return shares
}

const isKeyword = ({ senses }: Mention) => senses.every(({ row }) => row.id === 'keyword')
const isField = ({ senses, within }: Mention) =>
  !within.length && senses.some(({ row, weak }) => !weak && !row.vague && row.domain)

/** What the page gathers of an attribute, read more closely. */
export function readEvidence(model: Model, clues: Clues): Evidence {
  const evidence = gatherEvidence(model, clues)
  const { label, values, hints, listed } = evidence
  if (clues.values && clues.values.length > SAMPLE_SIZE) values.shares = valueShares(model, clues.values)
  if (listed) return evidence
  // "Words in the title" is the title.
  if (label.mentions.some(isField)) label.mentions = label.mentions.filter((mention) => !isKeyword(mention))
  // A compound is named by its last word: "Vehicle year" is a year.
  const outer = label.mentions.filter(({ within }) => !within.length)
  if (outer.length > 1 && !label.marks.includes('@filler')) hints.push({ mentions: outer.slice(-1), trust: HEAD_TRUST })
  return evidence
}
