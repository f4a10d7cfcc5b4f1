import { conceptsOfClues } from '../../domains/concept-of-label.ts'
import { readLabel } from '../../domains/concepts/read-label.ts'
import { withoutAsides } from '../../language/asides.ts'
import { candidatesOf, isFree, type Revision } from './claim.ts'

const ALTERNATIVES = /[,/&、，／或]|\bor\b/i
const PEOPLE = ['creator', 'performer']
/** Concepts that this many of a domain's forms have are what its keyword boxes search. */
const MAIN_SHARE = 0.45

/** "Title or ISBN" is mostly the title, and "Actor or director" a person, but "Title or author" is for keywords. */
export const firstOfTwo: Revision = (claim) => {
  const { item, evidence, matcher } = claim
  if (!evidence.listed || item.attribute.fields?.length) return undefined
  const labels = withoutAsides(item.attribute.label ?? '').split(ALTERNATIVES)
  if (labels.length !== 2) return undefined
  const [first, second] = labels.map((label) =>
    matcher.concepts.get(conceptsOfClues([{ label }], matcher.knowledge)[0] ?? ''),
  )
  if (!first?.share || !second || first.shape !== 'text' || first.id === second.id) return undefined
  const isPerson = ({ kind = '' }) => PEOPLE.includes(kind)
  const areMain = first.share >= MAIN_SHARE && second.share >= MAIN_SHARE
  const people = [first, second].filter(isPerson).length
  if (people === 2 && areMain && matcher.concepts.has('person')) return 'person'
  if ((people === 1 && areMain) || second.id === 'description') return undefined
  return isFree(claim, first.id) ? first.id : undefined
}

/** A form may ask twice for a concept: "Second choice of model", "Track artist". The last word tells. */
export const byHeadWord: Revision = (claim) => {
  const { item, concept, matcher } = claim
  if (concept || item.attribute.type === 'boolean') return undefined
  const head = matcher.phrase(item.attribute.label ?? '').words.at(-1)?.key ?? ''
  const named = readLabel(matcher.knowledge.model, head).mentions.flatMap(({ senses }) => senses)
  const isHead = (id: string) => named.some(({ row, weak }) => row.id === id && !weak && !row.vague)
  return candidatesOf(claim).find(({ id }) => isHead(id) && matcher.concepts.get(id)?.share)?.id
}
