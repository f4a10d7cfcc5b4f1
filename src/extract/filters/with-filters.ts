import { withMenus } from '../menus/find-menus.ts'
import type { Models } from '../models.ts'
import { PageIndex } from '../page-index.ts'
import type { Snapshot } from '../snapshot.ts'
import { findFilters, withoutOptions } from './find-filters.ts'

/** A page's filters and menus, and the rest of it. */
export function withFilters(snapshot: Snapshot, models: Models) {
  const whole = new PageIndex(snapshot, models.prompts)
  const filters = withMenus(findFilters(whole, models.filters), whole, models.menus)
  return { filters, page: filters.length ? new PageIndex(withoutOptions(snapshot, filters), models.prompts) : whole }
}
