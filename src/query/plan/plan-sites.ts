import type { Control } from '../../schema/control.ts'
import type { Site, UnifiedAttribute, UnifiedInterface } from '../../schema/unified-interface.ts'
import type { Operator } from '../../schema/vocabulary.ts'
import { optionKey } from '../option-key.ts'
import { type Condition, type QueryValues, withoutBlanks } from '../values.ts'
import type { Ask } from './ask.ts'
import { type Conflict, conflictAmong, countOf } from './conflicts.ts'
import { impliedOperator } from './ends.ts'
import { finishPlan, type PlacedCondition } from './finish-plan.ts'
import { place } from './place.ts'
import { accompanied, allOrNone, because, outcomeOf, type Placement } from './placement.ts'
import type { Plan, SitePlan } from './plan.ts'
import type { ReasonCode } from './reasons.ts'
import { type FieldMapping, type Links, linksBySite, routesOf } from './routes.ts'
import { isCheckbox, type ResolvedAttribute, targetsOf } from './target.ts'

interface Question {
  key: string
  label: string
  ask: Ask
  links: Map<number, Links>
}

const BEST_FIRST = ['exact', 'approximated', 'dropped']

/** One question must not mean all words on one site and any word on the next, whatever each starts with. */
function usualMatchMode({ type, operators }: UnifiedAttribute): Operator | undefined {
  return type === 'text' ? (['contains', 'all-words'] as const).find((mode) => operators.includes(mode)) : undefined
}

function askOf(attribute: UnifiedAttribute, condition: Condition): Ask {
  const { values = [] } = condition
  const spellings = new Map(
    values.map((value) => {
      const key = optionKey(value)
      const known = attribute.values?.find((it) => [it.text, ...it.spellings].some((text) => optionKey(text) === key))
      return [value, [value, ...(known?.spellings ?? [])]]
    }),
  )
  return {
    ...condition,
    values,
    notation: condition.notation ?? 'plain',
    operator: condition.operator ?? impliedOperator(attribute.operators) ?? usualMatchMode(attribute),
    unit: condition.unit || attribute.unit,
    type: attribute.type,
    concept: attribute.concept,
    spellingsOf: (value) => spellings.get(value) ?? [value],
    direct: false,
  }
}

const sumOf = (questions: Question[]): number => questions.reduce((sum, { ask }) => sum + countOf(ask), 0)

function placeCount(target: ResolvedAttribute, { ask, label }: Question, count: number, code: ReasonCode): Placement {
  if (!(count >= 0)) return because('no-range')
  const placement = place(target, { ...ask, type: 'number', values: [String(count)] }, label)
  return accompanied(placement, because(code, target.attribute.label ?? label))
}

