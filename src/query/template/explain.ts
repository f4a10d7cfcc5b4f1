import { isBox } from '../../schema/control-types.ts'
import type { TemplateParameter, ValueSource } from '../../schema/template.ts'
import { spellingsOf } from './fill-template.ts'
import { keyOf, type RequestSlot } from './message.ts'
import type { Trial } from './trials.ts'

/** A trial, with the request that it caused. */
export interface TrialRequest {
  trial: Trial
  slots: RequestSlot[]
}

export const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

export const valuesAt = (slots: RequestSlot[], place: Pick<RequestSlot, 'in' | 'name'>): unknown[] =>
  slots.find((slot) => keyOf(slot) === keyOf(place))?.values ?? []

/** The places where any of these requests differs from the first. */
export function changedPlaces(first: RequestSlot[], others: RequestSlot[][]): RequestSlot[] {
  const places = new Map([...first, ...others.flat()].map((slot) => [keyOf(slot), slot]))
  return [...places.values()].filter((place) =>
    others.some((other) => !areSame(valuesAt(first, place), valuesAt(other, place))),
  )
}

/** What a control adds to a parameter that others have set already: tag=a&tag=b, or tags=a,b. */
function addedTo(before: unknown[], after: unknown[]): { values: unknown[]; separator?: string } | undefined {
  if (areSame(before, after.slice(0, before.length))) return { values: after.slice(before.length) }
  const [[start], [whole]] = [before, after]
  if (typeof start !== 'string' || typeof whole !== 'string' || !whole.startsWith(start)) return undefined
  const [, separator = '', rest] = /^([ ,;|]?)(.*)/s.exec(whole.slice(start.length)) ?? []
  return { values: [rest], separator }
}

function copyIn([value, other]: unknown[], [{ id }, setting]: Trial, sends: 'text' | 'value'): ValueSource | undefined {
  const spelling = spellingsOf(setting)[sends]
  if (!spelling || other !== undefined || (typeof value !== 'string' && typeof value !== 'number')) return undefined
  const [before = '', after, more] = `${value}`.split(spelling)
  if (after === undefined || more !== undefined) return undefined
  return { control: id, sends, before, after, ...(typeof value === 'number' && { number: true }) }
}

/** The one way in which each trial's text or value shows in what it sent, if there is one. */
const copyInAll = (sent: unknown[][], trials: Trial[]): ValueSource | undefined =>
  (['value', 'text'] as const)
    .map((sends) => trials.map((trial, at) => copyIn(sent[at] ?? [], trial, sends)))
    .find(([first, ...rest]) => first && rest.every((other) => areSame(first, other)))?.[0]

const tableOf = (sent: unknown[][], trials: Trial[]): ValueSource[] =>
  trials.map(([{ id }, setting], at) => ({
    control: id,
    ...('options' in setting && { option: spellingsOf(setting).text }),
    values: sent[at] ?? [],
  }))

/**
 * The parameters that one variable sets, each with the sources that it had already. `before` is the request without
 * it. Undefined if it changes nothing, takes the place of another's value, or is a text that is not sent as typed.
 */
export function explain(
  before: RequestSlot[],
  sightings: TrialRequest[],
  known: Map<string, TemplateParameter>,
): TemplateParameter[] | undefined {
  const trials = sightings.map(({ trial }) => trial)
  const requests = sightings.map(({ slots }) => slots)
  const changes = []
  for (const { values: _, ...place } of changedPlaces(before, requests)) {
    const earlier = known.get(keyOf(place))
    const [start, all] = [valuesAt(before, place), requests.map((slots) => valuesAt(slots, place))]
    const added = all.map((values) => (earlier?.sources.length ? addedTo(start, values) : { values }))
    if (!added.every((one) => one !== undefined)) return undefined
    const sent = added.map(({ values }) => values)
    const { separator } = added.find((one) => one.separator !== undefined) ?? {}
    const parameter = {
      preset: start,
      sources: [],
      ...earlier,
      ...place,
      ...(separator !== undefined && { separator }),
    }
    changes.push({ parameter, sent, copy: copyInAll(sent, trials) })
  }
  const isTyped = trials.some(([{ type }]) => isBox(type))
  if (isTyped ? !changes.some(({ copy }) => copy) : changes.length === 0) return undefined
  // An option that was not tried is known only if all that a choice sends follows from it.
  const follows = isTyped || (trials.length > 1 && changes.every(({ copy }) => copy))
  return changes.map(({ parameter, sent, copy }) => ({
    ...parameter,
    sources: [...parameter.sources, ...(follows && copy ? [copy] : tableOf(sent, trials))],
  }))
}
