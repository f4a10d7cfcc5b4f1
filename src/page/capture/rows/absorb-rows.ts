import { Phrase } from '../../../language/cues/phrase.ts'
import { isButton, isChoice } from '../../../schema/control-types.ts'
import { all, attributeOf, closest, contains, countOf, first, matches, rectOf, tagOf, textOf, tidy } from '../dom.ts'
import { absorb, type Found, isField, newFound } from '../find-controls.ts'
import type { FlatTree } from '../flat-tree.ts'
import { captionIn, namesIn } from '../names.ts'
import { type ControlCounter, controlCounter, type WidgetContext } from '../widgets/context.ts'
import { holdsRecords, type ListSurroundings, labelOf, mayStandAlone, type TickedRow } from './record-signs.ts'
import { isHeadRow, isUnderHeadings, ROW } from './table-rows.ts'

const DEEPEST_TICK = 12
const TALLEST_ROW = 700
const MOST_TICKS_IN_A_ROW = 3
const NEIGHBOURS = 4
const OVER_FILTERS = 'thead>:has(+* :is(select,input:not([type=checkbox],[type=hidden])))'

/** A list of rows, with the positions among the page's controls of its first and last tick. */
interface List {
  rows: TickedRow[]
  outline: string
  from: number
  to: number
}

/** The table row of a tick, else the largest element that holds no other. A radio or a switch picks only table rows. */
function rowOf({ element, type }: Found, ticksIn: ControlCounter, tree: FlatTree): Element | undefined {
  const row = closest(element, ROW)
  if (type !== 'checkbox')
    return row && (isUnderHeadings(row) || countOf(row, ':scope>td') > 2) && countOf(row, '[type=radio]') < 2
      ? row
      : undefined
  if (row && countOf(row, '[type=checkbox]') <= MOST_TICKS_IN_A_ROW && countOf(row, ':scope>*') > 1) return row
  let inner = element
  for (let steps = 0, outer = tree.parentOf(inner); outer && steps < DEEPEST_TICK; steps++) {
    if (ticksIn(outer) > 1 || /^(body|main)$/.test(tagOf(outer)) || rectOf(outer).height > TALLEST_ROW) break
    inner = outer
    outer = tree.parentOf(inner)
  }
  return inner
}

/** The ticks of one list have one name, but for its numbers, and stand in the same markup. */
function outlineOf({ element, name, type, labels }: Found, tree: FlatTree): string {
  let outline = `${type} ${name?.replace(/\[.*|[\da-f-]*\d[\da-f-]*/g, '')} ${labels.length}`
  const said = attributeOf(element, 'aria-label')
  if (said && new Phrase(said).is('any')) outline += ' all'
  for (let at = tree.parentOf(element), steps = 0; at && steps < DEEPEST_TICK; at = tree.parentOf(at), steps++)
    outline += ` ${tagOf(at)}`
  return outline
}

function listsOf(context: WidgetContext): List[] {
  const { controls, tree } = context
  const ticksIn = controlCounter(context, ({ type, rect }) => type === 'checkbox' && rect)
  const lists: List[] = []
  controls.forEach((tick, at) => {
    const element = tick.rect && isChoice(tick.type) ? rowOf(tick, ticksIn, tree) : undefined
    const last = lists.at(-1)
    if (!element || element === last?.rows.at(-1)?.element) return
    const outline = matches(element, ROW) && isHeadRow(element) ? '' : outlineOf(tick, tree)
    if (outline && outline === last?.outline) {
      last.rows.push({ tick, element })
      last.to = at
    } else lists.push({ rows: [{ tick, element }], outline, from: at, to: at })
  })
  return lists
}

const wordsOf = ({ element, labels, type }: Found): Phrase =>
  new Phrase(
    attributeOf(element, 'aria-label') ??
      (isButton(type) ? captionIn(element) || tidy(attributeOf(element, 'value')) : namesIn(labels)),
  )

