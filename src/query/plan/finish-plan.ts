import type { Form } from '../../schema/page-schema.ts'
import { canEncode } from '../request/encode.ts'
import { pairsOf } from '../request/pairs.ts'
import { isUnsafe } from '../unsafe.ts'
import { type Condition, describeCondition } from '../values.ts'
import { because, joined, outcomeOf, type Placement } from './placement.ts'
import type { Plan, PlannedCondition, Settings } from './plan.ts'
import { lacksValue, presetsOf } from './presets.ts'
import { targetsOf } from './target.ts'

export interface Placed {
  key: string
  label: string
  condition: Condition
  placement: Placement
}

function describe({ key, label, condition, placement }: Placed, encoding: string): PlannedCondition {
  const isLossy = placement.settings.some(([, setting]) => 'text' in setting && !canEncode(setting.text, encoding))
  const judged = isLossy ? joined(placement, because('unencodable', encoding)) : placement
  const outcome = outcomeOf(judged)
  const reasons = [...new Map(judged.reasons.map((reason) => [`${reason.code} ${reason.detail}`, reason])).values()]
  const sent = outcome === 'dropped' ? undefined : judged.sent.join(' · ')
  return { key, label, asked: describeCondition(condition), outcome, sent, reasons }
}

/** A setting that no entry carries, or that a script copies into a hidden field, only works in the page. */
function needsPage({ attributes, submission }: Form, settings: Settings): boolean {
  const sentIds = new Set(submission.entries.flatMap((entry) => ('control' in entry ? entry.control : [])))
  const carriedIds = new Set(
    attributes.flatMap(({ members, controls }) => (members.some(({ duty }) => duty === 'carrier') ? controls : [])),
  )
  return Object.entries(settings).some(
    ([id, setting]) => 'awaited' in setting || !sentIds.has(id) || carriedIds.has(id),
  )
}

/** A box that is left alone may need the text that was withheld from it. */
function replayOf(form: Form, settings: Settings): Plan['replay'] {
  const { replay } = form.submission
  if (replay === 'browser' || needsPage(form, settings)) return 'browser'
  return pairsOf(form, settings).some(({ value }) => value === null) ? 'token' : replay
}

export function finishPlan(form: Form, placed: Placed[]): Plan {
  const settings: Settings = Object.fromEntries(
    placed.flatMap(({ placement }) => placement.settings.map(([control, setting]) => [control.id, setting])),
  )
  const missing = targetsOf(form)
    .filter((target) => lacksValue(target, settings))
    .map(({ attribute }) => attribute.label ?? attribute.concept ?? '?')
  return {
    conditions: placed.map((one) => describe(one, form.submission.encoding)),
    presets: presetsOf(form, settings),
    settings,
    replay: isUnsafe(form) ? 'browser' : replayOf(form, settings),
    missing,
  }
}
