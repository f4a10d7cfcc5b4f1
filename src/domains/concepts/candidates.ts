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

type Sense = Mention['senses'][number]

function fits(shape: Shape, type: ValueType | undefined): boolean {
  if (type === 'date') return shape === 'date' || shape === 'year' || shape === 'choice'
  if (type === 'time') return shape === 'time' || shape === 'date'
  if (type === 'boolean') return shape === 'flag' || shape === 'choice' || shape === 'count'
  return type !== 'money' || shape === 'money'
}

const isShapeWord = ({ shape, special }: Row) => !special && (shape === 'place' || shape === 'date' || shape === 'time')

/** A domain's own senses of a term hide the general ones, except that "date" or "city" still tells a shape. */
function sensesIn(domain: number, { senses }: Mention): Sense[] {
  const own: Sense[] = []
  let hides = domain === GENERAL
  for (let at = 0; at < senses.length; at++) {
    const sense = senses[at] as Sense
    if (sense.row.domain !== domain) continue
    own.push(sense)
    hides ||= !sense.weak || !sense.row.special
  }
  const none = own.length === 0
  for (let at = 0; !hides && at < senses.length; at++) {
    const sense = senses[at] as Sense
    if (sense.row.domain === GENERAL && (none || isShapeWord(sense.row))) own.push(sense)
  }
  return own
}

/** Adds each concept once, by its best mention. */
function addMentioned(votes: Candidate[], domain: number, mentions: Mention[], trust: number): void {
  const first = votes.length
  for (let at = 0; at < mentions.length; at++) {
    const mention = mentions[at] as Mention
    const { coverage, within } = mention
    // The flights' "return date" should not keep car hire from reading "return".
    const hidden = !within.length ? 1 : within.includes(domain) || within.includes(GENERAL) ? 0.4 : 0.75
    const sureness = trust * (0.35 + 0.65 * coverage) * hidden
    const whole = trust >= 1 && coverage > 0.7 && !within.length
    const senses = sensesIn(domain, mention)
    for (let next = 0; next < senses.length; next++) {
      const { row, weak } = senses[next] as Sense
      const score = sureness * (weak ? 0.65 : 1) * (row.vague ? 0.65 : 1) * (row.domain ? 1.05 : 1)
      let place = first
      while (place < votes.length && votes[place]?.row !== row) place++
      if (place === votes.length || score > (votes[place] as Candidate).score)
        votes[place] = { id: row.id, row, score, firmness: weak ? 0 : Math.min(1, sureness), whole }
    }
  }
}

/** Adds the concepts whose values the options are. Colours do not make "Interior colour" the plain colour. */
function addValued(votes: Candidate[], domain: number, { values, label }: Evidence): void {
  const ids: string[] = []
  const addOf = (wanted: number): void =>
    values.shares.forEach((share, row) => {
      const { id } = row
      if (row.domain !== wanted || share < 0.2 || ids.includes(id)) return
      const refined = label.mentions.some(
        ({ within, senses }) => within.length && senses.some(({ row, weak }) => !weak && row.id === id),
      )
      const score = Math.min(refined ? 0.5 : 1.25, 1.7 * share)
      ids.push(id)
      votes.push({ id, row, score, firmness: Math.min(1, 1.5 * share), whole: share >= 0.5 })
    })
  addOf(domain)
  if (domain !== GENERAL) addOf(GENERAL)
}

function addUp(votes: Candidate[]): Candidate[] {
  return votes.filter((vote) => {
    const known = votes.find(({ id }) => id === vote.id) as Candidate
    if (known === vote) return true
    known.score += vote.score
    known.firmness = Math.max(known.firmness, vote.firmness)
    known.whole ||= vote.whole
    if (vote.row?.domain) known.row = vote.row
    return false
  })
}

const bestFirst = (a: Candidate, b: Candidate): number => b.score - a.score

/** The concepts of one domain that an attribute may have, best first. */
export function candidatesIn(domain: number, evidence: Evidence): Candidate[] {
  const { label, hints, clues } = evidence
  const votes: Candidate[] = []
  addMentioned(votes, domain, label.mentions, 1)
  for (let at = 0; at < hints.length; at++) {
    const { mentions, trust } = hints[at] as Evidence['hints'][number]
    addMentioned(votes, domain, mentions, trust)
  }
  if (evidence.values.shares.size) addValued(votes, domain, evidence)
  const umbrella = evidence.listed && umbrellaOf(domain, label.mentions)
  if (umbrella) votes.push({ id: umbrella, row: undefined, score: 0.9, firmness: 0, whole: true })

  const candidates = votes.length > 1 ? addUp(votes) : votes
  const several = candidates.length > 1
  if (several) narrowByShape(candidates)
  for (let at = 0; at < candidates.length; at++) {
    const candidate = candidates[at] as Candidate
    const { row } = candidate
    if (row?.shape && !fits(row.shape, clues.type)) candidate.score *= 0.45
    // Between equals, the concept that more forms have.
    if (row) candidate.score += Math.min(0.02, row.expected / 100)
  }
  return several ? candidates.sort(bestFirst) : candidates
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
