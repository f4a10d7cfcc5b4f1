import type { Features } from '../../language/weights.ts'
import { type ConceptRow, type DomainModel, GENERAL, rowOf, senseOf } from '../model/model.ts'
import type { AttributeTerms } from './evidence.ts'
import type { Mention } from './read-label.ts'

/** A concept that an attribute may have, with what speaks for and against it. */
export interface ConceptCandidate {
  row: ConceptRow
  features: Features
  score: number
}

/** "Date" and "city" tell what a value looks like, and leave open which of the domain's dates or places it is. */
const isShapeWord = ({ shape, special }: ConceptRow) =>
  !special && (shape === 'place' || shape === 'date' || shape === 'time')

/** The concepts of one domain that an attribute may have, by its own texts and type. */
export function candidatesIn(
  model: DomainModel,
  domain: number,
  evidence: AttributeTerms,
  isFirst: boolean,
): ConceptCandidate[] {
  const { label, hints, values, clues, listed } = evidence
  const candidates: ConceptCandidate[] = []

  function featuresOf(row: ConceptRow): Features {
    const known = candidates.find((candidate) => candidate.row.id === row.id)
    if (!known) return (candidates[candidates.push({ row, features: [], score: 0 }) - 1] as ConceptCandidate).features
    if (row.domain) known.row = row
    return known.features
  }
  /** A domain's concept has the terms of the general one, and a term may stand twice. Each counts once. */
  function note(row: ConceptRow, name: string, value = 1): void {
    const features = featuresOf(row)
    const known = features.find((feature) => feature[0] === name)
    if (known) known[1] = Math.max(known[1], value)
    else features.push([name, value])
  }
  const sensesOf = ({ senses }: Mention) => senses.filter(({ row }) => row.domain === domain || row.domain === GENERAL)
  const isInner = ({ within }: Mention) => within.includes(domain) || within.includes(GENERAL)

  const outer = label.mentions.filter((mention) => !isInner(mention) && sensesOf(mention).length)
  const named: ConceptRow[] = []
  let isPlain = false
  for (const mention of label.mentions) {
    const senses = sensesOf(mention)
    for (const { row, weak } of senses) {
      const term = weak ? 'weak term' : 'term'
      if (isInner(mention)) note(row, `${term} within another`)
      else if (!row.domain && senses.some((own) => own.row.domain)) {
        if (!senses.some((own) => own.row.domain && own.row.id === row.id))
          note(row, 'general sense of a term of the domain')
      } else {
        note(row, term)
        note(row, `${term}, share of label`, mention.coverage)
        if (!weak && !named.includes(row)) named.push(row)
        isPlain ||= !weak && !row.vague && mention.coverage === 1 && senses.length === 1
        if (listed && outer.length === 2 && mention === outer[0]) note(row, 'first of list')
      }
    }
  }
  const mentioned = candidates.length
  for (const { source, strength, mentions } of hints)
    for (const mention of mentions)
      for (const { row, weak } of sensesOf(mention))
        if (!isInner(mention)) note(row, weak ? `${source}, weak` : source, (strength * (1 + mention.coverage)) / 2)
  values.shares.forEach((share, row) => {
    if (row.domain !== domain && row.domain !== GENERAL) return
    note(row, 'values', Math.sqrt(share))
  })
  if (!isPlain) for (const position of model.usual[domain] ?? []) featuresOf(rowOf(model, senseOf(position, 0)))

  // "Return time" is a term of its own, and still says that it is a time.
  const shape = (isPlain ? label.mentions : outer)
    .flatMap(({ senses }) => senses)
    .find(({ row, weak }) => !weak && !row.domain && isShapeWord(row))?.row.shape
  for (const [at, { row, features }] of candidates.entries()) {
    const isMentioned = at < mentioned
    const holds = (name: string, value: unknown) => value && features.push([name, Number(value)])
    holds(`${clues.type ?? 'text'} for ${row.id === 'keyword' ? row.id : row.shape}`, 1)
    holds(isMentioned ? 'in label' : clues.label ? 'not in label' : 'no label', 1)
    holds(isMentioned ? 'share' : clues.label ? 'share, unmentioned' : 'share, unlabelled', row.share)
    holds('general', domain && !row.domain)
    holds('rare', row.domain && !row.share)
    holds(`first for ${row.id === 'keyword' ? row.id : row.shape}`, isFirst && !named.length)
    holds(`first for named ${row.shape}`, isFirst && named.length > 1 && isMentioned)
    for (const end of ['@min', '@max'])
      holds(`${end} for ${row.follows ? 'second' : 'first'} ${row.shape}`, row.special && label.marks.includes(end))
    if (shape && row.special) holds(row.shape === shape ? 'narrows shape' : 'other shape', 1)
    // "Title or author" is for keywords, "Actor or director" a person, and "City or ZIP" a location.
    const alike = listed ? named.filter((other) => other.shape === row.shape) : []
    if (alike.length > 1)
      holds(`${alike.length > 2 ? 'list' : 'pair'} for ${row.vague || row.id === 'person' ? row.id : 'one'}`, 1)
    if (row.shape === 'place' && named[0]?.id === 'location') {
      holds(`${clues.type} location for ${row.id}`, 1)
      holds('location, share', 2 * row.share)
    }
  }
  return candidates
}
