import type { SavedSite } from '../../../schema/library.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import { correctDomain, deleteSites } from '../../library/edit.ts'
import type { Tally } from '../../library/save.ts'
import { domainName } from '../../shared/terms.ts'
import { inWorker } from '../../unified/in-worker.ts'
import { attempt, toast } from '../frame/toasts.tsx'
import { t } from './messages.ts'
import { titleOf } from './site-text.ts'

const idsOf = (sites: SavedSite[]) => sites.map(({ id }) => id)

export const deleteWithUndo = (sites: SavedSite[]) =>
  attempt(async () => {
    const undo = await deleteSites(idsOf(sites))
    const [only, second] = sites
    toast({ tone: 'info', text: only && !second ? t.deletedOne(titleOf(only.reading)) : t.deleted(sites.length), undo })
  })

export const moveSites = (sites: SavedSite[], domain: string | null) =>
  attempt(async () => {
    await correctDomain(idsOf(sites), domain)
    toast({ tone: 'success', text: t.moved(sites.length, domain === null ? t.unsorted : domainName(domain)) })
  })

export const reportSaved = ({ added, updated }: Tally): void =>
  toast(added + updated ? { tone: 'success', text: t.saved(added, updated) } : { tone: 'info', text: t.noSearchForm })

export const savePages = (pages: PageSchema[]) => attempt(async () => reportSaved(await inWorker().savePages(pages)))
