import { controlsFor, escapeHtml } from './controls.ts'
import type { Query } from './query.ts'
import { type DemoLanguage, type DemoSite, inLanguage } from './site.ts'
import { DEMO_SITES } from './sites/all.ts'

const page = (language: DemoLanguage, title: string, body: string, encoding = 'utf-8') => `<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}"><head><meta charset="${encoding}"><title>${escapeHtml(title)}</title>
<meta property="og:site_name" content="${escapeHtml(title)}">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><link rel="stylesheet" href="/demo.css">
<link rel="stylesheet" href="/results.css">
</head>${body}</html>`

/** A site's page: its form, showing `query`, and then whatever stands `below` it. */
export function sitePage(site: DemoSite, query: Query, below: string, token?: string): string {
  const markup = site.form(controlsFor(query))
  const hidden = token ? `<input type="hidden" name="csrf_token" value="${token}">` : ''
  const form = `<form class="search" action="/${site.slug}/search" method="${token ? 'post' : 'get'}">${hidden}${markup}</form>`
  const body = `<body class="${site.look}" style="--brand:${site.colour}">
<header><h1><a href="/${site.slug}/">${escapeHtml(site.name)}</a></h1><a href="/">${inLanguage('All demo sites|全部演示网站', site.language)}</a></header>
<main>${site.transport === 'script' ? markup : form}${below}</main><script src="/more.js"></script></body>`
  return page(site.language, site.name, body, site.encoding)
}

export function indexPage(): string {
  const card = (site: DemoSite) =>
    `<a class="card" href="/${site.slug}/" style="--brand:${site.colour}"><b lang="${site.language}">${escapeHtml(site.name)}</b>${escapeHtml(site.trait)}</a>`
  const sections = [...new Set(DEMO_SITES.map((site) => site.catalogue.heading))].map((heading) => {
    const cards = DEMO_SITES.filter((site) => site.catalogue.heading === heading).map(card)
    return `<h2>${heading.replace('|', ' <small lang="zh">')}</small></h2><div class="cards">${cards.join('')}</div>`
  })
  const body = `<body class="index"><main><h1>Formlens demo sites</h1>
<p>Invented search sites, served from this computer. Each has a form of its own kind, and really filters its data.</p>
<ol><li><b>Read a form</b>Open a site and click Formlens in the toolbar (under the puzzle piece until you pin it).</li>
<li><b>Save a few</b>In the popup's Unified tab, save two or three of the bookshops to the library.</li>
<li><b>Ask them all</b>Fill in the unified form, say with the author Dickens, and press Search all. One table shows who has the cheapest copy.</li></ol>
${sections.join('')}</main></body>`
  return page('en', 'Formlens demo sites', body)
}
