import { useMemo } from 'preact/hooks'
import type { SitePlan } from '../../query/plan/plan.ts'
import { planSites } from '../../query/plan/plan-sites.ts'
import type { QueryValues } from '../../query/values.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { labelOf } from '../unified/labels.ts'

/** The plans of all sites, or of one, under the labels that the unified form shows. */
export function usePlans(unified: UnifiedInterface, values: QueryValues, site?: number): SitePlan[] {
  return useMemo(() => {
    const attributes = unified.attributes.map((attribute) => ({ ...attribute, label: labelOf(attribute) }))
    return planSites({ ...unified, attributes }, values, site === undefined ? undefined : [site])
  }, [unified, values, site])
}
