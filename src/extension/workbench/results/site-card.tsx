import { ExternalLink } from 'lucide-preact'
import type { PlannedCondition, SitePlan } from '../../../query/plan/plan.ts'
import { isWebAddress } from '../../../query/site-of.ts'
import { askForAccess, originsOf } from '../../search/access.ts'
import { problemText } from '../../search/messages.ts'
import { ConditionLine, PresetLine } from '../../search/plan-conditions.tsx'
import { showTab } from '../../search/show-tab.ts'
import { StatusBadge } from '../../search/status-badge.tsx'
import { isRunning, type SiteState, send } from '../../search/store.ts'
import { Button } from '../../shared/button.tsx'
import { siteName } from '../../shared/download.ts'
import { titleOf } from '../../shared/site-text.ts'
import { t } from './messages.ts'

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
  planned: SitePlan
  state: SiteState
  conditions: PlannedCondition[]
  isShown: boolean
  onShow(isShown: boolean): void
}

function Actions({ site, planned, state }: Pick<SiteCardProps, 'site' | 'planned' | 'state'>) {
  const { status, failure, more, tabId, isCut } = state
  const again = async (origins: string[]) => (await askForAccess(origins)) && send({ type: 'search-again', site })
  const [own, all] = [originsOf(planned), originsOf(planned, failure)]
  const lacksAccess = status === 'needs-access' || status === 'unchecked' || all.length > own.length
  return (
    <div class="toolbar">
      {tabId !== undefined && !isRunning(state) && <Button onClick={() => showTab(tabId)}>{t.showTab}</Button>}
      {status === 'failed' && (
        <Button once onClick={() => again(own)}>
          {t.again}
        </Button>
      )}
      {lacksAccess && (
        <Button once onClick={() => again(all)}>
          {t.allow}
        </Button>
      )}
      {status === 'needs-access' && (
        <Button once onClick={() => send({ type: 'search-unchecked', site })}>
          {t.openOnly}
        </Button>
      )}
      {status === 'ok' && more && !isCut && (
        <Button once onClick={() => send({ type: 'search-more', site })}>
          {t.more}
        </Button>
      )}
    </div>
  )
}

/** What was seen of one site, how it took the question, and what can be done next. */
export function SiteCard({ conditions, isShown, onShow, ...props }: SiteCardProps) {
  const { site, planned, state } = props
  const name = titleOf(planned.site)
  const cause = causeOf(state)
  const inexact = conditions.filter(({ outcome }) => outcome !== 'exact')
  const url = [state.url, planned.site.url].find((address) => address && isWebAddress(address))
  return (
    <li class="card site-card">
      <div class="row">
        <SiteDot site={site} />
        <b class="truncate grow" title={planned.site.url}>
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
      <Actions {...props} />
    </li>
  )
}
