import type { Plan, PlannedCondition, Preset } from '../../query/plan/plan.ts'
import { reasonText } from '../../query/plan/reasons.ts'
import { language } from '../shared/i18n.ts'
import { t } from './messages.ts'

const TONES = { exact: 'success', approximated: 'warning', dropped: 'danger' }

export function ConditionLine({ condition }: { condition: PlannedCondition }) {
  const { label, asked, sent, outcome, reasons, applied } = condition
  return (
    <li class={`plan-condition ${outcome}`}>
      <span class={`badge ${applied ? 'info' : TONES[outcome]}`}>{applied ? t.appliedHere : t.outcomes[outcome]}</span>
      <span class="grow">
        <b>{label}</b> <bdi>{asked}</bdi>
        {sent && sent !== asked && (
          <>
            <span class="muted"> {t.sentAs} </span>
            <bdi>{sent}</bdi>
          </>
        )}
        {reasons.map((reason) => (
          <span key={reason.code + reason.detail} class="plan-reason muted">
            {reasonText(reason, language)}
          </span>
        ))}
        {applied && <span class="plan-reason muted">{t.applied(applied.removed, applied.unread)}</span>}
      </span>
    </li>
  )
}

export function PresetLine({ presets }: { presets: Preset[] }) {
  return (
    <p class="plan-condition plan-presets">
      <span class="badge" title={t.presetMeaning}>
        {t.preset}
      </span>
      <span class="grow">
        {presets.map(({ key, label, sent }) => (
          <span key={key}>
            <b>{label}</b> <bdi>{sent}</bdi>{' '}
          </span>
        ))}
      </span>
    </p>
  )
}

/** What is not exact or not asked for is always in sight. The exact conditions fold away. */
export function PlanConditions({ plan: { conditions, presets, missing } }: { plan: Plan }) {
  const lines = (isExact: boolean) =>
    conditions
      .filter(({ outcome }) => (outcome === 'exact') === isExact)
      .map((condition) => <ConditionLine key={condition.key} condition={condition} />)
  const [exact, inexact] = [lines(true), lines(false)]
  if (!conditions.length) return null
  return (
    <div class="plan-conditions">
      {inexact.length > 0 && <ul>{inexact}</ul>}
      {presets.length > 0 && <PresetLine presets={presets} />}
      {missing.length > 0 && <p class="plan-missing">{t.missing(missing)}</p>}
      {exact.length > 0 && (
        <details>
          <summary class="muted">{t.exact(exact.length)}</summary>
          <ul>{exact}</ul>
        </details>
      )}
    </div>
  )
}
