import { domainName } from '../../shared/terms.ts'
import type { TableColumn } from '../frame/data-table.tsx'
import { linkTo } from '../frame/route.ts'
import { t } from './messages.ts'
import type { BatchPage } from './use-batch.ts'

const NOT_READ = -1

export const searchFormsOf = ({ schema }: BatchPage) => schema?.forms.filter(({ kind }) => kind === 'search') ?? []

const attributesOf = (page: BatchPage) => searchFormsOf(page).flatMap(({ attributes }) => attributes)
const labelsOf = (page: BatchPage) =>
  attributesOf(page)
    .flatMap(({ label }) => label ?? [])
    .join(' · ')
const domainsOf = (page: BatchPage) =>
  [...new Set(searchFormsOf(page).flatMap(({ domain }) => domain ?? []))].map(domainName).join(', ')

function statusOf({ schema }: BatchPage) {
  if (!schema) return { text: t.waiting, tone: '' }
  return schema.error ? { text: t.failed, tone: 'danger' } : { text: t.read, tone: 'success' }
}

const amountColumn = (
  id: 'searchForms' | 'attributes',
  itemsOf: (page: BatchPage) => unknown[],
): TableColumn<BatchPage> => {
  const value = (page: BatchPage) => (page.schema && !page.schema.error ? itemsOf(page).length : NOT_READ)
  return { id, heading: t[id], width: 'amount', value, cell: (page) => value(page) !== NOT_READ && value(page) }
}

export const searchedText = (page: BatchPage) =>
  [page.path, page.schema?.title, statusOf(page).text, domainsOf(page), labelsOf(page)].join('\n')

export const COLUMNS: TableColumn<BatchPage>[] = [
  {
    id: 'page',
    heading: t.page,
    value: ({ path }) => path,
    cell: ({ id, path, schema }) => (
      <>
        <a class="row-title" href={linkTo('batch', id)} title={path}>
          <bdi>{path}</bdi>
        </a>
        <div class="row-detail site-detail" dir="auto">
          {schema?.error ?? (schema?.title || '\u00a0')}
        </div>
      </>
    ),
  },
  {
    id: 'status',
    heading: t.status,
    width: 'amount',
    value: (page) => statusOf(page).text,
    cell: (page) => <span class={`badge ${statusOf(page).tone}`}>{statusOf(page).text}</span>,
  },
  { id: 'domain', heading: t.domain, width: 'short', needs: 'wide', value: domainsOf },
  { ...amountColumn('searchForms', searchFormsOf), needs: 'wide' },
  amountColumn('attributes', attributesOf),
  {
    id: 'labels',
    heading: t.labels,
    needs: 'medium',
    cell: (page) => <bdi class="muted">{labelsOf(page)}</bdi>,
  },
]
