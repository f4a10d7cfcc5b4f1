import { InputError } from '../schema/input-error.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import type { Site, UnifiedInterface } from '../schema/unified-interface.ts'
import { askedIn, sentApart, strayIn } from './asked.ts'
import { planAssignments } from './input/plan-assignments.ts'
import type { Assignments } from './input/read-assignments.ts'
import { siteFor } from './input/site-for.ts'
import type { Plan, PlannedCondition, Preset, SitePlan } from './plan/plan.ts'
import { reasonText } from './plan/reasons.ts'
import { relativeDatesIn } from './relative-dates.ts'
import { type FormRequest, requestOf } from './request/request-of.ts'
import { learnedRequest } from './template/fill-template.ts'

export interface PlanReport extends Pick<Plan, 'replay' | 'missing'> {
  /** Why it needs a token or a browser. */
  reason?: string
  /** What was asked, then the presets: what the form sends unasked. */
  plan: (PlannedCondition & { explanation?: string; preset?: true })[]
}

export type PlannedRequest = FormRequest & PlanReport

export interface SiteRequest extends PlanReport {
  site: Pick<Site, 'url' | 'title' | 'form'>
  /** Null when the site has no address to send to. */
  request: FormRequest | null
}

const PRESET_WITHHELD = 'A box that was given no value starts with a text that was withheld'
const NEEDS_SCRIPTS = "A value that was asked for takes effect only through the page's scripts"
const RELATIVE_DATE = 'A choice stands for a date that was right on the day when the page was read'
const unlearned = (label: string) => `Its script's request is not known for “${label}” as it was given or left`

function reasonFor(form: Form, { replay, settings }: Plan): string | undefined {
  if (replay === 'url' || replay === 'post') return undefined
  if (relativeDatesIn(form, settings).length) return RELATIVE_DATE
  const asked = askedIn(form, settings)
  const stray = strayIn(asked, settings)
  if (stray) return sentApart(stray)
  const own = asked.forms.find(({ submission }) => submission.replay === replay)
  return own ? own.submission.reason : replay === 'token' ? PRESET_WITHHELD : NEEDS_SCRIPTS
}

/** The conditions with their reasons in words, and then the presets. */
export const explainPlan = (conditions: PlannedCondition[], presets: Preset[]): PlanReport['plan'] => [
  ...conditions.map(({ controls: _, ...condition }) => ({
    ...condition,
    explanation: condition.reasons.map((it) => reasonText(it, 'en')).join('. ') || undefined,
  })),
  ...presets.map((preset): PlanReport['plan'][number] => ({
    ...preset,
    asked: '',
    outcome: 'exact',
    reasons: [],
    preset: true,
    explanation: 'Not asked for: the form starts with it',
  })),
]

function requestFor({ site: { schema }, plan }: SitePlan): Omit<SiteRequest, 'site'> {
  const report = { missing: plan.missing, plan: explainPlan(plan.conditions, plan.presets) }
  const learned = learnedRequest(schema, plan)
  if (typeof learned === 'object')
    return { request: learned, replay: learned.method === 'GET' ? 'url' : 'post', ...report }
  const reason = learned ? unlearned(learned) : reasonFor(schema, plan)
  return { request: requestOf(schema, plan.settings), replay: plan.replay, reason, ...report }
}

function asSite(source: PageSchema | Site | Form, values: Assignments): Site {
  if ('forms' in source) return siteFor(source, values)
  return 'schema' in source ? source : { url: source.action ?? '', title: '', form: 0, schema: source }
}

/** The request that a browser would send for a form, or for a page's first that knows the labels. Nothing is sent. */
export function buildRequest(source: PageSchema | Site | Form, values: Assignments = {}): PlannedRequest {
  const [planned] = planAssignments(asSite(source, values), values)
  const { request, ...report } = requestFor(planned as SitePlan)
  if (request) return { ...request, ...report }
  const cause = planned?.site.schema.submission.template
    ? report.reason
    : 'A script runs this search, so it has no request'
  throw new InputError(`${cause}. "formlens search" runs it in a browser.`)
}

/** Each site's request, with what became of each condition there. Nothing is sent. */
export function buildRequests(unified: UnifiedInterface, values: Assignments = {}): SiteRequest[] {
  return planAssignments(unified, values).map((planned) => {
    const { url, title, form } = planned.site
    return { site: { url, title, form }, ...requestFor(planned) }
  })
}
