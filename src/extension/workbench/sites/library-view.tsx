import { Download, Files, LibraryBig, Upload } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '../../shared/button.tsx'
import { download } from '../../shared/download.ts'
import { EmptyState } from '../../shared/empty-state.tsx'
import { inWorker } from '../../unified/in-worker.ts'
import { FileButton } from '../frame/file-button.tsx'
import { linkTo } from '../frame/route.ts'
import { attempt } from '../frame/toasts.tsx'
import { View } from '../frame/view.tsx'
import { importFile } from './actions.ts'
import { t } from './messages.ts'
import { SiteTable } from './site-table.tsx'
import type { LibraryState } from './use-library.ts'

const exportLibrary = () => attempt(async () => download('formlens-library.json', await inWorker().exportFile()))

export function LibraryView({ library, unsortedOnly }: { library: LibraryState; unsortedOnly: boolean }) {
  const sites = unsortedOnly ? (library.byDomain.get(null) ?? []) : library.sites
  const name = unsortedOnly ? 'unsorted' : 'library'
  const body = sites.length ? <SiteTable name={name} sites={sites} domains={library.domains} /> : <NoSites />
  if (unsortedOnly) {
    return (
      <View title={t.unsorted} subtitle={t.unsortedHint}>
        {body}
      </View>
    )
  }
  const actions = (
    <>
      <ImportButton />
      <Button icon={Download} disabled={!sites.length} onClick={exportLibrary}>
        {t.export}
      </Button>
    </>
  )
  return (
    <View
      title={t.allSites}
      subtitle={sites.length > 0 && t.summary(sites.length, library.domains.length)}
      actions={actions}
    >
      {body}
    </View>
  )
}

function ImportButton() {
  const [isBusy, setIsBusy] = useState(false)

  async function take([file]: File[]) {
    if (!file) return
    setIsBusy(true)
    await importFile(file)
    setIsBusy(false)
  }

  return (
    <FileButton icon={Upload} aria-disabled={isBusy} onFiles={take}>
      {isBusy ? t.importing : t.import}
    </FileButton>
  )
}

export function NoSites() {
  const action = (
    <div class="row">
      <a class="button" href={linkTo('batch')}>
        <Files size={15} aria-hidden />
        {t.readPages}
      </a>
    </div>
  )
  return (
    <div class="card">
      <EmptyState icon={LibraryBig} title={t.emptyTitle} action={action}>
        {t.empty}
      </EmptyState>
    </div>
  )
}
