import { Trash } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { correctedOf, correctedSite } from '../../../corrections/apply.ts'
import { correctsAttributes, domainOf } from '../../../corrections/saved-site.ts'
import type { SavedSite } from '../../../schema/library.ts'
import { DomainInput } from '../../library/domain-input.tsx'
import { Button } from '../../shared/button.tsx'
import { detailOf } from '../../shared/site-text.ts'
import { domainName, terms } from '../../shared/terms.ts'
import { DataTable, type TableColumn, useListing } from '../frame/data-table.tsx'
import { linkTo } from '../frame/route.ts'
import { deleteWithUndo, moveSites } from './actions.ts'
import { t } from './messages.ts'
import { SiteDetail } from './site-detail.tsx'
import { dayOf, nameOf } from './site-text.ts'

const labelsOf = (site: SavedSite) =>
  correctedOf(site)
    .form.attributes.flatMap(({ label }) => label ?? [])
    .join(' · ')

function domainNameOf(site: SavedSite): string {
  const domain = domainOf(site)
  return domain === null ? t.unsorted : domainName(domain)
}

const COLUMNS: TableColumn<SavedSite>[] = [
  {
    id: 'site',
    heading: t.site,
    value: nameOf,
    cell: (site) => (
      <>
        <a class="row-title" href={linkTo('site', site.id)}>
          <bdi>{nameOf(site)}</bdi>
        </a>
        <SiteDetail site={correctedSite(site)} />
      </>
    ),
  },
  {
    id: 'domain',
    heading: t.domain,
    width: 'short',
    value: domainNameOf,
    cell: (site) => <span class={domainOf(site) === null ? 'badge' : 'badge info'}>{domainNameOf(site)}</span>,
  },
  {
    id: 'attributes',
    heading: t.attributes,
    needs: 'medium',
    value: (site) => correctedOf(site).form.attributes.length,
    cell: (site) => (
      <div class="row">
        <span class="badge">{correctedOf(site).form.attributes.length}</span>
        {correctsAttributes(site.corrections) && <span class="badge success">{terms.corrected}</span>}
        <bdi class="muted truncate">{labelsOf(site)}</bdi>
      </div>
    ),
  },
  {
    id: 'read',
    heading: t.read,
    width: 'short',
    needs: 'wide',
    value: ({ readAt }) => readAt,
    cell: ({ readAt }) => <span class="muted">{dayOf(readAt)}</span>,
  },
  {
    id: 'delete',
    heading: <span class="visually-hidden">{t.actions}</span>,
    width: 'action',
    cell: (site) => (
      <Button
        once
        variant="quiet"
        icon={Trash}
        label={t.deleteSite(nameOf(site))}
        onClick={() => deleteWithUndo([site])}
      />
    ),
  },
]

const searchedText = (site: SavedSite) =>
  [nameOf(site), detailOf(site.reading), site.reading.url, domainNameOf(site), labelsOf(site)].join('\n')

interface SiteTableProps {
  /** Tells the list from others, which have filters of their own. */
  name: string
  sites: SavedSite[]
  domains: string[]
}

/** Saved sites, to filter, sort, open, move and delete. */
export function SiteTable({ name, sites, domains }: SiteTableProps) {
  const listing = useListing(name, sites, COLUMNS, searchedText)
  const { rows, box } = listing
  const [ticked, setTicked] = useState(new Set<string>())
  // What the filter hides is never acted on.
  const chosen = rows.filter(({ id }) => ticked.has(id))
  const untickAfter = async (action: Promise<boolean>) => (await action) && setTicked(new Set())

  function toggle(id: string) {
    const next = new Set(ticked)
    if (!next.delete(id)) next.add(id)
    setTicked(next)
  }

  const ticks: TableColumn<SavedSite> = {
    id: 'tick',
    width: 'tick',
    heading: (
      <label>
        <span class="visually-hidden">{t.selectAll}</span>
        <input
          type="checkbox"
          checked={chosen.length > 0 && chosen.length === rows.length}
          indeterminate={chosen.length > 0 && chosen.length < rows.length}
          onChange={() => setTicked(new Set(chosen.length ? [] : rows.map(({ id }) => id)))}
        />
      </label>
    ),
    cell: (site) => (
      <input
        type="checkbox"
        aria-label={t.select(nameOf(site))}
        checked={ticked.has(site.id)}
        onChange={() => toggle(site.id)}
      />
    ),
  }

  return (
    <div class="stack">
      <div class={chosen.length ? 'toolbar acting' : 'toolbar'}>
        {box}
        <span class="grow" />
        {chosen.length > 0 && (
          <div class="row">
            <span class="muted">{t.selected(chosen.length)}</span>
            <DomainInput
              confirm={{ prompt: t.moveTo, button: t.move }}
              value={null}
              domains={domains}
              onChange={(domain) => untickAfter(moveSites(chosen, domain))}
            />
            <Button once variant="danger" icon={Trash} onClick={() => untickAfter(deleteWithUndo(chosen))}>
              {t.delete}
            </Button>
          </div>
        )}
      </div>
      <DataTable label={t.sites} columns={[ticks, ...COLUMNS]} listing={listing} keyOf={({ id }) => id} />
    </div>
  )
}
