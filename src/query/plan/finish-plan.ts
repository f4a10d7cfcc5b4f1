import type { Form } from '../../schema/page-schema.ts'
import { askedIn, linkIn, type UsedParts } from '../asked.ts'
import { relativeDatesIn } from '../relative-dates.ts'
import { canEncode } from '../request/encode.ts'
import { pairsOf } from '../request/pairs.ts'
import { jointRequest } from '../request/request-of.ts'
import { isUnsafe } from '../unsafe.ts'
import { describeCondition } from '../values.ts'
import type { Ask } from './ask.ts'
import { because, joined, outcomeOf, type Placement } from './placement.ts'
import type { Plan, PlannedCondition, Settings } from './plan.ts'
import { lacksValue, presetsOf } from './presets.ts'
import { targetsOf } from './target.ts'

export interface PlacedCondition {
  key: string
  label: string
  condition: Ask
  placement: Placement
}

function describe({ key, label, condition, placement }: PlacedCondition, encoding: string): PlannedCondition {
  const isLossy = placement.settings.some(([, setting]) => 'text' in setting && !canEncode(setting.text, encoding))
  const judged = isLossy ? joined(placement, because('unencodable', encoding)) : placement
  const outcome = outcomeOf(judged)
  const reasons = [...new Map(judged.reasons.map((reason) => [`${reason.code} ${reason.detail}`, reason])).values()]
  const sent = outcome === 'dropped' ? undefined : judged.sent.join(' · ')
  const controls = placement.settings.map(([{ id }]) => id)
  return { key, label, asked: describeCondition(condition), outcome, sent, controls, reasons }
}

/** A setting that no entry carries, or that a script copies into a hidden field, only works in the page. */
function needsPage({ attributes, controls, submission }: Form, settings: Settings): boolean {
  const sentIds = new Set(submission.entries.flatMap((entry) => ('control' in entry ? entry.control : [])))
  const named = new Set(controls.flatMap(({ id, name }) => (name ? id : [])))
  const carriedIds = new Set(
    attributes.flatMap(({ members, controls }) =>
      members.some(({ duty, control }) => duty === 'carrier' && named.has(control)) ? controls : [],
    ),
  )
  return controls.some((control) => {
    const { id } = control
    const setting = settings[id]
    if (!setting || linkIn(control, setting)) return false
    return 'awaited' in setting || 'lastDay' in setting || !sentIds.has(id) || carriedIds.has(id)
  })
}

const withholds = (form: Form, settings: Settings): boolean =>
  pairsOf(form, settings).some(({ value }) => value === null)

/** A box that is left alone may need the text that was withheld from it. */
function replayOf(form: Form, settings: Settings): Plan['replay'] {
  const { replay } = form.submission
  if (replay === 'browser' || isUnsafe(form) || needsPage(form, settings)) return 'browser'
  return withholds(form, settings) ? 'token' : replay
}

function jointReplay(asked: UsedParts, settings: Settings): Plan['replay'] {
  const { forms, links } = asked
  const replays = forms.map((form) => replayOf(form, settings))
  if (forms.length + links.length === 1) return replays[0] ?? 'url'
  const request = replays.includes('browser') ? null : jointRequest(asked, settings)
  if (!request) return 'browser'
  // Another form may supply a withheld value, but not the rest of one that was cut.
  const isCut = (form: Form, at: number) => replays[at] === 'token' && !withholds(form, settings)
  return request.tokens.length > 0 || forms.some(isCut) ? 'token' : 'url'
}

export function finishPlan(form: Form, placed: PlacedCondition[]): Plan {
  const settings: Settings = Object.fromEntries(
    placed.flatMap(({ placement }) => placement.settings.map(([control, setting]) => [control.id, setting])),
  )
  const asked = askedIn(form, settings)
  const missing = asked.forms
    .flatMap((sent) => targetsOf(sent))
    .filter((target) => lacksValue(target, settings))
    .map(({ attribute }) => attribute.label ?? attribute.concept ?? '?')
  return {
    conditions: placed.map((one) => describe(one, form.submission.encoding)),
    asks: Object.fromEntries(
      placed.map(({ key, condition: { spellingsOf, ...ask } }) => [
        key,
        { ...ask, values: ask.values.flatMap(spellingsOf) },
      ]),
    ),
    presets: asked.forms.flatMap((sent) => presetsOf(sent, settings)),
    settings,
    replay: relativeDatesIn(form, settings).length ? 'browser' : jointReplay(asked, settings),
    missing,
  }
}
