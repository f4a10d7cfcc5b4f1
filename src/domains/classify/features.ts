import { sample } from '../concepts/clues.ts'
import { type Evidence, gatherEvidence } from '../concepts/evidence.ts'
import { GENERAL, type Model } from '../model/model.ts'
import { bestCandidates, oddsOfPresent, presenceOf } from './bayes.ts'
import { countTopics, termsOfAddress, termsOfText } from './topics.ts'

/** The texts around a form. */
export interface Context {
  title: string
  /** The page's address and the form's action. */
  addresses: string[]
  /** The form's heading and the texts of its buttons. */
  captions: string
  /** What the page says of itself, as in its description. */
  about: string
}

export const FEATURES = [
  'network',
  'similarity',
  'unexplained',
  'label topics',
  'option topics',
  'caption topics',
  'title topics',
  'address topics',
  'about topics',
  'no domain',
] as const

const MOST_ATTRIBUTES = 40
const MOST_FIELDS = 8

/** The conditions of a form, and the fields that its selectors offer, which say as much as boxes of their own. */
export function telling(model: Model, form: readonly Evidence[]): Evidence[] {
  const conditions = form.slice(0, MOST_ATTRIBUTES).filter(({ clues }) => (clues.role ?? 'condition') === 'condition')
  const fields = new Set(conditions.flatMap(({ clues }) => sample(clues.fields ?? [], MOST_FIELDS)))
  return [...conditions, ...[...fields].slice(0, 2 * MOST_FIELDS).map((label) => gatherEvidence(model, { label }))]
}

/** For each domain, its values of FEATURES. The general domain stands for "none of them". */
export function featuresOf(model: Model, form: readonly Evidence[], context: Context): number[][] {
  const items = telling(model, form)
  const topics = [
    items.map((item) => item.label.matches),
    items.flatMap((item) => item.values.matches),
    [termsOfText(model, context.captions, 100)],
    [termsOfText(model, context.title, 140)],
    context.addresses.flatMap((address) => termsOfAddress(model, address)),
    [termsOfText(model, context.about, 300)],
  ].map((texts) => prominence(countTopics(model, texts)))
  const general = conceptFeatures(GENERAL, items)
  const touched = touchedDomains(items)

  return model.domains.map((_, domain) => [
    ...(touched.has(domain) ? conceptFeatures(domain, items) : general),
    ...topics.map((source) => source[domain] ?? 0),
    domain === GENERAL ? 1 : 0,
  ])
}

function touchedDomains(items: readonly Evidence[]): Set<number> {
  const domains = new Set<number>()
  for (const { label, hints, values } of items) {
    for (const { mentions } of [label, ...hints]) {
      for (const { senses } of mentions) for (const { row } of senses) domains.add(row.domain)
    }
    for (const row of values.shares.keys()) domains.add(row.domain)
  }
  domains.delete(GENERAL)
  return domains
}

function conceptFeatures(domain: number, items: readonly Evidence[]): number[] {
  if (domain === GENERAL) return [0, 0, 0].with(2, unexplained(bestCandidates(domain, items)))
  const best = bestCandidates(domain, items)
  const presence = presenceOf(domain, best)
  let explained = 0
  for (const [row, firmness] of presence) explained += firmness * Math.min(1, Math.max(0, row.alone) / 3)
  return [Math.min(oddsOfPresent(presence), 20) / 4, explained / (items.length + 1), unexplained(best)]
}

const unexplained = (best: readonly unknown[]): number => -best.filter((found) => !found).length / (best.length + 1)

/** A topic stands out when it is mentioned and others are not: a shop's list of departments names them all. */
function prominence(counts: number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0)
  return counts.map((count) => count && (Math.min(count, 1 + Math.log(1 + count) / 2) * count) / total)
}
