import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { indexPage, sitePage } from './pages.ts'
import { queryOf } from './query.ts'
import { bundleApp } from './quillby/bundle.ts'
import { coverOf } from './results/cover.ts'
import { details } from './results/layouts.ts'
import { resultList } from './results/result-list.ts'
import type { DemoSite } from './site.ts'
import { DEMO_SITES } from './sites/all.ts'

export interface DemoServer {
  /** The index page, ending in a slash. A site is at `${url}${slug}/`. */
  url: string
  close(): Promise<void>
}

interface Reply {
  body: string
  status?: number
  type?: string
  encoding?: 'gbk'
}

const NOT_FOUND: Reply = { status: 404, type: 'text/plain', body: 'There is no such page.' }
const FILES = new Map([
  ['/demo.css', 'text/css'],
  ['/results.css', 'text/css'],
  ['/more.js', 'text/javascript'],
])
const NO_QUERY = queryOf(new URLSearchParams())

/** URLSearchParams reads escapes as UTF-8 only, so those of another encoding are rewritten first. */
function readQuery(encoded: string, encoding = 'utf-8') {
  const recode = (part: string) => {
    const bytes = part.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    return encodeURIComponent(new TextDecoder(encoding).decode(Buffer.from(bytes, 'latin1')))
  }
  return queryOf(new URLSearchParams(encoded.replace(/[^?&=+]+/g, recode)))
}

function createRouter() {
  const unusedTokens = new Set<string>()
  let app: Promise<string> | undefined

  function show(site: DemoSite, query = NO_QUERY, below = ''): Reply {
    const token = site.transport === 'token' ? randomBytes(16).toString('hex') : undefined
    if (token) unusedTokens.add(token)
    return { body: sitePage(site, query, below, token), encoding: site.encoding }
  }

  async function answerSearch(site: DemoSite, request: IncomingMessage, search: string): Promise<Reply> {
    const query = readQuery(site.transport === 'token' ? await text(request) : search, site.encoding)
    if (site.transport === 'token' && !unusedTokens.delete(query.one('csrf_token')))
      return { ...show(site, query, '<p id="expired">This form has expired. Please search again.</p>'), status: 403 }
    return show(site, query, resultList(site, query))
  }

  return async (request: IncomingMessage): Promise<Reply> => {
    const { pathname, search } = new URL(request.url ?? '/', 'http://127.0.0.1')
    if (pathname === '/') return { body: indexPage() }
    const type = FILES.get(pathname)
    if (type) return { type, body: await readFile(new URL(`.${pathname}`, import.meta.url), 'utf8') }

    const [, slug, leaf, id] = pathname.split('/')
    const site = DEMO_SITES.find((candidate) => candidate.slug === slug)
    if (!site) return NOT_FOUND
    if (leaf === '') return show(site, NO_QUERY, site.look === 'sidebar' ? resultList(site, NO_QUERY) : '')
    const row = site.catalogue.rows.find((candidate) => String(candidate.id) === id)
    if (row && leaf === 'item') return show(site, NO_QUERY, details(row, site))
    if (row && leaf === 'cover') return { type: 'image/svg+xml', body: coverOf(row, site.language) }
    if (leaf === 'results') return { body: resultList(site, readQuery(search)) }
    if (leaf === 'browse') return show(site, readQuery(search), resultList(site, readQuery(search)))
    if (site.transport !== 'script') return leaf === 'search' ? answerSearch(site, request, search) : NOT_FOUND
    if (leaf !== 'app.js') return NOT_FOUND
    app ??= bundleApp()
    return { type: 'text/javascript', body: await app }
  }
}

/** Serves the demo sites on the loopback address. Port 0 takes any free port. */
export async function startDemoServer(port = 0): Promise<DemoServer> {
  const route = createRouter()
  const server = createServer(async (request, response) => {
    const reply = await route(request).catch((error): Reply => ({ status: 500, type: 'text/plain', body: `${error}` }))
    const { status = 200, type = 'text/html', encoding, body } = reply
    response.writeHead(status, { 'content-type': `${type}; charset=${encoding ?? 'utf-8'}` })
    response.end(encoding ? encodePage(body, encoding) : body)
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}

/** An echoed query may hold characters that the encoding lacks, so all but common Chinese is written as references. */
const encodePage = (html: string, encoding: string) =>
  createMultibyteEncoder(encoding)(html.replace(/[^\n -~\u4e00-\u9fa5]/gu, (sign) => `&#${sign.codePointAt(0)};`))
