import { dequal } from 'dequal'
import { Search, Table2 } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { SitePlan } from '../../query/plan/plan.ts'
import { conflictIn } from '../../query/plan/plan-sites.ts'
import type { QueryValues } from '../../query/values.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { Button } from '../shared/button.tsx'
import { Notice } from '../shared/notice.tsx'
import { usePaged } from '../shared/paged.tsx'
import { UNIFIED_FORM } from '../unified/unified-form.tsx'
import { barrierTo } from './barrier.ts'
import { t } from './messages.ts'
import { siteKeyOf } from './site-key.ts'
import { SiteRow } from './site-row.tsx'
import { type SearchProgress, type SiteState, send } from './store.ts'
import { usePlans } from './use-plans.ts'
import { useProgress, useTicks } from './use-stored.ts'
import './search.css'

// Each ticked site is a new tab.
const MOST_TICKED_UNASKED = 12

const keptShare = ({ plan: { conditions } }: SitePlan): number =>
  conditions.length ? conditions.filter(({ outcome }) => outcome !== 'dropped').length / conditions.length : 1

/** The sites that keep most of the question. One that keeps none would only list everything. */
function suggested(usable: SitePlan[]): Set<SitePlan> {
  const best = usable.filter((it) => keptShare(it) > 0).sort((a, b) => keptShare(b) - keptShare(a))
  return new Set(best.slice(0, MOST_TICKED_UNASKED))
}

/** How a site answered, if the latest search asked it just what it would be asked now. */
function stateOf({ site, plan }: SitePlan, progress?: SearchProgress | null): SiteState | undefined {
  const asked = progress?.question.sites ?? []
  const at = asked.findIndex((it) => siteKeyOf(it.site) === siteKeyOf(site))
  // What is stored has lost its undefined properties.
  return at >= 0 && dequal(asked[at]?.plan.asks, JSON.parse(JSON.stringify(plan.asks)))
    ? progress?.states[at]
    : undefined
}

/** What each site will be asked, the choice of sites, and the run. */
export function SearchPanel({ unified, values }: { unified: UnifiedInterface; values: QueryValues }) {
  const planned = usePlans(unified, values)
  const [ticks, setTicks] = useTicks(unified)
  const [error, setError] = useState<string>()
  const progress = useProgress()
  const { shown, more } = usePaged(planned)

  const usable = planned.filter((it) => !barrierTo(it))
  const defaults = suggested(usable)
  const chosen = usable.filter((it) => ticks?.[siteKeyOf(it.site)] ?? defaults.has(it))
  const isAsked = planned.some(({ plan }) => plan.conditions.length)
  const isAnswered = planned.some((it) => stateOf(it, progress))

  const tick = (sites: SitePlan[], ticked: boolean) =>
    setTicks({ ...ticks, ...Object.fromEntries(sites.map(({ site }) => [siteKeyOf(site), ticked])) })
  const search = () =>
    send({ type: 'search-start', question: { domain: unified.domain, sites: chosen } }).then(
      () => setError(undefined),
      (failure: Error) => setError(failure.message),
    )

  if (!planned.length) return null
  if (conflictIn(unified, values)) return <Notice tone="warning">{t.conflict}</Notice>
  return (
    <section class="search-panel card" aria-label={t.sites}>
      <div class="row search-bar">
        <label class="row">
          <input
            type="checkbox"
            checked={chosen.length > 0 && chosen.length === usable.length}
            indeterminate={chosen.length > 0 && chosen.length < usable.length}
            onChange={(event) => tick(usable, event.currentTarget.checked)}
          />
          {t.allSites}
        </label>
        <span class="muted grow">{t.ticked(chosen.length, planned.length)}</span>
        {isAnswered && <Button icon={Table2} label={t.showTable} onClick={() => send({ type: 'search-show' })} />}
        <Button
          variant="primary"
          type="submit"
          form={UNIFIED_FORM}
          once
          icon={Search}
          disabled={!isAsked || !chosen.length}
          onClick={search}
        >
          {t.searchAll}
        </Button>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
      {!isAsked && <p class="muted search-note">{t.askFirst}</p>}
      {isAsked && !isAnswered && <p class="muted search-note">{t.willAsk}</p>}
      <ul>
        {shown.map((it) => {
          const key = siteKeyOf(it.site)
          return (
            <SiteRow
              key={key}
              {...it}
              state={stateOf(it, progress)}
              ticked={chosen.includes(it)}
              onTick={(ticked) => tick([it], ticked)}
            />
          )
        })}
      </ul>
      {more}
    </section>
  )
}
