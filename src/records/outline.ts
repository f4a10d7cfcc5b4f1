import { height, width } from '../extract/geometry.ts'
import { hashOf } from '../language/hash.ts'
import { HINT, hintReader, hintsOfTag, remembered } from './hints.ts'
import type { ResultNode, ResultSnapshot } from './snapshot.ts'

/** Neighbouring siblings with all that they hold: the nodes from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

/** The wrapper of a whole page may be called "has-sidebar". A name counts for what holds at most this share of the text. */
const LARGEST_ZONE = 0.6
/** On an empty page a menu holds most of the text. It counts all the same if it is so narrow or so low, in pixels. */
const [STRIP_WIDTH, STRIP_HEIGHT] = [340, 140]
const SURROUNDINGS = HINT.menu | HINT.footer | HINT.side

export const mixed = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193) ^ (hash >>> 15)

/** A snapshot with what the stages ask of it, by the position of a node. Sums over any span take one subtraction. */
export class Outline {
  readonly snapshot: ResultSnapshot
  readonly nodes: ResultNode[]
  /** All the drawn text, with a line break between blocks. */
  readonly text: string
  /** Sums over the nodes before a position. */
  readonly characters: Int32Array
  readonly linkedCharacters: Int32Array
  /** Those in menus, footers and sidebars. */
  readonly surroundingCharacters: Int32Array
  readonly texts: Int32Array
  readonly links: Int32Array
  readonly images: Int32Array
  readonly fields: Int32Array
  /** The link that a node is or lies in, or -1. */
  readonly linkOf: Int32Array
  /** A hash of the tags from the root down. */
  readonly paths: Int32Array
  /** A hash of its tag and first class, without numbers. */
  readonly kinds: Int32Array
  readonly hints: Int32Array
  /** Its own hints, and those of the parts of the page that it lies in. */
  readonly zones: Int32Array

  constructor(snapshot: ResultSnapshot) {
    const { nodes } = snapshot
    const column = () => new Int32Array(nodes.length + 1)
    this.snapshot = snapshot
    this.nodes = nodes
    this.text = nodes.map(({ text }) => text).join('')
    this.characters = column()
    this.linkedCharacters = column()
    this.surroundingCharacters = column()
    this.texts = column()
    this.links = column()
    this.images = column()
    this.fields = column()
    this.linkOf = column()
    this.paths = column()
    this.kinds = column()
    this.hints = column()
    this.zones = column()
    const hintsOf = hintReader()
    const hashOfTag = remembered((tag: string) => hashOf(tag))
    const hashOfClass = remembered((classes: string) => hashOf(/[^\s\d]+/.exec(classes)?.[0] ?? ''))
    const { characters, linkedCharacters, texts, links, images, fields, linkOf, paths, kinds } = this
    nodes.forEach(({ tag, parent, text, classes, names, href, image }, at) => {
      const link = tag === 'a' || href ? at : parent < 0 ? -1 : (linkOf[parent] as number)
      const next = at + 1
      linkOf[at] = link
      characters[next] = (characters[at] as number) + text.length
      linkedCharacters[next] = (linkedCharacters[at] as number) + (link < 0 ? 0 : text.length)
      texts[next] = (texts[at] as number) + (text ? 1 : 0)
      links[next] = (links[at] as number) + (link === at ? 1 : 0)
      images[next] = (images[at] as number) + (image || tag === 'img' ? 1 : 0)
      fields[next] = (fields[at] as number) + (tag === 'input' || tag === 'select' || tag === 'textarea' ? 1 : 0)
      const hash = hashOfTag(tag)
      paths[at] = mixed(parent < 0 ? 0 : (paths[parent] as number), hash)
      kinds[at] = mixed(hash, hashOfClass(classes))
      this.hints[at] = (tag ? hintsOfTag(tag) : 0) | (classes ? hintsOf(classes) : 0) | (names ? hintsOf(names) : 0)
    })
    nodes.forEach((node, at) => {
      const own = this.hints[at] as number
      const zones = (at && (this.zones[node.parent] as number)) | (own && own & this.zoneMask(at))
      this.zones[at] = zones
      this.surroundingCharacters[at + 1] =
        (this.surroundingCharacters[at] as number) + (zones & SURROUNDINGS ? node.text.length : 0)
    })
  }

  /** The hints that an element may pass on to what it holds. */
  private zoneMask(at: number): number {
    const node = this.node(at)
    if (node.tag === 'body' || node.parent < 0) return HINT.main
    if (this.lengthOf(at) <= LARGEST_ZONE * this.text.length) return -1
    const isStrip = height(node) > 0 && (width(node) <= STRIP_WIDTH || height(node) <= STRIP_HEIGHT)
    return HINT.main | (isStrip ? SURROUNDINGS | HINT.header : 0)
  }

  node(at: number): ResultNode {
    return this.nodes[at] as ResultNode
  }

  hintsOf(at: number): number {
    return this.hints[at] ?? 0
  }

  zonesOf(at: number): number {
    return this.zones[at] ?? 0
  }

  /** The hints of a node and of so many of its ancestors. */
  hintsAround(at: number, ancestors: number): number {
    return at < 0 ? 0 : this.hintsOf(at) | (ancestors ? this.hintsAround(this.node(at).parent, ancestors - 1) : 0)
  }

  ancestorOf(at: number, steps: number): number {
    return steps && at > 0 ? this.ancestorOf(this.node(at).parent, steps - 1) : at
  }

  spanOf(at: number): Span {
    return { start: at, end: this.node(at).end }
  }

  /** Where a node starts in `text`. */
  offsetOf(at: number): number {
    return this.characters[at] as number
  }

  lengthOf(at: number): number {
    return (this.characters[(this.nodes[at] as ResultNode).end] as number) - (this.characters[at] as number)
  }

  /** The text node that holds a character of `text`. */
  nodeAt(offset: number): number {
    let low = 0
    let high = this.nodes.length
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (this.offsetOf(middle) <= offset) low = middle
      else high = middle
    }
    return low
  }

  /** On one line. */
  textOf({ start, end }: Span): string {
    return this.text.slice(this.offsetOf(start), this.offsetOf(end)).replaceAll('\n', ' ').trim()
  }

  /** Without what is there only for screen readers. */
  seenTextOf({ start, end }: Span): string {
    let seen = ''
    for (let at = start; at < end; at++) if (!this.node(at).isUnseen) seen += this.node(at).text
    return seen.replaceAll('\n', ' ').trim()
  }

  startsLine(at: number): boolean {
    return this.text[this.offsetOf(at)] === '\n'
  }

  /** The outermost nodes of a span. */
  rootsOf({ start, end }: Span): number[] {
    const roots: number[] = []
    for (let at = start; at < end; at = this.node(at).end) roots.push(at)
    return roots
  }

  childrenOf(at: number): number[] {
    return this.rootsOf({ start: at + 1, end: this.node(at).end })
  }

  /** The nearest node that is or holds one node and holds a later one. */
  commonAncestor(first: number, later: number): number {
    let at = first
    while (this.node(at).end <= later) at = this.node(at).parent
    return at
  }
}

export const sumOver = (sums: Int32Array, { start, end }: Span): number =>
  (sums[end] as number) - (sums[start] as number)
