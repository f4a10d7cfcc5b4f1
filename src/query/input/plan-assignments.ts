import { usesDecimalComma } from '../../language/values/numbers.ts'
import { InputError } from '../../schema/input-error.ts'
import type { Site, UnifiedInterface } from '../../schema/unified-interface.ts'
import { choicesOf } from '../plan/choices.ts'
import { conflictAmong } from '../plan/conflicts.ts'
import { impliedOperator } from '../plan/ends.ts'
import { finishPlan, type PlacedCondition } from '../plan/finish-plan.ts'
import { place } from '../plan/place.ts'
import { isPlaced } from '../plan/placement.ts'
import type { Plan, SitePlan } from '../plan/plan.ts'
import { planSites } from '../plan/plan-sites.ts'
import { notationOf } from '../plan/read-number.ts'
import { type PlanReason, reasonText } from '../plan/reasons.ts'
import type { Source } from '../site-of.ts'
import { describeCondition, type QueryValues, withoutBlanks } from '../values.ts'
import { type Askable, askablesOf } from './askables.ts'
import { listing } from './listing.ts'
import { type Assignments, readAssignments } from './read-assignments.ts'

const FORMS_OF_VALUES: Partial<Record<Askable['type'], string>> = {
  boolean: 'Write true or false.',
  date: 'Write a date as 2027-03-09.',
  time: 'Write a time as 14:30.',
}

function refusal({ label, type, options, target }: Askable, asked: string, reasons: PlanReason[]): InputError {
  const valid = target ? choicesOf(target.parts).map(({ text }) => text) : options
  const help = type === 'boolean' || !valid.length ? FORMS_OF_VALUES[type] : `Options: ${listing(valid)}.`
  const why = reasons.map((reason) => `${reasonText(reason, 'en')}.`)
  return new InputError([`"${label}" cannot be set to "${asked}".`, ...why, help].filter(Boolean).join(' '))
}

/** On one form, a value that cannot be sent is a mistake to correct, not a condition to drop. */
function planForm(site: Site, askables: Askable[], values: QueryValues): Plan {
  const owners = new Map<string, string>()
  const placed = askables.flatMap((askable): PlacedCondition[] => {
    const { id, label, type, concept, target } = askable
    const condition = withoutBlanks(values[id] ?? {})
    if (!condition || !target) return []
    const operator = condition.operator ?? impliedOperator(askable.operators)
    const ask = {
      values: [],
      ...condition,
      notation: condition.notation ?? notationOf(target),
      operator,
      type,
      concept,
      spellingsOf: (value: string) => [value],
      direct: true,
    }
    const placement = place(target, ask, label)
    const losesValue = placement.reasons.some(({ code }) => code === 'no-option' || code === 'one-value-only')
    if (!isPlaced(placement) || losesValue) throw refusal(askable, describeCondition(condition), placement.reasons)
    for (const [control] of placement.settings) {
      const owner = owners.get(control.id)
      if (owner && control.type !== 'checkbox') throw new InputError(`"${owner}" and "${label}" set the same control.`)
      owners.set(control.id, label)
    }
    return [{ key: id, label: condition.field ?? label, condition: ask, placement }]
  })
  return finishPlan(site.schema, placed)
}

/** One question means one number, so a language decides only if all that are declared mark decimals alike. */
function sharedNotation(sites: Site[]): string {
  const languages = sites.flatMap(({ language }) => language || [])
  return new Set(languages.map(usesDecimalComma)).size === 1 ? (languages[0] ?? '') : ''
}

/** Over many sites, only a value that none of them knows is a mistake. */
function planUnified(unified: UnifiedInterface, askables: Askable[], values: QueryValues): SitePlan[] {
  const notation = sharedNotation(unified.sites)
  const plans = planSites(
    unified,
    Object.fromEntries(Object.entries(values).map(([key, condition]) => [key, { notation, ...condition }])),
  )
  for (const askable of askables.filter(({ id }) => Object.hasOwn(values, id))) {
    const outcomes = plans.flatMap(({ plan }) => plan.conditions.filter(({ key }) => key === askable.id))
    const asked = outcomes.filter(({ reasons }) => reasons[0]?.code !== 'no-field')
    const isMistake = (reason: PlanReason) =>
      ['no-option', 'unreadable', 'empty-range', 'ambiguous-number', 'mixed-units'].includes(reason.code) &&
      !(reason.code === 'no-option' && (askable.type !== 'enum' || askable.options.includes(reason.detail ?? ''))) &&
      asked.every(({ reasons }) => reasons.some(({ code, detail }) => code === reason.code && detail === reason.detail))
    const [first] = asked
    const mistake = first?.reasons.find(isMistake)
    if (first && mistake) throw refusal(askable, first.asked, [mistake])
  }
  return plans
}

/** The plan of each site for values given by label. */
export function planAssignments(source: Source, assignments: Assignments): SitePlan[] {
  const askables = askablesOf(source)
  const values = readAssignments(askables, assignments)
  const conflict = conflictAmong(
    askables.flatMap(({ id, label, concept }) =>
      Object.hasOwn(values, id) ? { key: id, label, concept, condition: values[id] ?? {} } : [],
    ),
  )
  if (conflict) throw new InputError(`${reasonText(conflict, 'en')}.`)
  if ('sites' in source) return planUnified(source, askables, values)
  return [{ site: source, plan: planForm(source, askables, values) }]
}
