import { correctedSite } from '../../corrections/apply.ts'
import { domainOf } from '../../corrections/saved-site.ts'
import { loadLexicon } from '../../language/lexicon.ts'
import { planAssignments } from '../../query/input/plan-assignments.ts'
import type { Assignments } from '../../query/input/read-assignments.ts'
import { siteFor } from '../../query/input/site-for.ts'
import type { SitePlan } from '../../query/plan/plan.ts'
import { siteOf } from '../../query/site-of.ts'
import { InputError } from '../../schema/input-error.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import type { Site, UnifiedInterface } from '../../schema/unified-interface.ts'
import { unifySites } from '../../unify/unify-sites.ts'

/** The address of a search page, or what has been read of one or of many. */
export type SearchSource = string | PageSchema | Site | SavedSite | UnifiedInterface

/** A source that is one site. */
export type OneSource = Exclude<SearchSource, UnifiedInterface>

export const isInterface = (source: SearchSource): source is UnifiedInterface =>
  typeof source === 'object' && 'sites' in source

/** A site among others need not know every label. */
function searchOf(page: PageSchema, values: Assignments, isAlone: boolean): Site {
  try {
    return siteFor(page, values)
  } catch (error) {
    if (isAlone || !(error instanceof InputError)) throw error
    return siteOf(page)
  }
}

export interface PlannedSearch {
  plans: SitePlan[]
  domain: string | null
}

/** Each site's plan, in the order given. `isAlone` says that no other site was asked for, not even one that failed. */
export async function planSources(
  sources: Exclude<OneSource, string>[],
  values: Assignments,
  isAlone: boolean,
): Promise<PlannedSearch> {
  const saved = sources.map((source, at): SavedSite => {
    if ('reading' in source) return source
    const reading = 'forms' in source ? searchOf(source, values, isAlone) : source
    return { id: String(at), savedAt: 0, readAt: 0, reading, corrections: { attributes: [] } }
  })
  const [only] = saved
  if (isAlone && only) return { plans: planAssignments(correctedSite(only), values), domain: domainOf(only) }
  return planInterface(unifySites(saved, null, await loadLexicon()), values)
}

export const planInterface = (unified: UnifiedInterface, values: Assignments): PlannedSearch => ({
  plans: planAssignments(unified, values),
  domain: unified.domain,
})
