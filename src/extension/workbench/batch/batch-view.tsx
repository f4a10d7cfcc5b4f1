import { BookmarkPlus, Download, Eraser, FilePlus, FileUp, FolderPlus, Play, Square } from 'lucide-preact'
import { useRef } from 'preact/hooks'
import { Button } from '../../shared/button.tsx'
import { download } from '../../shared/download.ts'
import { EmptyState } from '../../shared/empty-state.tsx'
import { pickedFiles } from '../dropped/dropped-files.ts'
import { DataTable, type ListedRows, useListing } from '../frame/data-table.tsx'
import { FileButton } from '../frame/file-button.tsx'
import { toast } from '../frame/toasts.tsx'
import { View } from '../frame/view.tsx'
import { savePages } from '../sites/actions.ts'
import { addPages } from './add-pages.ts'
import { COLUMNS, searchedText, searchFormsOf } from './columns.tsx'
import { toCsv } from './csv.ts'
import { t } from './messages.ts'
import { PageView } from './page-view.tsx'
import type { Batch, BatchPage } from './use-batch.ts'
import './batch.css'

export function BatchView({ batch, opened }: { batch: Batch; opened: string }) {
  const page = batch.pages.find(({ id }) => id === opened)
  const listing = useListing('batch', batch.pages, COLUMNS, searchedText)
  // Reading a page may move it in the list, so Next follows the list as it was left.
  const listed = useRef(listing.rows)
  if (page) return <PageView key={page.id} page={page} listed={listed.current} batch={batch} />
  listed.current = listing.rows

  function clear() {
    const { pages, hasUnkept } = batch
    batch.clear()
    listing.setFilter('')
    const undo = async () => {
      batch.add(pages)
      return 0
    }
    if (hasUnkept) toast({ tone: 'info', text: t.cleared(pages.length), undo })
  }

  const add = (files: File[]) => addPages(batch, pickedFiles(files))
  const pickers = (
    <div class="row">
      <FileButton icon={FilePlus} picks="files" onFiles={add}>
        {t.addFiles}
      </FileButton>
      <FileButton icon={FolderPlus} picks="folder" onFiles={add}>
        {t.addFolder}
      </FileButton>
      {batch.pages.length > 0 && (
        <Button variant="quiet" icon={Eraser} onClick={clear}>
          {t.clear}
        </Button>
      )}
    </div>
  )

  return (
    <View title={t.batch} subtitle={t.subtitle} actions={batch.pages.length > 0 && pickers}>
      {batch.pages.length > 0 ? (
        <>
          <Progress batch={batch} />
          <Results batch={batch} listing={listing} />
        </>
      ) : (
        <div class="card drop-zone">
          <EmptyState icon={FileUp} title={t.dropTitle} action={pickers}>
            {t.drop}
          </EmptyState>
        </div>
      )}
    </View>
  )
}

function Progress({ batch: { pages, isRunning, extractAll, cancel } }: { batch: Batch }) {
  const read = pages.filter(({ schema }) => schema)
  const failed = read.filter(({ schema }) => schema?.error).length
  return (
    <div class="card batch-progress">
      <Button
        variant={isRunning ? undefined : 'primary'}
        icon={isRunning ? Square : Play}
        disabled={!isRunning && read.length === pages.length}
        onClick={isRunning ? cancel : extractAll}
      >
        {isRunning ? t.cancel : t.extractAll}
      </Button>
      <div class="grow">
        <div class="row">
          <b class="grow" id="progress">
            {t.progress(read.length, pages.length)}
          </b>
          {read.length > 0 && <span class="muted">{t.found(read.flatMap(searchFormsOf).length, failed)}</span>}
        </div>
        <progress aria-labelledby="progress" value={read.length} max={pages.length} />
      </div>
    </div>
  )
}

/** Exports and saving take the rows that the filter shows. */
function Results({ batch, listing }: { batch: Batch; listing: ListedRows<BatchPage> }) {
  const read = listing.rows.flatMap(({ schema, ...page }) => (schema ? { ...page, schema } : []))
  const jsonLines = () => read.map(({ schema }) => `${JSON.stringify(schema)}\n`).join('')
  const disabled = read.length === 0

  function exportAs(name: string, text: string, type: string) {
    download(name, text, type)
    batch.markKept(read)
  }

  return (
    <div class="stack">
      <div class="toolbar">
        {listing.box}
        <span class="grow" />
        <Button
          icon={Download}
          disabled={disabled}
          onClick={() => exportAs('formlens-batch.jsonl', jsonLines(), 'application/jsonl')}
        >
          {t.jsonLines}
        </Button>
        <Button
          icon={Download}
          disabled={disabled}
          onClick={() => exportAs('formlens-batch.csv', toCsv(read), 'text/csv')}
        >
          {t.csv}
        </Button>
        <Button
          once
          icon={BookmarkPlus}
          disabled={disabled}
          onClick={async () => (await savePages(read.map(({ schema }) => schema))) && batch.markKept(read)}
        >
          {t.save}
        </Button>
      </div>
      <DataTable label={t.pages} columns={COLUMNS} listing={listing} keyOf={({ id }) => id} />
    </div>
  )
}
