import { type DroppedFiles, pagesAmong } from '../dropped/dropped-files.ts'
import { linkTo } from '../frame/route.ts'
import { toast } from '../frame/toasts.tsx'
import { t } from './messages.ts'
import type { Batch } from './use-batch.ts'

export function addPages(batch: Batch, files: DroppedFiles): void {
  const pages = pagesAmong(files)
  if (pages.length === 0) {
    toast({ tone: 'info', text: t.noPages })
    return
  }
  batch.add(pages)
  location.assign(linkTo('batch'))
}
