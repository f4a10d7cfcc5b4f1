import { hashOf } from '../language/packed-table.ts'
import { HINT, hintReader, hintsOfTag, remembered } from './hints.ts'
import type { ResultNode, ResultSnapshot } from './snapshot.ts'

/** Neighbouring siblings with all that they hold: the nodes from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

/** The wrapper of a whole page may be called "has-sidebar". A name counts for what holds at most this share of the text. */
const LARGEST_ZONE = 0.6
const FIELDS = new Set(['input', 'select', 'textarea'])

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
    const add = (sums: Int32Array, at: number, amount: number) => {
      sums[at + 1] = (sums[at] as number) + amount
    }
    nodes.forEach(({ tag, parent, text, classes, names, href, image }, at) => {
      const link = tag === 'a' || href ? at : (this.linkOf[parent] ?? -1)
      this.linkOf[at] = link
      add(this.characters, at, text.length)
      add(this.linkedCharacters, at, link < 0 ? 0 : text.length)
      add(this.texts, at, text ? 1 : 0)
      add(this.links, at, link === at ? 1 : 0)
      add(this.images, at, image || tag === 'img' ? 1 : 0)
      add(this.fields, at, FIELDS.has(tag) ? 1 : 0)
      this.paths[at] = mixed(this.paths[parent] ?? 0, hashOfTag(tag))
      this.kinds[at] = mixed(hashOfTag(tag), hashOfClass(classes))
      if (tag) this.hints[at] = hintsOfTag(tag) | hintsOf(classes) | hintsOf(names)
    })
    nodes.forEach(({ tag, parent }, at) => {
      const isZone = tag !== 'body' && parent >= 0 && this.lengthOf(at) <= LARGEST_ZONE * this.text.length
      this.zones[at] = (this.zones[parent] ?? 0) | (this.hintsOf(at) & (isZone ? -1 : HINT.main))
    })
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

  spanOf(at: number): Span {
    return { start: at, end: this.node(at).end }
  }

  /** Where a node starts in `text`. */
  offsetOf(at: number): number {
    return this.characters[at] as number
  }

  lengthOf(at: number): number {
    return this.offsetOf(this.node(at).end) - this.offsetOf(at)
  }

  /** The text node that holds a character of `text`. */
  nodeAt(offset: number): number {
    let [low, high] = [0, this.nodes.length]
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
