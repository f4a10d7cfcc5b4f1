import { FRAME_LEFT_OUT, isCompanionOf } from '../../../saved/companion-folder.ts'
import { kindOfFile, LARGEST_MEGABYTES } from '../../../saved/file-kind.ts'
import { type MhtmlPart, partFinder, unpackMhtml } from '../../../saved/mhtml.ts'
import { InputError } from '../../../schema/input-error.ts'
import type { DroppedPage } from './dropped-files.ts'
import { t } from './messages.ts'

export interface DroppedResource {
  /** What its own references are relative to. */
  url: string
  content: Blob
}

/** A saved page with the only things that it may draw on: what was saved with it. */
export interface Archive {
  page: DroppedResource
  /** About what it asked for while it was shown. */
  warnings?: Set<string>
  find(reference: string, base: string, use?: 'frame'): DroppedResource | undefined
}

export async function openArchive(dropped: DroppedPage): Promise<Archive> {
  const { file } = dropped
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) throw new InputError(t.tooLarge(LARGEST_MEGABYTES))
  const bytes = new Uint8Array(await file.arrayBuffer())
  const kind = kindOfFile(bytes)
  if (kind === 'html') return folderArchive(dropped)
  if (kind === 'mhtml') return mhtmlArchive(dropped, bytes)
  throw new InputError(kind === 'pdf' || kind === 'binary' || kind === 'text' ? t.notHtml : t[kind])
}

export const fileAddress = (path: string): string => `file:///${path.split('/').map(encodeURIComponent).join('/')}`

function folderArchive({ path: page, file, beside }: DroppedPage): Archive {
  const warnings = new Set<string>()
  return {
    warnings,
    page: { url: fileAddress(page), content: file },
    find(reference, base, use) {
      if (!URL.canParse(reference, base)) return undefined
      const { protocol, host, pathname, href } = new URL(reference, base)
      const path = new URLSearchParams(`path=${pathname.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('path')
      const content = protocol === 'file:' && !host && path ? beside.get(path) : undefined
      if (!path || !content) return undefined
      if (use !== 'frame' || isCompanionOf(page, path)) return { url: href, content }
      warnings.add(FRAME_LEFT_OUT)
      return undefined
    },
  }
}

async function mhtmlArchive({ path }: DroppedPage, bytes: Uint8Array): Promise<Archive> {
  const { page, parts } = await unpackMhtml(bytes, fileAddress(path)).catch(() => {
    throw new InputError(t.damagedArchive)
  })
  const asResource = ({ content, contentType, location, names }: MhtmlPart) => ({
    names,
    url: location,
    content: new Blob([content.slice()], { type: contentType }),
  })
  const find = partFinder(parts.map(asResource))
  return {
    page: asResource(page),
    find: (reference, base) => (URL.canParse(reference, base) ? find(new URL(reference, base).href) : undefined),
  }
}
