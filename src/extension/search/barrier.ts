import type { SitePlan } from '../../query/plan/plan.ts'
import { isWebAddress } from '../../query/site-of.ts'
import { resultAddress } from '../../run/ask-site.ts'
import { problemText, t } from './messages.ts'

/** Why a site cannot be searched at all, if it cannot. */
export function barrierTo(planned: SitePlan): string | undefined {
  if (planned.site.schema.kind !== 'search') return t.notSearch
  return isWebAddress(planned.site.url) || resultAddress(planned) ? undefined : problemText({ code: 'no-address' })
}
