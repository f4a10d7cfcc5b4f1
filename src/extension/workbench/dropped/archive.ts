import { kindOfFile, LARGEST_MEGABYTES } from '../../../saved/file-kind.ts'
import { isHtml, type MhtmlPart, unpackMhtml } from '../../../saved/mhtml.ts'
import { InputError } from '../../../schema/input-error.ts'
import type { DroppedPage } from './dropped-files.ts'
import { t } from './messages.ts'

export interface Resource {
  /** What its own references are relative to. */
  url: string
  content: Blob
}

/** A saved page with the only things that it may draw on: what was saved with it. */
export interface Archive {
  page: Resource
  find(reference: string, base: string): Resource | undefined
}

export async function openArchive(dropped: DroppedPage): Promise<Archive> {
  const { file } = dropped
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) throw new InputError(t.tooLarge(LARGEST_MEGABYTES))
  const bytes = new Uint8Array(await file.arrayBuffer())
  const kind = kindOfFile(bytes)
  if (kind === 'html') return folderArchive(dropped)
  if (kind === 'mhtml') return mhtmlArchive(file.name, await unpackMhtml(bytes).catch(() => []))
  throw new InputError(kind === 'empty' || kind === 'unmarked-utf-16' ? t[kind] : t.notHtml)
}

export const fileAddress = (path: string): string => `file:///${path.split('/').map(encodeURIComponent).join('/')}`

function folderArchive({ path, file, beside }: DroppedPage): Archive {
  return {
    page: { url: fileAddress(path), content: file },
    find(reference, base) {
      if (!URL.canParse(reference, base)) return undefined
      const { protocol, host, pathname, href } = new URL(reference, base)
      const path = new URLSearchParams(`path=${pathname.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('path')
      const content = protocol === 'file:' && !host && path ? beside.get(path) : undefined
      return content && { url: href, content }
    },
  }
}

function mhtmlArchive(fileName: string, unpacked: MhtmlPart[]): Archive {
  const parts = new Map<string, Resource>()
  for (const { content, contentType, location: url = fileAddress(fileName), id } of unpacked) {
    const part = { url, content: new Blob([content.slice()], { type: contentType }) }
    if (content.length) for (const name of [url, `cid:${id}`]) parts.set(name, parts.get(name) ?? part)
  }
  const page = [...parts.values()].find(({ content }) => isHtml({ contentType: content.type }))
  if (!page) throw new InputError(t.damagedArchive)
  return {
    page,
    find: (reference, base) => parts.get(URL.canParse(reference, base) ? new URL(reference, base).href : reference),
  }
}
