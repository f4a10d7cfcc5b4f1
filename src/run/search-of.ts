import { merge } from '../merge/merge.ts'
import { explainPlan } from '../query/build-request.ts'
import type { Search } from '../schema/search.ts'
import { failureText } from './failure.ts'
import type { SiteRun } from './site-run.ts'

export interface RunOfSite {
  url: string
  title?: string
  language?: string
  run: SiteRun
}

function answerOf({ url, title, language, run }: RunOfSite) {
  const { plan, records, total, pages, more, failure } = run
  const status = failure ? ('failed' as const) : records.length ? ('ok' as const) : ('empty' as const)
  const cause = failure && { cause: failure.code, reason: failureText(failure, 'en') }
  return {
    url,
    title: title || undefined,
    status,
    ...cause,
    total,
    pages,
    resultUrl: run.url,
    more: more && { url: more.url },
    plan,
    records,
    language,
  }
}

/** The runs of some sites as one Search, with their rows merged. */
export function searchOf(runs: RunOfSite[], domain: string | null): Search {
  const { sites, ...merged } = merge(runs.map(answerOf), domain)
  const explained = sites.map((site, at) => ({
    ...site,
    plan: explainPlan(site.plan, runs[at]?.run.plan.presets ?? []),
  }))
  return { sites: explained, ...merged }
}
