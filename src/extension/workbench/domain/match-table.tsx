import { useMemo, useState } from 'preact/hooks'
import type { UnifiedAttribute, UnifiedInterface } from '../../../schema/unified-interface.ts'
import { Button } from '../../shared/button.tsx'
import { usePaged } from '../../shared/paged.tsx'
import { titleOf } from '../../shared/site-text.ts'
import { terms } from '../../shared/terms.ts'
import { labelOf } from '../../unified/labels.ts'
import { linkTo } from '../frame/route.ts'
import { SiteDetail } from '../sites/site-detail.tsx'
import { Coverage } from './coverage.tsx'
import { t } from './messages.ts'

const COLUMNS_AT_ONCE = 24

function columnOf(field: UnifiedAttribute) {
  const members = field.members.map(({ site, attribute }) => ({ site, attribute, isPart: false, text: undefined }))
  const parts = field.parts.map(({ site, attribute, field }) => ({ site, attribute, isPart: true, text: field }))
  // Each row of an advanced search offers the same field again.
  const distinct = new Map(parts.map((part) => [`${part.site} ${part.text ?? part.attribute}`, part]))
  return { field, bySite: Map.groupBy([...members, ...distinct.values()], ({ site }) => site) }
}

/** Sites down, unified fields across, commonest first. */
export function MatchTable({ unified, ids }: { unified: UnifiedInterface; ids: string[] }) {
  const [limit, setLimit] = useState(COLUMNS_AT_ONCE)
  const columns = useMemo(
    () =>
      unified.attributes
        .toSorted((a, b) => b.coverage - a.coverage)
        .slice(0, limit)
        .map(columnOf),
    [unified, limit],
  )
  const { shown, more } = usePaged(unified.sites, 25)
  const left = unified.attributes.length - columns.length

  return (
    <div class="stack">
      <div class="toolbar">
        <p class="grow muted">{t.matchesHint}</p>
        <span class="match part">{t.partLegend}</span>
        {left > 0 && <Button onClick={() => setLimit(limit + COLUMNS_AT_ONCE)}>{t.moreFields(left)}</Button>}
      </div>
      <div class="card match-table">
        <table class="table" aria-label={t.matches}>
          <thead>
            <tr>
              <th scope="col">{t.site}</th>
              {columns.map(({ field }) => (
                <th key={field.key} scope="col">
                  <bdi class="truncate">{labelOf(field)}</bdi>
                  <Coverage share={field.coverage} sites={unified.sites.length} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((site, position) => (
              <tr key={ids[position]}>
                <th scope="row">
                  <a class="row-title" href={linkTo('site', ids[position] ?? '')}>
                    <bdi class="truncate">{titleOf(site)}</bdi>
                  </a>
                  <SiteDetail site={site} />
                </th>
                {columns.map(({ field, bySite }) => (
                  <td key={field.key}>
                    {bySite.get(position)?.map(({ attribute, isPart, text }) => (
                      <bdi key={attribute} class={isPart ? 'match part truncate' : 'match truncate'}>
                        {text ?? site.schema.attributes[attribute]?.label ?? terms.unlabelled}
                      </bdi>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </div>
  )
}
