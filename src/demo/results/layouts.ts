import { escapeHtml } from '../controls.ts'
import { type CatalogueEntry, type DemoSite, inLanguage, type Listing, YUAN_PER_DOLLAR } from '../site.ts'

const MONEY_FIELDS = ['price', 'salary']

function cellText(row: CatalogueEntry, field: string, { language }: DemoSite): string {
  if (!MONEY_FIELDS.includes(field)) return inLanguage(String(row[field]), language)
  const dollars = Number(row[field])
  if (language === 'zh') return `${Math.round(dollars * YUAN_PER_DOLLAR)}元`
  return `$${dollars.toLocaleString('en', { minimumFractionDigits: row.isbn ? 2 : 0 })}`
}

/** The pieces of markup that a layout makes a row of. */
function piecesOf(row: CatalogueEntry, site: DemoSite) {
  const text = (field: string) => escapeHtml(cellText(row, field, site))
  const href = `/${site.slug}/item/${row.id}`
  return {
    text,
    href,
    id: `data-id="${row.id}"`,
    link: (field: string) => `<a href="${href}">${text(field)}</a>`,
    cover: (width: number) =>
      `<img src="/${site.slug}/cover/${row.id}" width="${width}" height="${Math.round(width * 1.42)}" alt="">`,
  }
}

const each = (rows: CatalogueEntry[], site: DemoSite, draw: (pieces: ReturnType<typeof piecesOf>) => string) =>
  rows.map((row) => draw(piecesOf(row, site))).join('\n')

export const resultTable: Listing['draw'] = (rows, site) => {
  const columns = Object.entries(site.catalogue.columns)
  const headings = columns.map(([, heading]) => `<th>${inLanguage(heading, site.language)}</th>`).join('')
  const lines = each(rows, site, ({ id, text, link }) => {
    return `<tr ${id}>${columns.map(([field], at) => `<td>${at ? text(field) : link(field)}</td>`).join('')}</tr>`
  })
  return `<table><thead><tr>${headings}</tr></thead><tbody class="rows">${lines}</tbody></table>`
}

export const cards: Listing['draw'] = (rows, site) =>
  `<div class="rows shelf">${each(
    rows,
    site,
    ({ id, text, link, cover }) => `<article ${id}>${cover(96)}<h3>${link('title')}</h3>
<p class="author">by ${text('author')}</p><p class="format">${text('format')}</p><p class="price">${text('price')}</p></article>`,
  )}</div>`

/** Each record is a link itself. */
export const tiles: Listing['draw'] = (rows, site) =>
  `<div class="rows shelf tiles">${each(
    rows,
    site,
    ({ id, href, text, cover }) => `<a ${id} href="${href}">${cover(110)}<div><h3>${text('title')}</h3>
<p>Written by: ${text('author')}</p><p>Format: ${text('format')}</p><p class="price">${text('price')}</p></div></a>`,
  )}</div>`

/** Each record takes three rows of a table. */
export const ledger: Listing['draw'] = (rows, site) =>
  `<table class="ledger"><tbody class="rows">${each(
    rows,
    site,
    ({ id, text, link }) => `<tr ${id}><td><b>${link('title')}</b></td><td align="right">${text('price')}</td></tr>
<tr><td>Author: ${text('author')}</td><td>Binding: ${text('format').replace('Hardcover', 'Hardback')}</td></tr>
<tr><td><small>Publisher: ${text('publisher')}</small></td><td><small>ISBN: ${text('isbn')}</small></td></tr>`,
  )}</tbody></table>`

export const entries: Listing['draw'] = (rows, site) =>
  `<ul class="rows entries">${each(
    rows,
    site,
    ({ id, text, link, cover }) => `<li ${id}>${cover(72)}<div><h3>${link('title')}</h3>
<p><span>作者：${text('author')}</span> <span>出版社：${text('publisher')}</span></p>
<p><span>装帧：${text('format')}</span> <span>ISBN：${text('isbn')}</span></p><p class="price">${text('price')}</p></div></li>`,
  )}</ul>`

/** A row's own page. */
export function details(row: CatalogueEntry, site: DemoSite): string {
  const { text } = piecesOf(row, site)
  const lines = Object.entries(site.catalogue.columns).map(
    ([field, heading]) => `<tr><th>${inLanguage(heading, site.language)}</th><td>${text(field)}</td></tr>`,
  )
  return `<section id="results"><h2>${text(Object.keys(site.catalogue.columns)[0] ?? '')}</h2><table>${lines.join('')}</table></section>`
}
