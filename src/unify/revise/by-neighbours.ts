import type { Attribute } from '../../schema/attribute.ts'
import type { Concept } from '../../schema/ontology.ts'
import { candidatesOf, hasBox, isFree, type Revision, usualFree } from './claim.ts'

/** Only a pair that most forms have says what is missing. */
const USUAL_SHARE = 0.5

function fits({ shape }: Concept, { type }: Attribute): boolean {
  if (shape === 'date' || type === 'date') return shape === type
  if (shape === 'count') return type === 'number'
  return (shape === 'place' || shape === 'choice') && (type === 'text' || type === 'enum')
}

/** What stands just before "Going to" is the origin, even if "Departing" could be a date. */
export const leaderOfPair: Revision = (claim) => {
  const { item, concept, form, position, matcher } = claim
  const leader = matcher.concepts.get(matcher.concepts.get(form[position + 1]?.concept ?? '')?.follows ?? '')
  if (!leader || leader.share < USUAL_SHARE || !isFree(claim, leader.id)) return undefined
  if (!concept && fits(leader, item.attribute)) return leader.id
  const isPlainBox = item.attribute.controls.length === 1 && hasBox(item)
  const mayBe = leader.shape === 'place' && (isPlainBox || fits(leader, item.attribute))
  return mayBe && candidatesOf(claim).some(({ id }) => id === leader.id) ? leader.id : undefined
}

/** An unnamed list after the make is the model, and an unnamed date after the departure is the return. */
export const followerOfPair: Revision = (claim) => {
  const { item, concept, form, position } = claim
  const before = form[position - 1]?.concept
  if (!before || concept?.share) return undefined
  return usualFree(claim, (follower) => {
    const isOpen = follower.shape === 'choice' ? !item.attribute.label : !concept || concept.shape === follower.shape
    return follower.follows === before && follower.share >= USUAL_SHARE && isOpen && fits(follower, item.attribute)
  })
}

/** Of a pair of dates that no proper term names, the earlier is the start. */
export const datesInOrder: Revision = (claim) => {
  const { item, concept } = claim
  const isUnnamed = !candidatesOf(claim).some(({ row, firmness }) => row?.special && firmness > 0)
  if (item.attribute.type !== 'date' || !isUnnamed) return undefined
  if (concept?.shape === 'date' && concept.follows && isFree(claim, concept.follows)) return concept.follows
  return concept?.share ? undefined : usualFree(claim, ({ shape, share }) => shape === 'date' && share >= USUAL_SHARE)
}
