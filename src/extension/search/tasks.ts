import browser from 'webextension-polyfill'
import type { FillJob } from '../../page/fill/job.ts'
import { askedIn, strayIn } from '../../query/asked.ts'
import type { Plan, SitePlan } from '../../query/plan/plan.ts'
import { type FormRequest, requestOf } from '../../query/request/request-of.ts'
import { isWebAddress } from '../../query/site-of.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { problemText, t } from './messages.ts'
import { runKeyOf } from './run-key.ts'
import { accessTo, send, type Task } from './site-run.ts'

const PATIENCE_MS = { searching: 8000, filling: 4000 }

const isOpened = (request: FormRequest | null): boolean => request?.method === 'GET' && isWebAddress(request.url)

export const opensByAddress = ({ schema }: Site, plan: Plan): boolean =>
  plan.replay === 'url' && isOpened(requestOf(schema, plan.settings))

/** Why a site cannot be searched at all, if it cannot. */
export function barrierTo(site: Site, plan: Plan): string | undefined {
  if (site.schema.kind !== 'search') return t.notSearch
  if (opensByAddress(site, plan)) return undefined
  if (!isWebAddress(site.url)) return t.noAddress
  const label = strayIn(askedIn(site.schema, plan.settings), plan.settings)
  return label && problemText({ code: 'sent-apart', label })
}

export function jobOf({ schema }: Site, { settings }: Plan, searching: boolean): FillJob {
  // Options are read afresh in the page, and can be most of a schema's size.
  const form = {
    ...schema,
    controls: schema.controls.map(({ options: _, ...control }) => control),
    attributes: schema.attributes.map(({ values: _, ...attribute }) => attribute),
  }
  return { form, settings, searching, patienceMs: PATIENCE_MS[searching ? 'searching' : 'filling'] }
}

function taskOf(site: Site, plan: Plan): Task {
  const request = opensByAddress(site, plan) ? requestOf(site.schema, plan.settings) : null
  return request ? { url: request.url } : { url: site.url, job: jobOf(site, plan, true) }
}

/** Must be called straight from a click, as Chrome demands. */
export async function askForAccess(urls: string[], started?: Promise<unknown>): Promise<void> {
  const origins = [...new Set(urls.map(accessTo))]
  const [granted] = await Promise.all([origins.length === 0 || browser.permissions.request({ origins }), started])
  await send({ type: granted ? 'search-resume' : 'search-denied' })
}

/** Hands the search to the background first, because the question about access may close this view. */
export function searchAll(chosen: SitePlan[]): Promise<void> {
  const tasks = Object.fromEntries(chosen.map(({ site, plan }) => [runKeyOf(site), taskOf(site, plan)]))
  const started = send({ type: 'search-start', tasks })
  return askForAccess(
    Object.values(tasks).flatMap(({ url, job }) => (job ? url : [])),
    started,
  )
}
