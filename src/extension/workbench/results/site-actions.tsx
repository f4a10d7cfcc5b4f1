import type { SitePlan } from '../../../query/plan/plan.ts'
import { askForAccess, originsOf } from '../../search/access.ts'
import { showTab } from '../../search/show-tab.ts'
import { isRunning, type SearchProgress, type SiteState, send } from '../../search/store.ts'
import { Button } from '../../shared/button.tsx'
import { t } from './messages.ts'

const lacksAccess = ({ status }: SiteState): boolean => status === 'needs-access' || status === 'unchecked'

async function searchAgain(sites: number[], origins: string[]): Promise<void> {
  if (await askForAccess(origins)) await send({ type: 'search-again', sites })
}

/** What can be done next with one site. */
export function SiteActions({ site, planned, state }: { site: number; planned: SitePlan; state: SiteState }) {
  const { status, failure, more, tabId, isCut } = state
  const [own, all] = [originsOf(planned), originsOf(planned, failure)]
  return (
    <div class="toolbar">
      {tabId !== undefined && !isRunning(state) && <Button onClick={() => showTab(tabId)}>{t.showTab}</Button>}
      {status === 'failed' && (
        <Button once onClick={() => searchAgain([site], own)}>
          {t.again}
        </Button>
      )}
      {(lacksAccess(state) || all.length > own.length) && (
        <Button once onClick={() => searchAgain([site], all)}>
          {t.allow}
        </Button>
      )}
      {status === 'needs-access' && (
        <Button once onClick={() => send({ type: 'search-unchecked', sites: [site] })}>
          {t.openOnly}
        </Button>
      )}
      {status === 'ok' && more && !isCut && (
        <Button once onClick={() => send({ type: 'search-more', sites: [site] })}>
          {t.more}
        </Button>
      )}
    </div>
  )
}

/** After a refusal, one more prompt will do for all the sites. */
export function AllowAll({ question, states }: SearchProgress) {
  const sites = states.flatMap((state, site) => (lacksAccess(state) ? site : []))
  const origins = question.sites.flatMap((planned, site) => (sites.includes(site) ? originsOf(planned) : []))
  if (sites.length < 2) return null
  return (
    <Button variant="primary" once onClick={() => searchAgain(sites, origins)}>
      {t.allowAll}
    </Button>
  )
}
