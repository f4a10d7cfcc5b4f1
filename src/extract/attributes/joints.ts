import { gapX, gapY, sameLine, width } from '../geometry.ts'
import { isConnector } from '../labels/text-features.ts'
import { type Field, type Scene, type Text, textsBetween } from '../layout/scene.ts'
import type { SnapshotNode } from '../snapshot.ts'
import type { Atom } from './atoms.ts'
import { endIn, subjectOf } from './clues.ts'
import { firstField, isDash, lastField } from './group.ts'
import type { Service } from './modes.ts'
import { namedPiece, namePiece, suffixOf } from './pieces.ts'
import { mayCaption } from './shared-captions.ts'

/** A way in which two neighbours can belong together. */
export type Joint = 'set' | 'date' | 'name' | 'pieces' | 'range' | 'buckets' | Service

/** Named evidence. What is false or zero is absent. */
export type Signs = Record<string, number | boolean | undefined>

const SMALL = 120

const isFieldset = ({ tag, role }: SnapshotNode): boolean =>
  tag === 'fieldset' || role === 'radiogroup' || role === 'group'

/** `f[]`, `f[3]`, `f_3` and `f3` are one list. */
export const listName = ({ control }: Field): string => control.name?.replace(/\[\w*\]$|[_$-]?\d+$/, '') ?? ''

/** How many fields the smallest element around two neighbours holds. */
export const loosenessOf = (a: Atom | undefined, b: Atom | undefined, { page }: Scene): number =>
  a && b ? page.fieldsIn(page.around(lastField(a).node, firstField(b).order)) : Infinity

export const connectorBetween = (a: Atom, b: Atom, scene: Scene): Text | undefined =>
  textsBetween(scene, lastField(a).order, firstField(b).order).findLast(isConnector)

/** The drawn text that names an atom or its run, unless it only says which end or piece the atom is. */
export function captionOf(atom: Atom): Text | undefined {
  const { run } = atom
  const label = run ? (run.fields[0] === firstField(atom) ? run.caption : undefined) : atom.label
  if (!label?.text) return undefined
  const { phrase } = label
  if (isConnector(label.text) || phrase.is('filler')) return undefined
  // Over options, "Year" and "From" are captions like any other.
  const isOwnWord =
    !run && (!subjectOf(label) || namedPiece(phrase) || namePiece(phrase) || phrase.is('time') || phrase.is('unit'))
  return isOwnWord ? undefined : label.text
}

/** What stands between an atom and the next, and how alike they are. Each joint weighs these signs in its own way. */
export function signsBetween(atoms: Atom[], at: number, taken: ReadonlySet<Text>, scene: Scene): Signs {
  const { page } = scene
  const [a, b] = [atoms[at] as Atom, atoms[at + 1] as Atom]
  const [end, start] = [lastField(a), firstField(b)]
  const inLine = sameLine(end.rect, start.rect)
  const looseness = loosenessOf(a, b, scene)
  const around = [loosenessOf(atoms[at - 1], a, scene), loosenessOf(b, atoms[at + 2], scene)]
  const [captionA, captionB] = [captionOf(a), captionOf(b)]
  const between = textsBetween(scene, end.order, start.order).filter(({ source }) => !source.unseen)
  const dash = scene.fieldAt.get(end.order + 1)
  const key = b.label?.phrase.key
  const repeated = key !== undefined && key === a.label?.phrase.key
  return {
    neighbours: true,
    'same-line': inLine,
    'gap-across': Math.log1p(Math.max(0, gapX(a.rect, b.rect)) / 40),
    'gap-down': Math.log1p(Math.max(0, gapY(a.rect, b.rect)) / 20),
    'closest-in-markup': atoms.length > 2 && around.every((other) => other > looseness),
    'closer-to-others': around.filter((other) => other < looseness).length,
    'other-fieldset': page.nearest(end.node, isFieldset) !== page.nearest(start.node, isFieldset),
    'nothing-between': start.order === end.order + 1,
    'dash-between':
      between.some((text) => isConnector(text) && (text !== b.label?.text || !endIn(a.label?.phrase))) ||
      (dash !== undefined && isDash(dash)),
    'text-between': between.some((text) => !taken.has(text) && mayCaption(text)),
    'button-between':
      start.order - end.order < 9 &&
      scene.buttons.length < 99 &&
      scene.buttons.some(({ order }) => order > end.order && order < start.order),
    'second-unlabelled': a.label && !b.label,
    'both-unlabelled': !a.label && !b.label,
    'second-prompted': b.label && !b.label.text && !repeated,
    'second-captioned': captionB && !repeated,
    'second-worded': b.label?.text && !captionB && !b.run,
    'captions-alike': captionB && !repeated && captionB.look === captionA?.look,
    'same-label': repeated,
    'same-name': listName(end) !== '' && listName(end) === listName(start),
    'like-names': end.code.tokens.some((token) => token.length > 2 && start.code.tokens.includes(token)),
    'same-control': end.control.type === start.control.type && end.control.switch === start.control.switch,
    'small-boxes': !a.run && !b.run && width(end.rect) < SMALL && width(start.rect) < SMALL,
    'unit-after-each': inLine && !a.run && !b.run && suffixOf(end, scene) && suffixOf(start, scene) !== undefined,
  }
}

/** How a stretch of atoms stands in the markup and on the page, as a whole. */
export function signsAround(atoms: Atom[], start: number, end: number, scene: Scene): Signs {
  const { page } = scene
  const [first, last] = [firstField(atoms[start] as Atom), lastField(atoms[end - 1] as Atom)]
  const [before, after] = [
    atoms[start - 1] && lastField(atoms[start - 1] as Atom),
    atoms[end] && firstField(atoms[end]),
  ]
  const node = page.around(first.node, last.order)
  const fills = page.fieldsIn(node) === page.fieldsFrom(first.order, last.order) && Boolean(before || after)
  const isInLine = (a: Field | undefined, b: Field | undefined): boolean => Boolean(a && b && sameLine(a.rect, b.rect))
  return {
    group: true,
    'own-element': fills,
    'own-fieldset': fills && page.nearest(node, isFieldset, page.fieldsIn(node)) >= 0,
    'own-line': isInLine(first, last) && !isInLine(before, first) && !isInLine(last, after),
    'under-caption': captionOf(atoms[start] as Atom) !== undefined,
  }
}
