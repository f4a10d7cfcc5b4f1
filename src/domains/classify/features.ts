import type { Candidate } from '../concepts/candidates.ts'
import { sample } from '../concepts/clues.ts'
import { type Evidence, gatherEvidence, LIST_SIGN } from '../concepts/evidence.ts'
import type { Mention } from '../concepts/read-label.ts'
import { GENERAL, type Model, type Row } from '../model/model.ts'
import { bestCandidate, bestCandidates, oddsOfMissing, oddsOfPresent, presenceOf } from './bayes.ts'
import { addAddress, Topics, termsOfText } from './topics.ts'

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
  const fields = new Set<string>()
  conditions.forEach(({ clues, listed }) => {
    const labels = clues.fields ?? (listed ? clues.label?.split(LIST_SIGN) : undefined)
    if (labels) for (const label of sample(labels, MOST_FIELDS)) if (fields.size < 2 * MOST_FIELDS) fields.add(label)
  })
  fields.forEach((label) => {
    conditions.push(gatherEvidence(model, { label }))
  })
  return conditions
}

/** The topics of the labels, the options, the captions, the title, the addresses and the description. */
function topicsOf(model: Model, items: readonly Evidence[], { captions, title, addresses, about }: Context): Topics[] {
  const labels = new Topics(model)
  const options = new Topics(model)
  items.forEach((item) => {
    if (isShared(item)) return
    labels.add(item.label.matches)
    item.values.matches.forEach((matches) => {
      options.add(matches)
    })
  })
  const inAddresses = new Topics(model)
  for (const address of addresses) addAddress(inAddresses, model, address)
  const inText = (text: string, longest: number): Topics => new Topics(model).add(termsOfText(model, text, longest))
  return [labels, options, inText(captions, 100), inText(title, 140), inAddresses, inText(about, 300)]
}

const unexplainedIn = (best: readonly (Candidate | undefined)[]): number =>
  -best.filter((found) => !found).length / (best.length + 1)

/** For each domain, the features that the combined classifier weighs. The general domain stands for "none of them". */
export function featuresOf(model: Model, form: readonly Evidence[], context: Context): number[][] {
  const items = telling(model, form)
  const topics = topicsOf(model, items, context)
  const general = bestCandidates(GENERAL, items)
  const unexplained = unexplainedIn(general)
  const elsewhere = Math.min(
    2,
    topics.reduce((sum, source) => sum + source.prominenceOf(GENERAL), 0),
  )
  const touched = new Set<number>()
  const spoken = items.map((item) => domainsIn(item, touched))

  return model.domains.map((_, domain) => {
    const own = topics.map((source) => source.prominenceOf(domain))
    if (domain === GENERAL) {
      const ofForm = (own[0] as number) + (own[1] as number)
      // A title that names no domain speaks against them all. A missing title does not.
      return [unexplained, 1, context.title ? 1 : 0, ofForm, Math.max(...own.slice(2))]
    }
    // Compact and Premium are sizes of laptops too, where other subjects are named and this one is not.
    const contradicted = -elsewhere * Math.max(0, 1 - own.reduce((sum, value) => sum + value))
    if (!touched.has(domain)) return [unexplained, 0, 0, 0, 0].concat(own, NO_CONCEPTS, contradicted)
    // What has no word of this domain's reads as it does in any.
    const best = items.map((item, at) => (spoken[at]?.includes(domain) ? bestCandidate(domain, item) : general[at]))
    return [unexplainedIn(best), 0, 0, 0, 0].concat(own, conceptFeatures(model, domain, items, best), contradicted)
  })
}

/** Car hire asks for an "Airline" too, so that label and its options are no sign of flights. */
const isShared = ({ label }: Evidence): boolean =>
  label.mentions.some(({ senses, coverage }) => {
    const proper = coverage === 1 ? senses.filter(({ row, weak }) => !weak && row.special) : []
    return (
      proper.length > 1 &&
      proper.some(({ row }) => proper.some((other) => other.row.id === row.id && other.row !== row))
    )
  })

/** The domains that have a sense for any of its words. Those that can have a concept present are added to `touched`. */
function domainsIn({ label, hints, values }: Evidence, touched: Set<number>): number[] {
  const domains: number[] = []
  const addAll = (mentions: Mention[]): void => {
    for (let at = 0; at < mentions.length; at++) {
      const { senses } = mentions[at] as Mention
      for (let next = 0; next < senses.length; next++) {
        const { row, weak } = senses[next] as Mention['senses'][number]
        domains.push(row.domain)
        if (!weak) touched.add(row.domain)
      }
    }
  }
  addAll(label.mentions)
  for (let at = 0; at < hints.length; at++) addAll(hints[at]?.mentions as Mention[])
  if (values.shares.size)
    for (const { domain } of values.shares.keys()) {
      domains.push(domain)
      touched.add(domain)
    }
  return domains
}

const NO_CONCEPTS = [0, 0, 0, 0, 0]

function conceptFeatures(
  model: Model,
  domain: number,
  items: readonly Evidence[],
  best: readonly (Candidate | undefined)[],
): number[] {
  const presence = presenceOf(domain, best)
  let similarity = 0
  presence.forEach((firmness, row) => {
    similarity += firmness * Math.min(1, Math.max(0, row.alone) / 3)
  })
  // A lone box lacks every concept of every domain, and that tells nothing.
  const missing = presence.size ? oddsOfMissing(presence, model.baselines[domain] ?? 0) : USUAL_MISSING
  // The network sees only concepts, but "Check-in" says more than "Arrival".
  let ownTerms = 0
  let ownValues = 0
  items.forEach(({ label, values: { shares } }) => {
    label.mentions.forEach(({ senses, within, coverage }) => {
      if (!within.length && senses.every(({ row, weak }) => row.domain === domain && !weak)) ownTerms += coverage
    })
    shares.forEach((share, row) => {
      if (row.domain === domain && share >= 0.2 && !isGeneral(row, share, shares)) ownValues += share
    })
  })
  return [
    Math.min(oddsOfPresent(presence), 20) / 4,
    (missing - USUAL_MISSING) / 4,
    similarity / (best.length + 1),
    Math.sqrt(ownTerms),
    Math.sqrt(ownValues),
  ]
}

const isGeneral = ({ id }: Row, share: number, shares: Map<Row, number>): boolean =>
  [...shares].some(([other, its]) => other.domain === GENERAL && other.id === id && its >= share)
