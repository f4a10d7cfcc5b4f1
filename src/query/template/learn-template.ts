import { isBox } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { RequestTemplate, TemplateParameter } from '../../schema/template.ts'
import type { Settings } from '../plan/plan.ts'
import { areSame, changedPlaces, explain, type TrialRequest, valuesAt } from './explain.ts'
import { fillTemplate } from './fill-template.ts'
import { keyOf, type Message, type RequestSlot, slotsOf } from './message.ts'
import { type Trial, type Variable, variablesOf } from './trials.ts'

export interface SeenRequest extends Message, Pick<RequestTemplate, 'answer'> {}

/** A copy of the page, which sends nothing. */
export interface Rehearsal {
  /** Sets these controls, searches, and gives the request that would have been sent. */
  search(settings: Settings): Promise<SeenRequest | undefined>
  /** Puts the page back as it starts. */
  reload(): Promise<void>
}

const MOST_VARIABLES = 24
const MOST_NEEDED = 5

const settingsOf = (trials: Trial[]): Settings => Object.fromEntries(trials.map(([{ id }, setting]) => [id, setting]))

const envelopeOf = ({ method, url, headers, answer }: SeenRequest) => [method, new URL(url).origin, headers, answer]

/** Changes one variable after another, and notes where each shows in the request. */
class Learner {
  private readonly parameters = new Map<string, TemplateParameter>()
  private readonly chosen = new Map<Variable, Trial>()
  private slots: RequestSlot[]

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly first: SeenRequest,
    /** The boxes that had to be filled before the page would search. */
    private readonly needed: Variable[],
  ) {
    this.slots = slotsOf(first)
    for (const { values, ...place } of this.slots)
      this.parameters.set(keyOf(place), { ...place, preset: values, sources: [] })
    for (const variable of needed) this.chosen.set(variable, variable.checks.plain)
  }

  private async see(trials: Trial[]): Promise<RequestSlot[] | undefined> {
    const seen = await this.rehearsal.search(settingsOf(trials))
    return seen && areSame(envelopeOf(seen), envelopeOf(this.first)) ? slotsOf(seen) : undefined
  }

  private others(variable: Variable): Trial[] {
    return [...this.chosen].flatMap(([other, trial]) => (other === variable ? [] : [trial]))
  }

  async learn(variable: Variable): Promise<boolean> {
    const sightings: TrialRequest[] = []
    for (const trial of variable.trials) {
      const slots = await this.see([...this.others(variable), trial])
      if (!slots) break
      sightings.push({ trial, slots })
    }
    const last = sightings[variable.trials.length - 1]
    const explained = last && explain(this.slots, sightings, this.parameters)
    if (!last || !explained) return false
    for (const parameter of explained)
      this.parameters.set(keyOf(parameter), this.needed.includes(variable) ? { ...parameter, preset: null } : parameter)
    this.chosen.set(variable, last.trial)
    this.slots = last.slots
    return true
  }

  /** A page that wants some box filled may do without this one. */
  async tryWithout(variable: Variable): Promise<void> {
    const [[control]] = variable.trials
    const slots = await this.see([...this.others(variable), [control, { text: '' }]])
    const changed = changedPlaces(this.slots, slots ? [slots] : []).map((place) => this.parameters.get(keyOf(place)))
    const isOwn = (parameter?: TemplateParameter) =>
      parameter?.sources.length === 1 && parameter.sources[0]?.control === control.id
    if (slots && changed.every(isOwn))
      for (const parameter of changed as TemplateParameter[]) parameter.preset = valuesAt(slots, parameter)
  }

  template(): RequestTemplate {
    const { method, url, headers, answer } = this.first
    const { origin, pathname } = new URL(url)
    const all = [...this.parameters.values()]
    const steps = pathname.split('/')
    for (const { name } of all.filter((one) => one.in === 'path' && one.sources.length))
      steps[Number(name)] = `{${name}}`
    const parameters = all.filter((one) => one.in !== 'path' || one.sources.length)
    return { method, url: origin + steps.join('/'), headers, answer, parameters }
  }

  private async foretells(template: RequestTemplate, variables: Variable[], values: keyof Variable['checks']) {
    const trials = [...this.needed, ...variables].map(({ checks }) => checks[values])
    const [ours, seen] = [fillTemplate(template, settingsOf(trials)), await this.see(trials)]
    return typeof ours !== 'string' && !!seen && changedPlaces(seen, [slotsOf(ours)]).length === 0
  }

  /** Tries other values on a fresh page: for half the variables, for the rest, and for all. */
  async checked(template: RequestTemplate): Promise<RequestTemplate | undefined> {
    const all = [...this.chosen.keys()].filter((variable) => !this.needed.includes(variable))
    for (const half of all.length > 1 ? [0, 1] : [0]) {
      await this.rehearsal.reload()
      if (
        !(await this.foretells(
          template,
          all.filter((_, at) => at % 2 === half),
          'plain',
        ))
      )
        return undefined
    }
    if (await this.foretells(template, all, 'awkward')) return template
    return (await this.foretells(template, all, 'plain')) ? { ...template, plain: true } : undefined
  }
}

/** The first request that the page sends, with as few boxes filled as it takes. A withheld text is always replaced. */
async function begin(
  rehearsal: Rehearsal,
  variables: Variable[],
): Promise<{ first?: SeenRequest; needed: Variable[] }> {
  const boxes = variables.filter(({ trials: [[{ type }]] }) => isBox(type))
  const needed = boxes.filter(({ trials: [[{ token, required }]] }) => token || required)
  for (;;) {
    const first = await rehearsal.search(settingsOf(needed.map(({ checks }) => checks.plain)))
    const next = boxes.find((box) => !needed.includes(box))
    if (first || !next || needed.length >= MOST_NEEDED) return { first, needed }
    needed.push(next)
  }
}

/** How a script turns a form into one request. It leaves out each control whose part in that could not be told. */
export async function learnTemplate(form: Form, rehearsal: Rehearsal): Promise<RequestTemplate | undefined> {
  const variables = variablesOf(form).slice(0, MOST_VARIABLES)
  const { first, needed } = await begin(rehearsal, variables)
  if (!first) return undefined
  const learner = new Learner(rehearsal, first, needed)
  for (const variable of needed) if (!(await learner.learn(variable))) return undefined
  for (const variable of variables.filter((one) => !needed.includes(one)))
    if (!(await learner.learn(variable))) await rehearsal.reload()
  for (const variable of needed.filter(({ trials: [[{ token, required }]] }) => !token && !required))
    await learner.tryWithout(variable)

  const template = learner.template()
  return template.parameters.some(({ sources }) => sources.length) ? learner.checked(template) : undefined
}
