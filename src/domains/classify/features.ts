import type { Candidate } from '../concepts/candidates.ts'
import { sample } from '../concepts/clues.ts'
import { type Evidence, gatherEvidence, LIST_SIGN } from '../concepts/evidence.ts'
import { GENERAL, type Model } from '../model/model.ts'
import { bestCandidates, oddsOfMissing, oddsOfPresent, presenceOf } from './bayes.ts'
import { countTopics, prominence, termsOfAddress, termsOfText } from './topics.ts'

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

const MOST_ATTRIBUTES = 40
const MOST_FIELDS = 8
const USUAL_MISSING = -4

/** The conditions of a form, and the fields that its selectors or labels list, which say as much as boxes of their own. */
export function telling(model: Model, form: readonly Evidence[]): Evidence[] {
  const conditions = form.slice(0, MOST_ATTRIBUTES).filter(({ clues }) => (clues.role ?? 'condition') === 'condition')
  const fields = new Set(
    conditions.flatMap(({ clues, listed }) =>
      sample(clues.fields ?? (listed ? (clues.label?.split(LIST_SIGN) ?? []) : []), MOST_FIELDS),
    ),
  )
  return [...conditions, ...[...fields].slice(0, 2 * MOST_FIELDS).map((label) => gatherEvidence(model, { label }))]
}

/** For each domain, the features that the combined classifier weighs. The general domain stands for "none of them". */
export function featuresOf(model: Model, form: readonly Evidence[], context: Context): number[][] {
  const items = telling(model, form)
  const topical = items.filter((item) => !isShared(item))
  const topics = [
    topical.map((item) => item.label.matches),
    topical.flatMap((item) => item.values.matches),
    [termsOfText(model, context.captions, 100)],
    [termsOfText(model, context.title, 140)],
    context.addresses.flatMap((address) => termsOfAddress(model, address)),
    [termsOfText(model, context.about, 300)],
  ].map((texts) => prominence(countTopics(model, texts)))
  const general = bestCandidates(GENERAL, items)
  const touched = touchedDomains(items)

  return model.domains.map((_, domain) => {
    const best = touched.has(domain) ? bestCandidates(domain, items) : general
    const own = topics.map((source) => source[domain] ?? 0)
    const unexplained = -best.filter((found) => !found).length / (best.length + 1)
    if (domain !== GENERAL) return [unexplained, 0, 0, 0, 0, ...own, ...conceptFeatures(model, domain, items, best)]
    const [labels = 0, options = 0, ...page] = own
    // A title that names no domain speaks against them all. A missing title does not.
    return [unexplained, 1, Number(context.title !== ''), labels + options, Math.max(...page)]
  })
}

/** Car hire asks for an "Airline" too, so that label and its options are no sign of flights. */
function isShared({ label }: Evidence): boolean {
  return label.mentions.some(({ senses, coverage }) => {
    const rows = senses.flatMap(({ row, weak }) => (weak || !row.special ? [] : row))
    return coverage === 1 && rows.some((row) => rows.some((other) => other.id === row.id && other !== row))
  })
}

/** Only these can have a concept present, so the others need no reading of their own. */
function touchedDomains(items: readonly Evidence[]): Set<number> {
  const domains = new Set<number>()
  for (const { label, hints, values } of items) {
    for (const { mentions } of [label, ...hints]) {
      for (const { senses } of mentions) for (const { row, weak } of senses) if (!weak) domains.add(row.domain)
    }
    for (const row of values.shares.keys()) domains.add(row.domain)
  }
  domains.delete(GENERAL)
  return domains
}

function conceptFeatures(
  model: Model,
  domain: number,
  items: readonly Evidence[],
  best: readonly (Candidate | undefined)[],
): number[] {
  const presence = presenceOf(domain, best)
  let similarity = 0
  for (const [row, firmness] of presence) similarity += firmness * Math.min(1, Math.max(0, row.alone) / 3)
  // A lone box lacks every concept of every domain, and that tells nothing.
  const missing = presence.size ? oddsOfMissing(presence, model.baselines[domain] ?? 0) : USUAL_MISSING
  return [
    Math.min(oddsOfPresent(presence), 20) / 4,
    (missing - USUAL_MISSING) / 4,
    similarity / (best.length + 1),
    ...distinctive(domain, items).map(Math.sqrt),
  ]
}

/** The network sees only concepts, but "Check-in" says more than "Arrival": these count the terms and values that no other domain has. */
function distinctive(domain: number, items: readonly Evidence[]): [terms: number, values: number] {
  let [terms, values] = [0, 0]
  for (const {
    label,
    values: { shares },
  } of items) {
    for (const { senses, within, coverage } of label.mentions) {
      if (!within.length && senses.every(({ row, weak }) => row.domain === domain && !weak)) terms += coverage
    }
    for (const [row, share] of shares) {
      const isGeneral = [...shares].some(
        ([other, its]) => other.domain === GENERAL && other.id === row.id && its >= share,
      )
      if (row.domain === domain && share >= 0.2 && !isGeneral) values += share
    }
  }
  return [terms, values]
}
