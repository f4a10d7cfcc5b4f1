import type { Shape } from '../../schema/ontology.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { GENERAL, type Row } from '../model/model.ts'
import type { Evidence } from './evidence.ts'
import type { Mention } from './read-label.ts'

export interface Candidate {
  id: string
  row: Row | undefined
  score: number
  /** From 0 to 1: how surely a proper term or its values name it, which is what counts as evidence of a domain. */
  firmness: number
  /** Its label or its values name it and little else. */
  whole: boolean
}

/** Below this an attribute has no concept. */
export const LEAST_SCORE = 0.3

const FITTING_SHAPES: Partial<Record<ValueType, Shape[]>> = {
  date: ['date', 'year', 'choice'],
  time: ['time', 'date'],
  money: ['money'],
  boolean: ['flag', 'choice', 'count'],
}

const isShapeWord = ({ shape, special }: Row) => !special && (shape === 'place' || shape === 'date' || shape === 'time')

/** A domain's own senses of a term hide the general ones, except that "date" or "city" still tells a shape. */
function sensesIn(domain: number, { senses }: Mention): Mention['senses'] {
  const own = senses.filter(({ row }) => row.domain === domain)
  if (!domain || own.some(({ row, weak }) => !weak || !row.special)) return own
  return [...own, ...senses.filter(({ row }) => row.domain === GENERAL && (!own.length || isShapeWord(row)))]
}

/** Each concept once, by its best mention. */
function mentioned(domain: number, mentions: Mention[], trust: number): Candidate[] {
  const found: Candidate[] = []
  for (const mention of mentions) {
    const { coverage, within } = mention
    // The flights' "return date" should not keep car hire from reading "return".
    const hidden = within.includes(domain) || within.includes(GENERAL) ? 0.4 : 0.75
    const sureness = trust * (0.35 + 0.65 * coverage) * (within.length ? hidden : 1)
    const whole = trust >= 1 && coverage > 0.7 && !within.length
    for (const { row, weak } of sensesIn(domain, mention)) {
      const score = sureness * (weak ? 0.65 : 1) * (row.vague ? 0.65 : 1) * (row.domain ? 1.05 : 1)
      const candidate = { id: row.id, row, score, firmness: weak ? 0 : Math.min(1, sureness), whole }
      const known = found.find((other) => other.row === row)
      if (!known) found.push(candidate)
      else if (score > known.score) Object.assign(known, candidate)
    }
  }
  return found
}

/** The concepts whose values the options are. Colours do not make "Interior colour" the plain colour. */
function valued(domain: number, { values, label }: Evidence): Candidate[] {
  const found: Candidate[] = []
  const isRefined = (id: string) =>
    label.mentions.some(({ within, senses }) => within.length && senses.some(({ row, weak }) => !weak && row.id === id))
  for (const wanted of [domain, GENERAL]) {
    for (const [row, share] of values.shares) {
      if (row.domain !== wanted || share < 0.2 || found.some(({ id }) => id === row.id)) continue
      const score = Math.min(isRefined(row.id) ? 0.5 : 1.25, 1.7 * share)
      found.push({ id: row.id, row, score, firmness: Math.min(1, 1.5 * share), whole: share >= 0.5 })
    }
  }
  return found
}

function addUp(votes: Candidate[]): Candidate[] {
  const candidates: Candidate[] = []
  for (const vote of votes) {
    const known = candidates.find(({ id }) => id === vote.id)
    if (!known) {
      candidates.push(vote)
      continue
    }
    known.score += vote.score
    known.firmness = Math.max(known.firmness, vote.firmness)
    known.whole ||= vote.whole
    if (vote.row?.domain) known.row = vote.row
  }
  return candidates
}

/** The concepts of one domain that an attribute may have, best first. */
export function candidatesIn(domain: number, evidence: Evidence): Candidate[] {
  const votes = mentioned(domain, evidence.label.mentions, 1)
  for (const { mentions, trust } of evidence.hints) votes.push(...mentioned(domain, mentions, trust))
  if (evidence.values.shares.size) votes.push(...valued(domain, evidence))
  const umbrella = evidence.listed && umbrellaOf(domain, evidence.label.mentions)
  if (umbrella) votes.push({ id: umbrella, row: undefined, score: 0.9, firmness: 0, whole: true })

  const candidates = addUp(votes)
  if (candidates.length > 1) narrowByShape(candidates)
  const fitting = evidence.clues.type && FITTING_SHAPES[evidence.clues.type]
  for (const candidate of candidates) {
    if (fitting && candidate.row?.shape && !fitting.includes(candidate.row.shape)) candidate.score *= 0.45
    // Between equals, the concept that more forms have.
    candidate.score += Math.min(0.02, (candidate.row?.expected ?? 0) / 100)
  }
  return candidates.sort((a, b) => b.score - a.score)
}

/** A box for "title or author" is one for keywords, and a box for "city, state or ZIP" one for a location. */
function umbrellaOf(domain: number, mentions: Mention[]): string | undefined {
  const rows = mentions.flatMap((mention) => {
    const sense = mention.within.length ? undefined : sensesIn(domain, mention)[0]
    return !sense || (sense.weak && sense.row.vague) ? [] : sense.row
  })
  const several = (test: (row: Row) => boolean) => new Set(rows.filter(test).map((row) => row.id)).size > 1
  if (several((row) => row.shape === 'text' && row.id !== 'name')) return 'keyword'
  return several((row) => row.shape === 'place' && !row.special) ? 'location' : undefined
}

/** In "departure city" and "departure date", the general word only says which of the domain's concepts is meant. */
function narrowByShape(candidates: Candidate[]): void {
  for (const general of candidates) {
    if (!general.row || !isShapeWord(general.row)) continue
    const narrower = candidates.filter(
      ({ row, score }) => row?.special && row.shape === general.row?.shape && score > 0.2,
    )
    if (!narrower.length) continue
    // A bare "Date" is the pick-up date, but only where no proper term says otherwise.
    const named = narrower.some(({ firmness }) => firmness > 0.3)
    for (const candidate of narrower) {
      if (named && !candidate.firmness) candidate.score *= 0.4
      else candidate.score += 0.4 * Math.min(1, general.score)
    }
    general.score *= 0.3
  }
}
