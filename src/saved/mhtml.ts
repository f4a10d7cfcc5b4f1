import { addressHeader, type MimeNode, parseMime } from './mime.ts'

export interface MhtmlPart {
  content: Uint8Array
  /** With its charset, if it has one. */
  contentType: string
  /** What its own references are relative to. */
  location: string
  /** The absolute addresses that refer to it, `cid:` ones too. */
  names: string[]
}

export interface Mhtml {
  page: MhtmlPart
  /** The page first. Of two parts with one name, the earlier counts. */
  parts: MhtmlPart[]
}

export const isHtml = (contentType: string): boolean => /^(text\/html|application\/xhtml\+xml)/.test(contentType)

const unbracketed = (id: string | undefined) => id?.replace(/^<|>$/g, '')
const idOf = (node: MimeNode) => unbracketed(addressHeader(node, 'content-id'))
const resolved = (reference: string | undefined, base?: string) =>
  reference !== undefined && URL.canParse(reference, base) ? new URL(reference, base).href : undefined

/** An archive by RFC 2557. `file` is its own address. Rejects, with the cause, if it is damaged or holds no page. */
export async function unpackMhtml(archive: Uint8Array, file: string): Promise<Mhtml> {
  const root = await parseMime(archive)
  const leaves = leavesOf(root)
  const start = startOf(root)
  const first = leaves.find(({ node }) => node === start)
  if (!first) throw new Error('it holds no HTML page')

  const page = partOf(first, file)
  return { page, parts: [page, ...leaves.filter((leaf) => leaf !== first).map((leaf) => partOf(leaf, page.location))] }
}

/** The page is in the part that `start` names, else in the first that has one. */
function startOf(node: MimeNode): MimeNode | undefined {
  const { value, params } = node.contentType.parsed
  if (isHtml(value)) return node
  const named = node.childNodes.filter((child) => params.start && idOf(child) === unbracketed(params.start))
  return [...named, ...node.childNodes].map(startOf).find(Boolean)
}

interface Leaf {
  node: MimeNode
  /** The address that the headers around it give. */
  base: string | undefined
}

function leavesOf(node: MimeNode, outer?: string): Leaf[] {
  const base = resolved(addressHeader(node, 'content-base'), outer) ?? outer
  if (!node.contentType.multipart) return [{ node, base }]
  const inner = resolved(addressHeader(node, 'content-location'), base) ?? base
  return node.childNodes.flatMap((child) => leavesOf(child, inner))
}

function partOf({ node, base }: Leaf, fallback: string): MhtmlPart {
  const { value, params } = node.contentType.parsed
  const location = resolved(addressHeader(node, 'content-location'), base ?? fallback)
  const id = idOf(node)
  return {
    content: new Uint8Array(node.content ?? new ArrayBuffer(0)),
    contentType: params.charset ? `${value}; charset=${params.charset}` : value,
    location: location ?? base ?? fallback,
    names: [location, id && resolved(`cid:${id}`)].flatMap((name) => name || []),
  }
}

/** Finds the part that an absolute address refers to. `spell` gives a name as the caller will ask for it. */
export function partFinder<Part extends { names: string[] }>(parts: Part[], spell = (name: string) => name) {
  // A fragment is a place in a part, and an address may escape any character (RFC 2392).
  const key = (address: string) =>
    address.replace(/#.*/, '').replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
  const named = new Map(parts.toReversed().flatMap((part) => part.names.map((name) => [key(spell(name)), part])))
  return (address: string): Part | undefined => named.get(key(address))
}
