import type { SavedSite } from '../../../schema/library.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import { correctDomain, deleteSites } from '../../library/edit.ts'
import { domainName } from '../../shared/terms.ts'
import { inWorker } from '../../unified/in-worker.ts'
import { attempt, toast } from '../frame/toasts.tsx'
import { t } from './messages.ts'
import { nameOf } from './site-text.ts'

const idsOf = (sites: SavedSite[]) => sites.map(({ id }) => id)

export const deleteWithUndo = (sites: SavedSite[]) =>
  attempt(async () => {
    const undo = await deleteSites(idsOf(sites))
    const [only, second] = sites
    toast({ tone: 'info', text: only && !second ? t.deletedOne(nameOf(only)) : t.deleted(sites.length), undo })
  })

export const moveSites = (sites: SavedSite[], domain: string | null) =>
  attempt(async () => {
    const undo = await correctDomain(idsOf(sites), domain)
    toast({ tone: 'success', text: t.moved(sites.length, domain === null ? t.unsorted : domainName(domain)), undo })
  })

type Saving = ReturnType<ReturnType<typeof inWorker>['save']>

async function reportSaved(saving: Saving): Promise<void> {
  const saved = await saving
  const { added, updated, differing } = await saved.counts
  if (added + updated === 0) return toast({ tone: 'info', text: t.noSearchForm })
  toast({ tone: 'success', text: t.saved(added, updated), undo: () => saved.undo() })
  if (differing === 0) return

  async function restore() {
    const restored = await saved.restore()
    toast({ tone: 'success', text: t.restored(differing), undo: () => restored.undo() })
  }
  toast({ tone: 'info', text: t.differing(differing), offer: { label: t.restore, run: restore } })
}

export const importFile = (file: File) =>
  attempt(
    () => reportSaved(inWorker().importFile(file)),
    (cause) => t.refused(file.name, cause),
  )

export const savePages = (pages: PageSchema[]) => attempt(() => reportSaved(inWorker().save(pages)))
