import type { Site } from '../../../schema/unified-interface.ts'
import { detailOf } from '../../shared/site-text.ts'

/** The line under a site's name in a table. It wraps, since the end of a path is what differs. */
export const SiteDetail = ({ site }: { site: Site }) => (
  <div class="row-detail site-detail" title={detailOf(site)}>
    {detailOf(site)}
  </div>
)
