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
}

/** Below this an attribute has no concept. */
export const LEAST_SCORE = 0.3

const FITTING_SHAPES: Partial<Record<ValueType, Shape[]>> = {
  date: ['date', 'year', 'choice'],
  time: ['time', 'date'],
  money: ['money'],
  boolean: ['flag', 'choice', 'count'],
}

/** A domain's own senses of a term hide the general ones. */
function sensesIn(domain: number, { senses }: Mention): Mention['senses'] {
  const own = senses.filter(({ row }) => row.domain === domain)
  return own.length ? own : senses.filter(({ row }) => row.domain === GENERAL)
}

/** The concepts of one domain that an attribute may have, best first. */
export function candidatesIn(domain: number, evidence: Evidence): Candidate[] {
  const candidates: Candidate[] = []
  function add(id: string, row: Row | undefined, score: number, firmness: number): void {
    const known = candidates.find((candidate) => candidate.id === id)
    if (!known) candidates.push({ id, row, score, firmness })
    else {
      known.score += score
      known.firmness = Math.max(known.firmness, firmness)
      if (row?.domain) known.row = row
    }
  }
  function addMentions(mentions: Mention[], trust: number): void {
    const best = new Map<Row, { score: number; firmness: number }>()
    for (const mention of mentions) {
      const sureness = trust * (0.35 + 0.65 * mention.coverage) * (mention.inside ? 0.4 : 1)
      for (const { row, weak } of sensesIn(domain, mention)) {
        const score = sureness * (weak ? 0.65 : 1) * (row.vague ? 0.65 : 1) * (row.domain ? 1.05 : 1)
        if (score > (best.get(row)?.score ?? 0)) best.set(row, { score, firmness: weak ? 0 : Math.min(1, sureness) })
      }
    }
    for (const [row, { score, firmness }] of best) add(row.id, row, score, firmness)
  }

  addMentions(evidence.label.mentions, 1)
  for (const { mentions, trust } of evidence.hints) addMentions(mentions, trust)
  const counted = new Set<string>()
  for (const wanted of [domain, GENERAL]) {
    for (const [row, share] of evidence.values.shares) {
      if (row.domain !== wanted || share < 0.2 || counted.has(row.id)) continue
      counted.add(row.id)
      add(row.id, row, Math.min(1.25, 1.7 * share), Math.min(1, 1.3 * share))
    }
  }
  const umbrella = evidence.listed && umbrellaOf(domain, evidence.label.mentions)
  if (umbrella) add(umbrella, undefined, 0.9, 0)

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
  const rows = mentions.flatMap((mention) => (mention.inside ? [] : (sensesIn(domain, mention)[0]?.row ?? [])))
  const several = (test: (row: Row) => boolean) => new Set(rows.filter(test).map((row) => row.id)).size > 1
  if (several((row) => row.shape === 'text' && row.id !== 'keyword' && row.id !== 'name')) return 'keyword'
  return several((row) => row.shape === 'place' && !row.special) ? 'location' : undefined
}

/** In "departure city" and "departure date", the general word only says which of the domain's concepts is meant. */
function narrowByShape(candidates: Candidate[]): void {
  for (const general of candidates) {
    const shape = general.row?.shape
    if (general.row?.special || (shape !== 'place' && shape !== 'date' && shape !== 'time')) continue
    const narrower = candidates.filter(({ row, score }) => row?.special && row.shape === shape && score > 0.2)
    for (const candidate of narrower) candidate.score += 0.4 * Math.min(1, general.score)
    if (narrower.length) general.score *= 0.3
  }
}
