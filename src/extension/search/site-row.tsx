import type { SitePlan } from '../../query/plan/plan.ts'
import { detailOf, titleOf } from '../shared/site-text.ts'
import { barrierTo } from './barrier.ts'
import { PlanConditions } from './plan-conditions.tsx'
import { StatusBadge } from './status-badge.tsx'
import type { SiteState } from './store.ts'

interface SiteRowProps extends SitePlan {
  state: SiteState | undefined
  ticked: boolean
  onTick(ticked: boolean): void
}

export function SiteRow({ site, plan, state, ticked, onTick }: SiteRowProps) {
  const barrier = barrierTo({ site, plan })
  const name = titleOf(site)
  return (
    <li class="search-site">
      <div class="row search-site-head">
        <label class="row grow" title={site.url}>
          <input
            type="checkbox"
            checked={ticked}
            disabled={barrier !== undefined}
            onChange={(event) => onTick(event.currentTarget.checked)}
          />
          <b class="truncate">{name}</b>
          <span class="muted truncate search-host">{detailOf(site)}</span>
        </label>
        {state && <StatusBadge state={state} />}
      </div>
      <div class="search-site-body">{barrier ? <p class="muted">{barrier}</p> : <PlanConditions plan={plan} />}</div>
    </li>
  )
}
