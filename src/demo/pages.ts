import { controlsFor, escapeHtml } from './controls.ts'
import { type Query, search } from './filter.ts'
import { type DemoSite, inLanguage, type Language, type Row, YUAN_PER_DOLLAR } from './site.ts'
import { DEMO_SITES } from './sites/all.ts'

const MONEY_FIELDS = ['price', 'salary']

const page = (language: Language, title: string, body: string, encoding = 'utf-8') => `<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}"><head><meta charset="${encoding}"><title>${escapeHtml(title)}</title>
<meta property="og:site_name" content="${escapeHtml(title)}">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><link rel="stylesheet" href="/demo.css">
</head>${body}</html>`

function cellText(row: Row, field: string, language: Language): string {
  if (!MONEY_FIELDS.includes(field)) return inLanguage(String(row[field]), language)
  const dollars = Number(row[field])
  return language === 'zh' ? `${dollars * YUAN_PER_DOLLAR}元` : `$${dollars.toLocaleString('en')}`
}

export function resultList(site: DemoSite, query: Query): string {
  const rows = search(site, query)
  const columns = Object.entries(site.catalogue.columns)
  const count = inLanguage(`${rows.length} found|共 ${rows.length} 条结果`, site.language)
  const headings = columns.map(([, heading]) => `<th>${inLanguage(heading, site.language)}</th>`).join('')
  const cells = (row: Row) => columns.map(([field]) => `<td>${escapeHtml(cellText(row, field, site.language))}</td>`)
  const lines = rows.map((row) => `<tr data-id="${row.id}">${cells(row).join('')}</tr>`).join('\n')
  return `<section id="results"><h2>${count}</h2><table><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table></section>`
}

/** A site's page: its form, showing `query`, and then whatever stands `below` it. */
export function sitePage(site: DemoSite, query: Query, below: string, token?: string): string {
  const markup = site.form(controlsFor(query))
  const hidden = token ? `<input type="hidden" name="csrf_token" value="${token}">` : ''
  const form = `<form class="search" action="search" method="${token ? 'post' : 'get'}">${hidden}${markup}</form>`
  const body = `<body class="${site.look}" style="--brand:${site.colour}">
<header><h1><a href="./">${escapeHtml(site.name)}</a></h1><a href="/">${inLanguage('All demo sites|全部演示网站', site.language)}</a></header>
<main>${site.transport === 'script' ? markup : form}${below}</main></body>`
  return page(site.language, site.name, body, site.encoding)
}

export function indexPage(): string {
  const card = (site: DemoSite) =>
    `<a class="card" href="/${site.slug}/" style="--brand:${site.colour}"><b lang="${site.language}">${escapeHtml(site.name)}</b>${escapeHtml(site.trait)}</a>`
  const sections = [...new Set(DEMO_SITES.map((site) => site.catalogue))].map((catalogue) => {
    const cards = DEMO_SITES.filter((site) => site.catalogue === catalogue).map(card)
    return `<h2>${catalogue.heading.replace('|', ' <small lang="zh">')}</small></h2><div class="cards">${cards.join('')}</div>`
  })
  const body = `<body class="index"><main><h1>Formlens demo sites</h1>
<p>Invented search sites, served from this computer. Each has a form of its own kind, and really filters its data.</p>
<ol><li><b>Read a form</b>Open a site and click Formlens in the toolbar (under the puzzle piece until you pin it).</li>
<li><b>Save a few</b>In the popup's Unified tab, save two or three sites of one domain to the library.</li>
<li><b>Ask them all</b>Fill in the unified form, say with the author Austen, and press Search all.</li></ol>
${sections.join('')}</main></body>`
  return page('en', 'Formlens demo sites', body)
}
