import { readPage } from '../../../page/read-page.ts'
import type { Reading } from '../../../page/reading.ts'
import { VIEWPORT } from '../../../page/viewport.ts'
import { InputError } from '../../../schema/input-error.ts'
import { openArchive } from './archive.ts'
import type { DroppedPage } from './dropped-files.ts'
import { t } from './messages.ts'
import { SandboxedPage } from './sandboxed-page.ts'

const SLOWEST_SECONDS = 30

interface OpenPage {
  reading: Reading
  document: Document
}

/** Draws a dropped page inside `parent` and reads it. It stays there until `lifetime` is aborted. */
export async function openPage(page: DroppedPage, parent: Element, lifetime: AbortSignal): Promise<OpenPage> {
  const archive = await openArchive(page)
  const sandboxed = new SandboxedPage(archive)
  lifetime.throwIfAborted()
  const frame = Object.assign(document.createElement('iframe'), {
    ...VIEWPORT,
    title: page.path,
    className: 'saved-page',
    tabIndex: -1,
  })
  // Without allow-scripts nothing in it runs; with allow-same-origin it can be read from here.
  frame.sandbox.add('allow-same-origin')
  parent.append(frame)
  lifetime.addEventListener('abort', () => {
    frame.remove()
    sandboxed.release()
  })

  const shown = await Promise.race([sandboxed.show(frame), givenUp(lifetime)])
  const reading = readPage(shown.document, { url: shown.address })
  reading.schema.warnings.push(...(archive.warnings ?? []))
  return { document: shown.document, reading }
}

const givenUp = (lifetime: AbortSignal) =>
  new Promise<never>((_, reject) => {
    const timer = setTimeout(() => reject(new InputError(t.tooSlow(SLOWEST_SECONDS))), SLOWEST_SECONDS * 1000)
    lifetime.addEventListener('abort', () => {
      clearTimeout(timer)
      reject(lifetime.reason)
    })
  })
