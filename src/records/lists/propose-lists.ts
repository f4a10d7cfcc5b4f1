import { remembered } from '../hints.ts'
import { addTo, sum } from '../measures.ts'
import { mixed, type Outline, type Span, sumOver } from '../outline.ts'
import { overSiblings } from './over-siblings.ts'

/** Records that could be the page's results. */
export interface List {
  records: Span[]
  /** The element that holds them all. */
  holder: number

  spansSiblings: boolean
  /** It is all that lies where an earlier page had its records, whether or not it repeats. */
  isGuessed?: boolean
}

const MOST_LISTS = 80
/** A holder with less of the page's text is not looked into, which keeps the work linear. */
const SMALLEST_HOLDER = 0.003
const MOST_CLASSES = 4

/** Elements with text that repeat: at one path of tags, or with one class wherever they are. */
function repeats(outline: Outline): number[][] {
  const groups = new Map<number | string, number[]>()
  const classesOf = remembered((classes: string) => classes.match(/\S+/g)?.slice(0, MOST_CLASSES) ?? [])
  outline.nodes.forEach(({ tag, classes }, at) => {
    if (!tag || !outline.lengthOf(at)) return
    addTo(groups, outline.paths[at] as number, at)
    if (!classes) return
    for (const name of classesOf(classes)) {
      const last = groups.get(name)?.at(-1)
      if (last === undefined || outline.node(last).end <= at) addTo(groups, name, at)
    }
  })
  return [...groups.values()].filter((group) => group.length > 1)
}

/** Takes all the repeats up by as many steps as keep them apart. `joints` has the common ancestor of each and the next. */
function climbed(outline: Outline, members: number[], joints: number[]): number[] {
  for (let roots = members; ; ) {
    const parents = roots.map((at) => outline.node(at).parent)
    if (parents.some((parent, at) => parent === joints[at] || parent === joints[at - 1])) return roots
    roots = parents
  }
}

/** Finds something small that repeats, and climbs from it to the records' bounds, within each element that holds several. */
export function proposeLists(outline: Outline): List[] {
  const lists = new Map<number, List>()

  function propose(members: number[], joints: number[]): void {
    const holder = joints.reduce((a, b) => Math.min(a, b))
    if (outline.lengthOf(holder) < SMALLEST_HOLDER * outline.text.length) return
    const roots = climbed(outline, members, joints)
    const key = roots.reduce(mixed, roots.length)
    if (!lists.has(key))
      lists.set(key, { records: roots.map((at) => outline.spanOf(at)), holder, spansSiblings: false })
    for (let first = 0, last = 0; last < members.length; last++) {
      if (last < joints.length && joints[last] !== holder) continue
      if (last > first) propose(members.slice(first, last + 1), joints.slice(first, last))
      first = last + 1
    }
  }

  // An element's path and each of its classes often find the same repeats.
  const seen = new Set<number>()
  for (const members of repeats(outline)) {
    const key = members.reduce(mixed, members.length)
    if (seen.has(key)) continue
    seen.add(key)
    const joints = members.slice(1).map((next, at) => outline.commonAncestor(members[at] as number, next))
    propose(members, joints)
  }
  const widened = [...lists.values()].flatMap((list) =>
    overSiblings(outline, list.records).map((records) => ({ ...list, records, spansSiblings: true })),
  )
  for (const list of widened) {
    const key = list.records.reduce((hash, { start, end }) => mixed(mixed(hash, start), end), 0)
    if (!lists.has(key)) lists.set(key, list)
  }
  // The root makes many small records count for more than a few sections that hold as much.
  const bulkOf = ({ records }: List) => sum(records, (record) => Math.sqrt(sumOver(outline.characters, record)))
  return [...lists.values()]
    .map((list) => ({ list, bulk: bulkOf(list) }))
    .sort((a, b) => b.bulk - a.bulk)
    .slice(0, MOST_LISTS)
    .map(({ list }) => list)
}
