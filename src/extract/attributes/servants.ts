import { gapX, gapY, sameLine } from '../geometry.ts'
import type { Scene } from '../layout/scene.ts'
import {
  areAdjacent,
  assign,
  firstField,
  type Group,
  hasDuty,
  isRange,
  joined,
  joinNeighbours,
  takesText,
  valueParts,
} from './group.ts'
import { operatorOf } from './modes.ts'
import { roleOf } from './role.ts'
import { valueTypeOf } from './value-type.ts'

const REACH = 3
const ROW_GAP = 60

const distance = (a: Group, b: Group): number => 3 * Math.max(0, gapY(a.box, b.box)) + Math.max(0, gapX(a.box, b.box))
const sharesLine = (a: Group, b: Group): boolean => sameLine(firstField(a).box, firstField(b).box)

function compares(mode: Group): boolean {
  return mode.offers.some((offer) => /^at-/.test(operatorOf(offer) ?? ''))
}

function canServe(servant: Group, master: Group, scene: Scene): boolean {
  if (master.serves || (hasDuty(master, servant.serves ?? 'value') && servant.shape !== 'toggle')) return false
  const type = valueTypeOf(master, scene)
  if (servant.serves === 'unit')
    return (
      type !== 'date' && master.shape !== 'set' && master.shape !== 'toggle' && (type !== 'enum' || isRange(master))
    )
  if (servant.serves === 'operator' && compares(servant)) return master.shape !== 'set' && master.shape !== 'toggle'
  return takesText(master) && type !== 'date'
}

/** The box that a match mode, a field selector or a unit belongs to. */
function masterOf(at: number, groups: Group[], boxes: Group[], scene: Scene): Group | undefined {
  const servant = groups[at] as Group
  const near = groups.slice(Math.max(0, at - REACH), at + REACH + 1).filter((other) => canServe(servant, other, scene))
  const [before, after] = [groups[at - 1], groups[at + 1]]
  const inRow = near
    .filter((other) => sharesLine(other, servant))
    .sort((a, b) => distance(a, servant) - distance(b, servant))
  if (servant.serves === 'unit' || (servant.serves === 'operator' && compares(servant))) {
    const beside = [after, before].filter((other) => other && near.includes(other) && areAdjacent(other, servant))
    return (
      beside.find((other) => inRow.includes(other as Group) && (other === before || !other?.label?.text)) ??
      beside.find((other) => other === before && !servant.label?.text)
    )
  }
  // With one box in the form, a mode can apply to no other.
  const [only] = boxes
  if (boxes.length === 1 && only && canServe(servant, only, scene))
    return gapY(only.box, servant.box) < 2 * ROW_GAP ? only : undefined
  if (inRow[0]) return inRow[0]
  if (
    servant.serves === 'field' &&
    after &&
    near.includes(after) &&
    !after.label?.text &&
    areAdjacent(servant, after, ROW_GAP)
  )
    return after
  const master = near.findLast((other) => firstField(other).order < firstField(servant).order)
  if (!master || !areAdjacent(master, servant, ROW_GAP) || (master !== before && !before?.serves)) return undefined
  // A mode under the last of several boxes serves them all, unless it repeats that box's label or the form goes on.
  const word = master.label?.phrase.tokens.find((token) => token.length > 2 || token >= '\u3400')
  const echoes =
    word !== undefined &&
    [servant.label?.phrase, ...servant.offers].some((offer) =>
      offer?.tokens.some((token) => token.startsWith(word.slice(0, 5))),
    )
  const closesRun = master === boxes.at(-1) && groups[groups.lastIndexOf(master, at) - 1]?.shape === 'box'
  const amidBoxes =
    master === before && !servant.label && groups.slice(at + 1, at + 1 + REACH).some(({ shape }) => shape === 'box')
  return echoes || amidBoxes || !closesRun ? master : undefined
}

function serve(master: Group, servant: Group): Group {
  const duty = servant.serves ?? 'value'
  const leads = firstField(servant).order < firstField(master).order
  // What a list says of itself, such as its first option, is no label beside its master's.
  if (servant.shape === 'list' && !/^(declared|left|above|column-heading)$/.test(servant.label?.source ?? ''))
    servant.label = undefined
  const adopts =
    servant.label?.text &&
    servant.shape !== 'toggle' &&
    !servant.label.phrase.is('filler') &&
    (!master.label || (leads && (!master.label.text || master.label.phrase.is('filler'))))
  if (!adopts) return { ...joined(master, assign(servant, duty), 'attribute-of'), wantsCaption: !master.label }
  if (master.label?.text) for (const part of valueParts(master)) part.label ??= master.label
  return { ...joined(master, { ...assign(servant, duty), label: undefined }, 'attribute-of'), label: servant.label }
}

/** Gives each box its match mode, field selector and unit. */
export function joinServants(groups: Group[], scene: Scene): Group[] {
  const boxes = groups.filter((group) => takesText(group) && valueTypeOf(group, scene) === 'text')
  const served = new Set<Group>()
  groups.forEach((servant, at) => {
    if (servant.serves !== 'operator' && servant.serves !== 'field' && servant.serves !== 'unit') return
    const master = masterOf(at, groups, boxes, scene)
    if (!master) return
    Object.assign(master, serve(master, servant))
    served.add(servant)
  })
  return groups.filter((group) => !served.has(group))
}

/** An AND/OR belongs to the row that it stands in or just before; a direction belongs to its sort key. */
export function joinConnectors(groups: Group[], scene: Scene): Group[] {
  const isTerm = (group: Group | undefined): group is Group => group?.shape === 'box' && !hasDuty(group, 'connector')
  return joinNeighbours(groups, (a, b, next) => {
    if (!(a.serves || b.serves) || !areAdjacent(a, b, ROW_GAP)) return undefined
    if (
      b.serves === 'direction' &&
      a.shape !== 'box' &&
      (roleOf(a, scene) === 'sort' || a.serves === 'field' || sharesLine(a, b))
    )
      return serve({ ...a, serves: undefined }, b)
    if (a.serves === 'direction' && roleOf(b, scene) === 'sort') return serve(b, a)
    if (a.serves === 'connector' && isTerm(b)) return serve(b, a)
    if (b.serves !== 'connector' || a.shape !== 'box') return undefined
    if (isTerm(next) && (sharesLine(b, next) || !sharesLine(a, b))) return undefined
    // After the only box, AND/OR says how its words combine.
    return serve(a, hasDuty(a, 'field') || isTerm(next) || hasDuty(a, 'connector') ? b : { ...b, serves: 'operator' })
  })
}
