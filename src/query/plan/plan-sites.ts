import { readInterval } from '../../language/values/read-interval.ts'
import type { Control } from '../../schema/control.ts'
import type { Site, UnifiedAttribute, UnifiedInterface } from '../../schema/unified-interface.ts'
import type { Operator } from '../../schema/vocabulary.ts'
import { optionKey } from '../option-key.ts'
import { type Condition, type QueryValues, withoutBlanks } from '../values.ts'
import type { Ask } from './ask.ts'
import { impliedOperator } from './ends.ts'
import { finishPlan, type Placed } from './finish-plan.ts'
import { place } from './place.ts'
import { accompanied, because, outcomeOf, type Placement } from './placement.ts'
import type { Plan, SitePlan } from './plan.ts'
import { type Links, linksBySite, type Route, routesOf } from './routes.ts'
import { isCheckbox, type Target, targetsOf } from './target.ts'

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
    operator: condition.operator ?? impliedOperator(attribute.operators) ?? usualMatchMode(attribute),
    unit: condition.unit || attribute.unit,
    type: attribute.type,
    concept: attribute.concept,
    spellingsOf: (value) => spellings.get(value) ?? [value],
    direct: false,
  }
}

/** The counts that a site takes as one total, such as adults and children. */
function placeTotal(target: Target, { ask, label }: Question, addends: Question[]): Placement {
  const total = addends.reduce((sum, addend) => sum + (readInterval(addend.ask.values[0] ?? '')?.low ?? Number.NaN), 0)
  if (!Number.isFinite(total)) return because('no-range')
  const placement = place(target, { ...ask, type: 'number', values: [String(total)] }, label)
  return accompanied(placement, because('count-summed', target.attribute.label ?? label))
}

function planSite(site: Site, position: number, questions: Question[]): Plan {
  const targets = targetsOf(site.schema, site.language)
  const routed = questions.map((question) => {
    const links = question.links.get(position)
    return { question, routes: links ? routesOf(links, targets) : [] }
  })
  const taken = new Set<Control>()

  function follow({ target, field, count }: Route, question: Question): Placement {
    if (count === 'total') {
      const addends = routed.filter(({ routes }) => routes.some((route) => route.target === target))
      return placeTotal(
        target,
        question,
        addends.map((addend) => addend.question),
      )
    }
    const placement = place(target, { ...question.ask, field: field ?? question.ask.field }, question.label)
    if (placement.settings.some(([control]) => taken.has(control) && !isCheckbox(control))) return because('box-taken')
    return count ? accompanied(placement, because('count-split', target.attribute.label ?? '')) : placement
  }

  function placeBest(question: Question, routes: Route[]): Placement {
    const rank = (placement: Placement) => BEST_FIRST.indexOf(outcomeOf(placement))
    const [best = because('no-field')] = routes
      .map((route) => follow(route, question))
      .sort((a, b) => rank(a) - rank(b))
    for (const [control] of best.settings) taken.add(control)
    return best
  }

  // Whoever has the fewest ways chooses first, so that a row with a field selector is not wasted.
  const placements = new Map(
    routed
      .toSorted((a, b) => a.routes.length - b.routes.length)
      .map(({ question, routes }) => [question, placeBest(question, routes)]),
  )
  const placed = questions.map((question): Placed => {
    const { key, label, ask } = question
    return { key, label, condition: ask, placement: placements.get(question) ?? because('no-field') }
  })
  return finishPlan(site.schema, placed)
}

/** A plan for each of the interface's sites, or for those at some positions. Every condition appears in every plan. */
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
  return positions.flatMap((position) => {
    const site = unified.sites[position]
    return site ? [{ site, plan: planSite(site, position, questions) }] : []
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
