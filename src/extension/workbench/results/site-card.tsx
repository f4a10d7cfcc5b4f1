import { ExternalLink } from 'lucide-preact'
import type { PlannedCondition, SitePlan } from '../../../query/plan/plan.ts'
import { isWebAddress } from '../../../query/site-of.ts'
import { problemText } from '../../search/messages.ts'
import { ConditionLine, PresetLine } from '../../search/plan-conditions.tsx'
import { StatusBadge } from '../../search/status-badge.tsx'
import type { SiteState } from '../../search/store.ts'
import { siteName } from '../../shared/site-text.ts'
import { t } from './messages.ts'
import { SiteActions } from './site-actions.tsx'

// The golden angle, by which neighbours stay far apart in hue however many there are.
const HUE_STEP = 137.5

export const SiteDot = ({ site }: { site: number }) => (
  <span class="site-dot" style={{ '--hue': 165 + site * HUE_STEP }} />
)

function causeOf({ status, failure, url }: SiteState): string | undefined {
  if (status === 'unchecked') return url ? t.openedResults : t.openedForm
  return failure?.code === 'no-access' ? t.ledAway(siteName(failure.detail ?? '')) : failure && problemText(failure)
}

interface SiteCardProps {
  site: number
  name: string
  planned: SitePlan
  state: SiteState
  conditions: PlannedCondition[]
  isShown: boolean
  onShow(isShown: boolean): void
}

/** What was seen of one site, how it took the question, and what can be done next. */
export function SiteCard({ name, conditions, isShown, onShow, ...props }: SiteCardProps) {
  const { site, planned, state } = props
  const cause = causeOf(state)
  const inexact = conditions.filter(({ outcome }) => outcome !== 'exact')
  const url = [state.url, planned.site.url].find((address) => address && isWebAddress(address))
  return (
    <li class="card site-card">
      <div class="row">
        <SiteDot site={site} />
        <b class="site-detail grow" title={planned.site.url}>
          <bdi>{name}</bdi>
        </b>
        {url && (
          <a href={url} target="_blank" rel="noreferrer" aria-label={t.openResults(name)} title={t.openResults(name)}>
            <ExternalLink size={14} aria-hidden />
          </a>
        )}
      </div>
      <div class="row">
        <StatusBadge state={state} />
        {state.records.length > 0 && (
          <input
            type="checkbox"
            aria-label={t.showRowsOf(name)}
            title={t.showRowsOf(name)}
            checked={isShown}
            onChange={() => onShow(!isShown)}
          />
        )}
      </div>
      {cause && <p class="cause">{cause}</p>}
      {state.isCut && <p class="cause">{t.cut}</p>}
      <div class="plan-conditions">
        {inexact.length > 0 && (
          <ul>
            {inexact.map((condition) => (
              <ConditionLine key={condition.key} condition={condition} />
            ))}
          </ul>
        )}
        {state.plan.presets.length > 0 && <PresetLine presets={state.plan.presets} />}
      </div>
      <SiteActions {...props} />
    </li>
  )
}
