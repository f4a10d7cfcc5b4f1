import type { Features } from '../../language/weights.ts'
import { sample } from '../concepts/clues.ts'
import { type AttributeTerms, gatherEvidence, LIST_SIGN } from '../concepts/evidence.ts'
import { type ConceptRow, type DomainModel, GENERAL } from '../model/model.ts'
import { oddsOfMissing, oddsOfPresent, type Presence, presencesIn } from './bayes.ts'
import { addAddress, Topics, termsOfText } from './topics.ts'

/** The texts around a form. */
export interface FormContext {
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
/** A small value holds a domain's own threshold near the common one, which matters for those with few examples. */
const OWN_THRESHOLD = 0.5
const FEW_ITEMS = 3
const LONGEST_NAME = 30
const SOURCES = ['labels', 'options', 'captions', 'title', 'address', 'description']
/** As a database or an admin page names its columns: id, author_id, created_at. */
const COLUMN_NAME = /^id$|^[a-z]+_[a-z_]+$/

/** The conditions of a form, and the fields that its selectors or labels list, which say as much as boxes of their own. */
export function telling(model: DomainModel, form: readonly AttributeTerms[]): AttributeTerms[] {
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

/** One for each of `SOURCES`. */
function topicsOf(
  model: DomainModel,
  items: readonly AttributeTerms[],
  { captions, title, addresses, about }: FormContext,
): Topics[] {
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

const namesColumn = ({ clues: { label, fields, values } }: AttributeTerms): boolean =>
  COLUMN_NAME.test(label ?? '') || sample(fields ?? values ?? [], MOST_FIELDS).some((text) => COLUMN_NAME.test(text))

/** For each domain, the features that the combined classifier weighs. The general domain stands for "none of them". */
export function featuresOf(model: DomainModel, form: readonly AttributeTerms[], context: FormContext): Features[] {
  const items = telling(model, form)
  const topics = topicsOf(model, items, context)
  const presences = presencesIn(items)
  const elsewhere = topics.reduce((sum, source) => sum + source.prominenceOf(GENERAL), 0)
  // A title that names no domain speaks against them all. Without one, the form's own words must do.
  const page = context.title ? '' : ', untitled'

  return model.domains.map((name, domain) => {
    const features: Features = []
    let topical = 0
    topics.forEach((source, at) => {
      const prominence = source.prominenceOf(domain)
      if (prominence) features.push([`${domain ? '' : 'other '}topic in ${SOURCES[at]}`, prominence])
      topical += prominence
    })
    const presence = presences[domain]
    if (domain === GENERAL)
      features.push(
        [`none${page}`, 1],
        ['none, with little to go by', Number(!context.title && items.length < FEW_ITEMS)],
        ['column names', Number(items.some(namesColumn))],
      )
    else if (topical || presence) {
      features.push(
        [`${name}${page}`, OWN_THRESHOLD],
        [`any topic${page}`, Math.min(1, topical)],
        // Compact and Premium are sizes of laptops too, where other subjects are named and this one is not.
        ['contradicted', Math.min(2, elsewhere) * Math.max(0, 1 - topical)],
      )
      addConcepts(features, domain, items, presence ?? new Map(), model.baselines[domain] ?? 0, page)
      addUnexplained(features, model, domain, items)
    } else features.push(['no sign', 1])
    return features
  })
}

/** Car hire asks for an "Airline" too, so that label and its options are no sign of flights. */
const isShared = ({ label }: AttributeTerms): boolean =>
  label.mentions.some(({ senses, coverage }) => {
    const proper = coverage === 1 ? senses.filter(({ row, weak }) => !weak && row.special) : []
    return (
      proper.length > 1 &&
      proper.some(({ row }) => proper.some((other) => other.row.id === row.id && other.row !== row))
    )
  })

function addConcepts(
  features: Features,
  domain: number,
  items: readonly AttributeTerms[],
  presence: Presence,
  baseline: number,
  page: string,
): void {
  let similarity = 0
  let surest = 0
  presence.forEach((firmness, row) => {
    similarity += firmness * Math.min(1, Math.max(0, row.alone) / 3)
    surest = Math.max(surest, firmness * row.alone)
  })
  // The network sees only concepts, but "Check-in" says more than "Arrival".
  let ownTerms = 0
  let ownValues = 0
  items.forEach(({ label, values: { shares } }) => {
    label.mentions.forEach(({ senses, within, coverage }) => {
      if (within.length) return
      if (senses.every(({ row, weak }) => row.domain === domain && !weak)) ownTerms += coverage
    })
    shares.forEach((share, row) => {
      if (row.domain === domain && share >= 0.2 && !isGeneral(row, share, shares)) ownValues += share
    })
  })
  features.push(
    ['odds of present', Math.min(oddsOfPresent(presence), 20) / 4],
    // A lone box lacks every concept of every domain, and that tells nothing.
    ['odds of missing', presence.size && (oddsOfMissing(presence, baseline) - USUAL_MISSING) / 4],
    [`share of concepts${page}`, similarity / (items.length + 1)],
    ['surest concept', surest / 4],
    [`only general concepts${page}`, Number(![...presence.keys()].some(({ special }) => special))],
    ['own terms', Math.sqrt(ownTerms)],
    ['own values', Math.sqrt(ownValues)],
  )
}

/** A form of a neighbouring domain has some of this one's concepts, and also asks for what this one has no word for. */
function addUnexplained(
  features: Features,
  model: DomainModel,
  domain: number,
  items: readonly AttributeTerms[],
): void {
  const isKnown = (row: ConceptRow): boolean => row.domain === domain || row.domain === GENERAL
  let fields = 0
  let lists = 0
  items.forEach(({ clues: { label: name, type, values = [] }, label, values: { shares } }) => {
    if (type === 'enum' && values.length > 1 && !shares.size) lists++
    // Every domain has ticks and instructions that no vocabulary lists.
    if (!name || name.length >= LONGEST_NAME || type === 'boolean') return
    const isExplained =
      label.mentions.some(({ senses, within }) => !within.length && senses.some(({ row }) => isKnown(row))) ||
      [...shares].some(([row, share]) => share >= 0.2 && isKnown(row)) ||
      new Topics(model).add(label.matches).prominenceOf(domain) > 0
    if (!isExplained) fields++
  })
  features.push(
    ['unexplained fields', Math.sqrt(fields)],
    ['share of unexplained fields', fields / (items.length + 1)],
    ['share of unknown lists', lists / (items.length + 1)],
  )
}

const isGeneral = ({ id }: ConceptRow, share: number, shares: Map<ConceptRow, number>): boolean =>
  [...shares].some(([other, its]) => other.domain === GENERAL && other.id === id && its >= share)
