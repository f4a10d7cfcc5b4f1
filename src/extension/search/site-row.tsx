import { ExternalLink } from 'lucide-preact'
import browser from 'webextension-polyfill'
import type { Plan } from '../../query/plan/plan.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { Button } from '../shared/button.tsx'
import { Notice } from '../shared/notice.tsx'
import { detailOf, titleOf } from '../shared/site-text.ts'
import { problemText, t } from './messages.ts'
import { PlanConditions } from './plan-conditions.tsx'
import type { SiteRun } from './site-run.ts'
import { askForAccess, barrierTo } from './tasks.ts'

interface SiteRowProps {
  site: Site
  plan: Plan
  run: SiteRun | undefined
  ticked: boolean
  onTick(ticked: boolean): void
}

const TONES: Partial<Record<SiteRun['status'], string>> = {
  'needs-access': 'warning',
  opened: 'success',
  searched: 'success',
  failed: 'danger',
}

async function showTab(tabId: number): Promise<void> {
  // The user may have closed it since.
  const tab = await browser.tabs.update(tabId, { active: true }).catch(() => undefined)
  if (tab?.windowId !== undefined) await browser.windows.update(tab.windowId, { focused: true })
}

function RunStatus({ run: { status, tabId }, site, name }: { run: SiteRun; site: Site; name: string }) {
  return (
    <>
      <span class={`badge ${TONES[status] ?? 'info'}`} role="status">
        {t.statuses[status]}
      </span>
      {status === 'needs-access' && <Button onClick={() => askForAccess([site.url])}>{t.allow}</Button>}
      {tabId !== undefined && (
        <Button variant="quiet" icon={ExternalLink} label={t.showTab(name)} onClick={() => showTab(tabId)} />
      )}
    </>
  )
}

export function SiteRow({ site, plan, run, ticked, onTick }: SiteRowProps) {
  const barrier = barrierTo(site, plan)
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
        {run && <RunStatus run={run} site={site} name={name} />}
      </div>
      <div class="search-site-body">
        {run?.problems && <Notice tone="danger">{run.problems.map(problemText).join(' ')}</Notice>}
        {barrier ? <p class="muted">{barrier}</p> : <PlanConditions plan={plan} />}
      </div>
    </li>
  )
}
