import { sample } from '../../domains/concepts/clues.ts'
import { readLabel } from '../../domains/concepts/read-label.ts'
import { units } from '../../language/units.ts'
import { type Claim, hasBox, isFree, type Revision, usualFree } from './claim.ts'

const MOST_OPTIONS = 60
const LONG_LIST = 8
const LEAST_VALUE_SHARE = 0.25
/** What a list is of when each option narrows a value: "Acura Legend", "Alabama - Huntsville". */
const NARROWED: Record<string, string> = { make: 'make-model', state: 'location' }

const optionsOf = ({ item }: Claim) => item.attribute.values ?? []

/** Nobody picks keywords from a list: "Search in" over departments is something else. */
export const noListOfKeywords: Revision = ({ item }) =>
  item.concept === 'keyword' && item.attribute.values?.length && !hasBox(item) ? null : undefined

export const narrowedValues: Revision = (claim) => {
  const narrowed = NARROWED[claim.item.concept ?? '']
  const options = optionsOf(claim).slice(0, MOST_OPTIONS)
  if (!narrowed || options.length < LONG_LIST || !claim.matcher.concepts.has(narrowed)) return undefined
  const firstWords = new Set(options.map((text) => units(text)[0]))
  const isLatin = options.every((text) => text < '\u3040')
  return isLatin && 2 * firstWords.size < options.length && claim.evidence.values.shares.size ? narrowed : undefined
}

/** "Job type" over a long list of trades, with no full time or part time in it, is the category. */
export const overruledByValues: Revision = (claim) => {
  const { concept, evidence } = claim
  if (concept?.shape !== 'choice' || !concept.values.length || optionsOf(claim).length < LONG_LIST) return undefined
  const shares = [...evidence.values.shares].sort(([, a], [, b]) => b - a)
  if (shares.some(([row, share]) => row.id === concept.id && share > 0.1)) return undefined
  return shares.find(([row, share]) => row.domain && share >= LEAST_VALUE_SHARE && isFree(claim, row.id))?.[0].id
}

/** Rising round sums under no label are the price, or the salary. */
export const bareSums: Revision = (claim) => {
  if (claim.concept || claim.item.attribute.label) return undefined
  const options = sample(optionsOf(claim), LONG_LIST)
  const sums = options.map((text) => Number(/\d[\d,]*/.exec(text)?.[0].replaceAll(',', '')))
  const round = sums.filter((sum) => sum >= 500 && sum % 50 === 0)
  return round.length > 2 && 2 * round.length >= sums.length
    ? usualFree(claim, ({ shape }) => shape === 'money')
    : undefined
}

function listsDistances({ item, matcher }: Claim): boolean {
  const { values = [], unit } = item.attribute
  return [unit, values.at(-1)].some((text) =>
    readLabel(matcher.knowledge.model, text ?? '').mentions.some(({ senses }) =>
      senses.some(({ row }) => row.id === 'distance' || row.id === 'mileage'),
    ),
  )
}

/** A box beside a list of distances takes a place, and so does "Where?": the kind that the domain's sites ask for most. */
export const placeBox: Revision = (claim) => {
  const { item, concept } = claim
  const isCentre =
    (!concept || concept.id === 'distance') && item.attribute.controls.length > 1 && listsDistances(claim)
  if (!hasBox(item) || !(isCentre || (concept?.id === 'location' && !concept.share))) return undefined
  const followsState = claim.form[claim.position - 1]?.concept === 'state' && isFree(claim, 'city')
  return followsState ? 'city' : usualFree(claim, ({ id }) => ['postal-code', 'location', 'city'].includes(id))
}
