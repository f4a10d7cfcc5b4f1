import type { Piece } from '../../schema/vocabulary.ts'
import type { Label } from '../labels/target.ts'
import { capitalised } from '../labels/wording.ts'
import type { Scene } from '../layout/scene.ts'
import { promptOf, wordBefore } from './clues.ts'
import { areAdjacent, type Group, joined, lastField } from './group.ts'

const pieceIn = (label: Label | undefined): Piece | undefined =>
  label?.phrase.is('firstName') ? 'first-name' : label?.phrase.is('lastName') ? 'last-name' : undefined

/** "First" or "Surname": as its label, just before it, or in it. */
function nameWordOf(group: Group, scene: Scene): Label | undefined {
  const field = lastField(group)
  const prompt: Label = { phrase: promptOf(field, scene), source: 'prompt' }
  return [group.parts.at(-1)?.label, group.label, wordBefore(field, scene), prompt].find(pieceIn)
}

/** Joins a first and a last name. */
export function joinName(a: Group, b: Group, scene: Scene): Group | undefined {
  if (a.shape !== 'box' || b.shape !== 'box' || !pieceIn(b.label) || !areAdjacent(a, b)) return undefined
  const word = nameWordOf(a, scene)
  if (!word) return undefined
  for (const part of a.parts) Object.assign(part, { piece: part.piece ?? pieceIn(word), label: part.label ?? word })
  for (const part of b.parts) part.piece = pieceIn(b.label)
  const name = joined(a, b, 'part-of')
  if (a.label !== word) return name
  // Until a caption is found, "First name" and "Last name" go by the word that they share.
  const shared = b.label?.phrase.tokens.find((token) => word.phrase.tokens.includes(token))
  return {
    ...name,
    label: shared ? { ...word, phrase: scene.page.phrase(capitalised(shared)) } : word,
    wantsCaption: true,
  }
}
