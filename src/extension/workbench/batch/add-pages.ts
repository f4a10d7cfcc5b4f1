import { type DroppedFiles, pagesAmong } from '../dropped/dropped-files.ts'
import { linkTo } from '../frame/route.ts'
import { toast } from '../frame/toasts.tsx'
import { importFile } from '../sites/actions.ts'
import { t } from './messages.ts'
import type { Batch } from './use-batch.ts'

const LIBRARY_NAME = /\.(jsonl?|ndjson)$/i

export function addPages(batch: Batch, files: DroppedFiles): void {
  const pages = pagesAmong(files)
  if (pages.length === 0) {
    const file = [...files.values()].find(({ name }) => LIBRARY_NAME.test(name))
    const offer = file && { label: t.import, run: () => importFile(file) }
    toast({ tone: 'info', text: file ? t.mayBeLibrary(file.name) : t.noPages, offer })
    return
  }
  batch.add(pages)
  location.assign(linkTo('batch'))
}
