import { parseMhtml } from 'mhtml-stream'
import { InputError } from '../../../schema/input-error.ts'
import { asLatin } from './decode.ts'
import type { DroppedPage } from './dropped-files.ts'
import { t } from './messages.ts'

const LARGEST_MEGABYTES = 64
const MHTML_START = /^[\w-]+:[^<]*?(<[^<]*?)?content-type:\s*multipart\/related/i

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
  if (!MHTML_START.test(await file.slice(0, 4096).text())) return folderArchive(dropped)
  return mhtmlArchive(file).catch(() => {
    throw new InputError(t.damagedArchive)
  })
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

async function mhtmlArchive(file: File): Promise<Archive> {
  const parts = new Map<string, Resource>()
  for await (const { headers, content } of parseMhtml(withCrlf(file))) {
    const url = headers.get('Content-Location') ?? fileAddress(file.name)
    const part = { url, content: new Blob([content.slice()], { type: headers.get('Content-Type') ?? '' }) }
    const names = [url, `cid:${headers.get('Content-ID')?.replace(/^<|>$/g, '')}`]
    if (part.content.size) for (const name of names) parts.set(name, parts.get(name) ?? part)
  }
  const page = [...parts.values()].find(({ content }) => content.type.startsWith('text/html'))
  if (!page) throw new InputError(t.damagedArchive)
  return {
    page,
    find: (reference, base) => parts.get(URL.canParse(reference, base) ? new URL(reference, base).href : reference),
  }
}

/** MIME demands CRLF, which Git and editors often turn into LF. */
async function* withCrlf(file: File): AsyncGenerator<Uint8Array> {
  const bytes = new Uint8Array(await file.arrayBuffer())
  yield asLatin(bytes).includes('\r\n\r\n')
    ? bytes
    : new TextEncoder().encode((await file.text()).replace(/\r?\n/g, '\r\n'))
}