/** The tick that selects every row, among the column headings or on its own. */
function isHeadTick(list: List | undefined): boolean {
  if (list?.rows.length !== 1) return false
  const [{ tick, element }] = list.rows as [TickedRow]
  const words = wordsOf(tick)
  return list.outline === '' || (words.key ? words : new Phrase(tidy(textOf(element)))).has('any')
}

function settingOf({ rows, from, to }: List, hasHeadTick: boolean, { controls }: WidgetContext): ListSurroundings {
  const [{ tick }, { element }] = [rows[0] as TickedRow, rows.at(-1) as TickedRow]
  const end = to + all(element, 'input,select,button').length
  const near = controls.slice(Math.max(0, from - NEIGHBOURS), from).concat(controls.slice(to + 1, end + NEIGHBOURS))
  const captions = near.filter(({ type }) => isButton(type)).map(wordsOf)
  let next = end
  while (tick.owner && controls[next]?.owner === tick.owner && !isButton(controls[next]?.type ?? '')) next++
  const button = tick.owner && controls[next]?.owner === tick.owner ? controls[next] : undefined
  return {
    hasHeadTick,
    hasBulkButton: captions.some((words) => words.has('bulk') && (words.has('act') || words.has('command'))),
    precedesSearch: button !== undefined && wordsOf(button).has('search'),
  }
}

/** Marks the controls in these rows, and returns the rows as parts that the walk passes over. */
function absorbAll(rows: TickedRow[], { byElement }: WidgetContext): Found[] {
  return rows.map(({ tick, element }) => {
    for (const inner of [tick.element, ...all(element, '*')]) {
      const control = byElement.get(inner)
      if (control) absorb(control).inRow = true
    }
    return absorb(newFound(element, tick.scope, 'row'))
  })
}

/** A tick takes its row with it, but not a toolbar that it heads, the headings over filters, or a card with a whole form. */
function extentOf({ tick, element }: TickedRow, heads: boolean, { byElement }: WidgetContext): TickedRow {
  if (matches(element, ROW) && !heads) return { tick, element }
  const others = all(element, 'input,select,button')
    .flatMap((inner) => byElement.get(inner) ?? [])
    .filter((other) => other !== tick)
  const fields = others.filter((other) => other.rect && isField(other) && !isChoice(other.type)).length
  const servesMore = matches(element, ROW)
    ? matches(element, OVER_FILTERS)
    : others.length > 0 || first(element, 'a+a,li+li') !== null
  const shared = heads ? fields > 0 || servesMore : fields > 1
  return {
    tick,
    element: shared ? (tick.labels.find((label) => contains(label, tick.element)) ?? tick.element) : element,
  }
}

/** Takes the rows of result lists out of the page's forms: their ticks, their other controls and their texts. */
export function absorbRows(context: WidgetContext): Found[] {
  const lists = listsOf(context)
  const taken = new Set<List>()
  lists.forEach((list, at) => {
    if (!list.outline || taken.has(list)) return
    const [head, foot] = [lists[at - 1], lists[at + 1]]
    const setting = settingOf(
      list,
      head !== undefined && isHeadTick(head) && !labelOf((head.rows[0] as TickedRow).tick),
      context,
    )
    if (list.rows.length === 1 && (isHeadTick(list) || !mayStandAlone(list.rows[0] as TickedRow, setting))) return
    if (!holdsRecords(list.rows, setting, context.tree)) return
    taken.add(list)
    for (const end of [head, foot]) if (end && isHeadTick(end)) taken.add(end)
  })
  // Over an empty table the head tick is all that is left.
  lists.forEach((list, at) => {
    const next = lists[at + 1]?.rows[0]
    const { tick, element } = list.rows[0] as TickedRow
    const headsOptions = next && closest(next.element, 'table') === closest(element, 'table') && lists[at + 1]?.outline
    if (!list.outline && !headsOptions && !labelOf(tick) && countOf(element, ':scope>*') > 2) taken.add(list)
  })
  return absorbAll(
    [...taken].flatMap((list) => list.rows.map((row) => extentOf(row, isHeadTick(list), context))),
    context,
  )
}