function planSite(site: Site, position: number, questions: Question[]): Plan {
  const targets = targetsOf(site.schema, site.language)
  const routed = questions.map((question) => {
    const links = question.links.get(position)
    return { question, routes: links ? routesOf(links, targets) : [] }
  })
  const taken = new Set<Control>()
  const askersOf = (target: ResolvedAttribute, count?: FieldMapping['count']): Question[] =>
    routed
      .filter(({ routes }) => routes.some((route) => route.target === target && route.count === count))
      .map(({ question }) => question)

  /** Adults and children into one count. A total that was asked as well already holds them. */
  function placeAddend(target: ResolvedAttribute, question: Question): Placement {
    const totals = askersOf(target)
    const addends = askersOf(target, 'total')
    // A picker with a counter for each can be told the parts.
    const parts = addends.map(({ ask, label }) => `${countOf(ask)} ${label}`).join(', ')
    const ask = { ...question.ask, spellingsOf: (sum: string) => (totals.length ? [sum] : [sum, parts]) }
    return placeCount(target, { ...question, ask }, sumOf(totals.length ? totals : addends), 'count-summed')
  }

  /** A total into a site's counts: the first that nobody asked for takes what the others leave. */
  function placeTotal(question: Question, addends: ResolvedAttribute[]): Placement {
    const asked = addends.flatMap((target) => askersOf(target).map((addend) => ({ target, addend })))
    const rest = countOf(question.ask) - sumOf(asked.map(({ addend }) => addend))
    if (asked.length && rest === 0) {
      const parts = asked.map(({ target, addend }) => place(target, addend.ask, addend.label))
      return { ...allOrNone(parts), sent: [parts.flatMap(({ sent }) => sent).join(' + ')] }
    }
    const free = addends.find((target) => !askersOf(target).length)
    return free ? placeCount(free, question, rest, asked.length ? 'count-rest' : 'count-split') : because('box-taken')
  }

  function follow({ target, field, count }: FieldMapping, question: Question, routes: FieldMapping[]): Placement {
    if (count === 'total') return placeAddend(target, question)
    if (count === 'addend')
      return placeTotal(
        question,
        routes.flatMap((route) => (route.count === 'addend' ? route.target : [])),
      )
    const placement = place(target, { ...question.ask, field: field ?? question.ask.field }, question.label)
    const isTaken = placement.settings.some(([control]) => taken.has(control) && !isCheckbox(control))
    return isTaken ? because('box-taken') : placement
  }

  function placeBest(question: Question, routes: FieldMapping[]): Placement {
    const rank = (placement: Placement) => BEST_FIRST.indexOf(outcomeOf(placement))
    const [best = because('no-field')] = routes
      .map((route) => follow(route, question, routes))
      .sort((a, b) => rank(a) - rank(b))
    // Counts share their controls by agreement.
    if (!routes.some(({ count }) => count)) for (const [control] of best.settings) taken.add(control)
    return best
  }

  // Whoever has the fewest ways chooses first, so that a row with a field selector is not wasted.
  const placements = new Map(
    routed
      .toSorted((a, b) => a.routes.length - b.routes.length)
      .map(({ question, routes }) => [question, placeBest(question, routes)]),
  )
  const placed = questions.map((question): PlacedCondition => {
    const { key, label, ask } = question
    return { key, label, condition: ask, placement: placements.get(question) ?? because('no-field') }
  })
  return finishPlan(site.schema, placed)
}

export function conflictIn({ attributes }: UnifiedInterface, values: QueryValues): Conflict | undefined {
  const asked = attributes.filter(({ key }) => Object.hasOwn(values, key))
  return conflictAmong(asked.map(({ key, label, concept }) => ({ key, label, concept, condition: values[key] ?? {} })))
}

/**
 * A plan for each of the interface's sites, or for those at some positions. Every condition appears in every plan, and
 * all are dropped if they contradict each other.
 */
export function planSites(
  unified: UnifiedInterface,
  values: QueryValues,
  positions = [...unified.sites.keys()],
): SitePlan[] {
  const attributes = new Map(unified.attributes.map((attribute) => [attribute.key, attribute]))
  const questions = Object.entries(values).flatMap(([key, given]): Question[] => {
    const [attribute, condition] = [attributes.get(key), withoutBlanks(given)]
    if (!condition) return []
    const known = attribute ?? { ...UNKNOWN, key, label: key }
    return [{ key, label: known.label, ask: askOf(known, condition), links: linksBySite(known) }]
  })
  const conflict = conflictIn(unified, values)
  const refused =
    conflict &&
    questions.map(({ key, label, ask }) => ({
      key,
      label,
      condition: ask,
      placement: because(conflict.code, conflict.detail, conflict.other),
    }))
  return positions.flatMap((position) => {
    const site = unified.sites[position]
    return site
      ? [{ site, plan: refused ? finishPlan(site.schema, refused) : planSite(site, position, questions) }]
      : []
  })
}

/** Stands for a key that the interface does not have, so that its condition shows as dropped. */
const UNKNOWN: Omit<UnifiedAttribute, 'key' | 'label'> = {
  concept: null,
  role: 'condition',
  type: 'text',
  operators: [],
  coverage: 0,
  members: [],
  parts: [],
}
