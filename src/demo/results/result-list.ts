import { escapeHtml, numbers } from '../controls.ts'
import { search } from '../filter.ts'
import type { Query } from '../query.ts'
import { type DemoSite, inLanguage, type Listing } from '../site.ts'
import { resultTable } from './layouts.ts'

const ONE_TABLE: Listing = { draw: resultTable, pager: 'next', pageSize: 100 }

function pagerOf(
  { slug, language }: DemoSite,
  kind: Listing['pager'],
  query: Query,
  page: number,
  last: number,
): string {
  const to = (leaf: string, other: number) => escapeHtml(`/${slug}/${leaf}?${query.forPage(other)}`)
  if (kind === 'button' || kind === 'endless') {
    if (page >= last) return ''
    const more = `data-more="${to('results', page + 1)}"`
    return kind === 'endless'
      ? `<div class="pager" ${more}>&nbsp;</div>`
      : `<div class="pager"><button type="button" ${more}>${inLanguage('Load more|加载更多', language)}</button></div>`
  }
  const numbered = numbers(1, kind === 'numbered' ? last : 0).map((other) =>
    Number(other) === page
      ? `<b aria-current="page">${other}</b>`
      : `<a href="${to('browse', Number(other))}">${other}</a>`,
  )
  const previous = page > 1 ? `<a href="${to('browse', page - 1)}">« Previous</a>` : ''
  const next = page < last ? `<a rel="next" href="${to('browse', page + 1)}">Next »</a>` : ''
  return last > 1 ? `<nav class="pager">${previous}${numbered.join('')}${next}</nav>` : ''
}

/** One page of what a query finds, under the count of all. */
export function resultList(site: DemoSite, query: Query): string {
  const { draw, pager, pageSize } = site.listing ?? ONE_TABLE
  const rows = search(site, query)
  const page = Math.max(1, Number.parseInt(query.one('page'), 10) || 1)
  const count = inLanguage(`${rows.length} found|共 ${rows.length} 条结果`, site.language)
  const shown = draw(rows.slice((page - 1) * pageSize, page * pageSize), site)
  return `<section id="results"><h2>${count}</h2>${shown}${pagerOf(site, pager, query, page, Math.ceil(rows.length / pageSize))}</section>`
}
