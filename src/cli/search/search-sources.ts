import { loadLexicon } from '../../language/lexicon.ts'
import type { Arrival } from '../../page/run/protocol.ts'
import type { Assignments } from '../../query/input/read-assignments.ts'
import { unknownNames } from '../../query/input/site-for.ts'
import { isWebAddress } from '../../query/site-of.ts'
import { failureOf, failureText, needsPerson, RunError, type RunFailure } from '../../run/failure.ts'
import { failedRun, runSites } from '../../run/run-sites.ts'
import { type RunOfSite, searchOf } from '../../run/search-of.ts'
import type { RunOptions } from '../../run/site-run.ts'
import { Visit } from '../../run/visit.ts'
import { InputError } from '../../schema/input-error.ts'
import type { Search } from '../../schema/search.ts'
import type { PlaywrightTab } from './playwright-tab.ts'
import { isInterface, type OneSource, planInterface, planSources, type SearchSource } from './sources.ts'
import type { Tabs } from './tabs.ts'

/** As a source: the page that the tab shows already. */
export const SHOWN_PAGE = 'about:shown'

export interface SourcesOptions extends RunOptions {
  /** Called at each change of a site's status, and for each page of rows. */
  report?(run: RunOfSite, site: number, domain: string | null): void
}

/** A source, read if it had to be. */
interface Opened {
  url: string
  known?: Exclude<OneSource, string>
  failure?: RunFailure
  /** The tab that has read its form, and will search in it. */
  tab?: PlaywrightTab
  arrival?: Arrival
}

function withoutCredentials(address: string): string {
  const url = new URL(address)
  return url.username || url.password ? Object.assign(url, { username: '', password: '' }).href : address
}

function openKnown(known: Exclude<OneSource, string>): Opened {
  const { url } = 'reading' in known ? known.reading : known
  if (!('forms' in known) || known.forms.some(({ kind }) => kind === 'search')) return { url, known }
  return { url, failure: known.error ? { code: 'unread', detail: known.error } : { code: 'no-form' } }
}

export async function openAddress(address: string, tabs: Tabs, options: RunOptions): Promise<Opened> {
  const given = address === SHOWN_PAGE ? undefined : address
  const opened: Opened = { url: given ? withoutCredentials(given) : '' }
  const tab = await tabs(options, address)
  opened.tab = tab
  try {
    const arrival = tab.untouchedForm?.arrival ?? (await new Visit(tab, options).arrive(given))
    if (!arrival.schema) throw new RunError({ code: 'no-form' })
    tab.untouchedForm = { address, arrival }
    return { ...opened, url: opened.url || arrival.url, arrival, known: arrival.schema }
  } catch (error) {
    return { ...opened, failure: failureOf(error) }
  }
}

/** Adds what its form has folded away, and the filters that the values name. A page that will not have that is searched as it was read. */
export async function lookInside(opened: Opened, options: RunOptions, values: Assignments = {}): Promise<void> {
  const { tab, arrival } = opened
  const shown = tab?.untouchedForm
  if (!shown || !arrival) return
  tab.untouchedForm = undefined
  const filters = arrival.schema && arrival.addsFilters ? unknownNames(arrival.schema, values) : []
  const inside = await new Visit(tab, options).lookInside(arrival, filters).catch(() => undefined)
  if (!inside) return
  if (!filters.length) tab.untouchedForm = { ...shown, arrival: inside }
  Object.assign(opened, { arrival: inside, known: inside.schema })
}

/** Reads the sources that are addresses, unifies all, runs each site and merges the rows. A mistake in the values throws. */
export async function searchSources(
  tabs: Tabs,
  sources: SearchSource[],
  values: Assignments,
  { report, ...options }: SourcesOptions = {},
): Promise<Search> {
  const each = sources.flatMap((source): OneSource | OneSource[] => (isInterface(source) ? source.sites : source))
  if (!each.length) throw new InputError('There is no site to search.')
  const stray = each.find((it) => typeof it === 'string' && it !== SHOWN_PAGE && !isWebAddress(it))
  if (stray !== undefined) throw new InputError(`"${stray}" is no http or https address.`)
  const [first] = sources
  const unified = first && sources.length === 1 && isInterface(first) ? first : undefined
  // The words are loaded while the pages are.
  if (each.length > 1 && !unified) loadLexicon().catch(() => {})

  const opening = await Promise.allSettled(
    each.map((source) => (typeof source === 'string' ? openAddress(source, tabs, options) : openKnown(source))),
  )
  const opened = opening.flatMap((it) => (it.status === 'fulfilled' ? it.value : []))
  const kept = new Set<Opened>()
  try {
    for (const it of opening) if (it.status === 'rejected') throw it.reason
    const live = opened.filter(({ known }) => known)
    // A field that seems to be missing may be in a folded panel.
    const first = await questionOf(opened, values, unified).catch(() => undefined)
    const isWhole = (at: number) => first?.plans[at]?.plan.conditions.every(({ outcome }) => outcome !== 'dropped')
    const folded = live.filter(({ arrival }, at) => (arrival?.hasMore || arrival?.addsFilters) && !isWhole(at))
    await Promise.all(folded.map((site) => lookInside(site, options, values)))
    const { plans, domain } = first && !folded.length ? first : await questionOf(opened, values, unified)
    const runs = opened.map(({ url, failure }): RunOfSite => ({ url, run: failedRun(failure ?? { code: 'aborted' }) }))
    for (const [site, run] of runs.entries()) if (opened[site]?.failure) report?.(run, site, domain)
    // Without a browser no site is at fault.
    const [lead] = live
    if (lead) lead.tab ??= await tabs(options, lead.url)
    await runSites(plans, {
      ...options,
      arrivals: live.map(({ arrival }) => arrival),
      async openTab(_, at) {
        const site = live[at] as Opened
        site.tab ??= await tabs(options, site.url)
        site.tab.untouchedForm = undefined
        return site.tab
      },
      report(run, at) {
        const site = opened.indexOf(live[at] as Opened)
        const { title, language } = plans[at]?.site ?? {}
        runs[site] = { url: live[at]?.url ?? '', title, language, run }
        report?.(runs[site], site, domain)
      },
    })
    for (const [site, it] of opened.entries()) if (needsPerson(runs[site]?.run.failure)) kept.add(it)
    return searchOf(runs, domain)
  } finally {
    await Promise.allSettled(opened.map((it) => (kept.has(it) ? it.tab?.release() : it.tab?.close())))
  }
}

async function questionOf(opened: Opened[], values: Assignments, unified?: Parameters<typeof planInterface>[0]) {
  const known = opened.flatMap((it) => it.known ?? [])
  if (!known.length) return { plans: [], domain: null }
  try {
    return unified ? planInterface(unified, values) : await planSources(known, values, opened.length === 1)
  } catch (error) {
    // The label may be that of a site that could not be read.
    const unread = opened.flatMap(({ url, failure }) => (failure ? `${url}: ${failureText(failure, 'en')}` : []))
    throw error instanceof InputError && unread.length ? new InputError([error.message, ...unread].join('\n')) : error
  }
}
