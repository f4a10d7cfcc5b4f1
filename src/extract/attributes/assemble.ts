import type { Phrase } from '../../language/cues/phrase.ts'
import type { MemberDuty } from '../../schema/vocabulary.ts'
import { union } from '../geometry.ts'
import type { Label } from '../labels/target.ts'
import { isConnector, isUnit } from '../labels/text-features.ts'
import type { Scene } from '../layout/scene.ts'
import type { Weights } from '../weights.ts'
import type { Atom } from './atoms.ts'
import { endIn, ownWord } from './clues.ts'
import { firstField, type Group, type GroupMember, isRange, OFFERS_READ } from './group.ts'
import { connectorBetween } from './joints.ts'
import { isTimePiece, namedPiece, namePiece, suffixOf } from './pieces.ts'
import { type GroupCandidate, pieceAt } from './propose.ts'
import { reasonsFor } from './reasons.ts'

/** The word that says which end or piece of the value an atom is. */
function wordOf(atoms: Atom[], at: number, { start, duties, template, evidence }: GroupCandidate, scene: Scene) {
  const atom = atoms[at] as Atom
  const duty = duties[at - start]
  const isSplit = template === 'pieces' || evidence.some(({ about }) => about === 'date')
  const suffix = isSplit && suffixOf(firstField(atom), scene)
  if (suffix) return suffix
  if (template === 'name') return ownWord(atom, scene, namePiece)
  if (isSplit && atom.label?.text && namedPiece(atom.label.phrase)) return atom.label
  if (duty !== 'min' && duty !== 'max') return undefined
  const first = start + duties.indexOf(duty)
  const text = duty === 'max' ? connectorBetween(atoms[first - 1] as Atom, atoms[first] as Atom, scene) : undefined
  const connector: Label | undefined = text?.phrase.endsWith('between')
    ? { phrase: text.phrase, source: 'left', text }
    : undefined
  const says = (phrase: Phrase): boolean => endIn(phrase) === duty
  // "End date" in a box says more than the "to" before it.
  const word = (test: typeof says) => ownWord(atoms[first] as Atom, scene, test)
  return word((phrase) => says(phrase) && phrase !== connector?.phrase) ?? word(says) ?? connector
}

/** A chosen candidate as a group, each control with its duty, its piece and its own word. It has no caption yet. */
export function assemble(candidate: GroupCandidate, atoms: Atom[], scene: Scene, weights: Weights): Group {
  const { start, end, template, duties, evidence } = candidate
  const members = atoms.slice(start, end)
  const main = atoms[candidate.main] as Atom
  if (template === 'single') return main
  const isDate = evidence.some(({ about }) => about === 'date')
  const parts = members.flatMap((atom, at): GroupMember[] => {
    const duty = duties[at] as MemberDuty
    if (atom.run)
      return atom.parts.map((part) => ({ ...part, duty, label: atom.shape === 'toggle' ? atom.label : part.label }))
    const label = wordOf(atoms, start + at, candidate, scene)
    const piece =
      template === 'name'
        ? label && namePiece(label.phrase)
        : isDate
          ? pieceAt(atoms, start + at)
          : atom.parts[0]?.piece
    return [{ field: firstField(atom), duty, label, piece: /value|min|max/.test(duty) ? piece : undefined }]
  })
  const relations: Group['relations'] = []
  if (isDate || template === 'name' || template === 'pieces') relations.push('part-of')
  if (duties.some((duty) => duty !== 'value')) relations.push('attribute-of')
  return {
    parts: parts.sort((a, b) => a.field.order - b.field.order),
    rect: members.reduce((rect, atom) => union(rect, atom.rect), main.rect),
    shape: template === 'set' ? 'set' : main.shape,
    offers: template === 'set' ? members.flatMap(({ offers }) => offers).slice(0, OFFERS_READ) : main.offers,
    relations,
    grouping: { template, evidence: reasonsFor(candidate, weights) },
  }
}

/** A drawn label that did not become the caption stays with its control, and minutes go by the label of their hour. */
export function keepLabels(group: Group, members: Atom[]): void {
  for (const { label, parts, run } of members) {
    const at = run ? -1 : group.parts.findIndex(({ field }) => field === parts[0]?.field)
    const [before, part] = [group.parts[at - 1], group.parts[at]]
    if (!part || part.label) continue
    // What follows an end of a range is its unit, and what stands farther off is another's caption.
    const isOwn = !isRange(group) || label?.text?.order === part.field.order - 1 || label?.text?.source.names.length
    const names = label?.text && !label.phrase.is('filler') && !isUnit(label.text) && !isConnector(label.text)
    if (names && isOwn && label.text !== group.label?.text) part.label = label
    else if (isTimePiece(part.piece) && isTimePiece(before?.piece)) part.label = before?.label
  }
}
