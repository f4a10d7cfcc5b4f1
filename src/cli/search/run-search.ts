import { searchCsv } from '../../merge/records-csv.ts'
import type { Assignments } from '../../query/input/read-assignments.ts'
import type { RunOfSite } from '../../run/search-of.ts'
import type { Search } from '../../schema/search.ts'
import { type BrowserOptions, Browsers } from '../browser/browsers.ts'
import { Secrets } from '../browser/secrets.ts'
import { interruption } from '../interruption.ts'
import { StatusLine } from '../output/status-line.ts'
import { counted } from '../output/wording.ts'
import { readValues } from '../read-source.ts'
import { printJson, toJson, write } from '../terminal.ts'
import { newRows } from './new-rows.ts'
import { partWords, readSources } from './read-sources.ts'
import { searchSources } from './search-sources.ts'
import { searchTable, siteLines } from './search-table.ts'
import type { SearchSource } from './sources.ts'
import { type Tabs, tabsOfBrowser } from './tabs.ts'

export interface SearchCommandOptions extends BrowserOptions {
  format: 'table' | 'json' | 'jsonl' | 'csv'
  pages: number
  timeout: number
  domain?: string
  json?: string
  quiet?: boolean
}

const PRINTERS: Record<SearchCommandOptions['format'], (search: Search) => Promise<void>> = {
  table: (search) => write(searchTable(search)),
  json: printJson,
  // Its rows were printed as they came.
  jsonl: async () => {},
  csv: (search) => write(searchCsv(search)),
}

function statusOf(reports: RunOfSite[]): string {
  const runs = Object.values(reports).map(({ run }) => run)
  const done = runs.filter(({ status }) => ['ok', 'empty', 'failed'].includes(status)).length
  const rows = runs.reduce((sum, { records }) => sum + records.length, 0)
  return `${done} of ${counted(runs.length, 'site')} done, ${counted(rows, 'row')}`
}

export async function runSearch(words: string[], options: SearchCommandOptions): Promise<void> {
  const given = partWords(words)
  const values = readValues(given.values, options.json)
  await printSearch(await readSources(given.sources, options.domain), values, options)
}

export async function printSearch(
  sources: SearchSource[],
  values: Assignments,
  options: SearchCommandOptions,
): Promise<void> {
  const browsers = new Browsers(options)
  const tabs: Tabs = (...site) =>
    browsers.use('open', (browser) => tabsOfBrowser(browser, { storageState: browsers.storageState })(...site))
  const secrets = new Secrets(browsers.storageState)
  const status = new StatusLine(options.quiet)
  const [reports, newOf] = [[] as RunOfSite[], newRows()]
  let printing = Promise.resolve()

  function report(run: RunOfSite, site: number, domain: string | null): void {
    reports[site] = run
    const lines =
      options.format === 'jsonl' ? newOf(run, site, domain).map((row) => `${toJson(secrets.cutFrom(row))}\n`) : []
    if (lines.length) printing = printing.then(() => status.around(() => write(lines.join(''))))
    status.show(statusOf(reports))
  }

  try {
    status.show('Opening…')
    const settings = { pages: options.pages, timeoutMs: options.timeout * 1000, signal: interruption(), report }
    const search = secrets.cutFrom(await searchSources(tabs, sources, values, settings))
    await printing
    status.clear()
    await PRINTERS[options.format](search)
    for (const [at, site] of search.sites.entries()) {
      const lines = siteLines(site, search.records.filter((record) => record.site === at).length)
      const isPlain = site.status !== 'failed' && lines.length === 1 && !site.more
      if (!(options.quiet && isPlain)) for (const line of lines) status.say(line)
      if (site.status === 'failed') process.exitCode ||= 1
    }
  } finally {
    status.clear()
    await browsers.close()
  }
}
