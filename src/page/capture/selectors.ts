import { all, attributeOf, parentOf, previousElementOf, type Root, tagOf } from './dom.ts'
import { looksRandom } from './privacy/looks-random.ts'

const quoted = (text: string): string =>
  `"${text.replace(/["\\\n\r\f]/g, (c) => `\\${c.charCodeAt(0).toString(16)} `)}"`

const FEW_SIBLINGS = 6

/** Writes CSS selectors that are unique in one document or shadow root. */
export class Selectors {
  private readonly paths = new Map<Element, string>()
  private readonly positions = new Map<Element, number>()
  private readonly nameCounts = new Map<string, number>()
  private idCounts: Map<string, number> | undefined
  private readonly root: Root

  constructor(root: Root) {
    this.root = root
  }

  /** Every control must be counted before a name can be known to be unique. */
  countName(name: string): void {
    this.nameCounts.set(name, (this.nameCounts.get(name) ?? 0) + 1)
  }

  ofControl(element: Element, name: string | null): string {
    const tag = name && this.nameCounts.get(name) === 1 && !looksRandom(name) && tagOf(element)
    // A name comes before an id, because frameworks number their ids afresh on each visit.
    return tag === 'input' || tag === 'select' || tag === 'textarea'
      ? `${tag}[name=${quoted(name as string)}]`
      : this.of(element)
  }

  of(element: Element): string {
    const below: Element[] = []
    let path = this.byUniqueId(element)
    if (path) return path
    for (let at = parentOf(element); at && path === undefined; at = parentOf(at)) {
      path = this.paths.get(at) ?? this.byUniqueId(at)
      if (path === undefined) below.push(at)
      else this.paths.set(at, path)
    }
    for (let step = below.pop(); step; step = below.pop()) {
      path = this.extended(path, step)
      this.paths.set(step, path)
    }
    return this.extended(path, element)
  }

  private extended(path: string | undefined, element: Element): string {
    const tag = tagOf(element)
    if (path === undefined && tag === 'html') return tag
    if (path === 'html' && tag === 'body') return 'html > body'
    const own = `${/^[a-z][a-z\d-]*$/.test(tag) ? tag : '*'}:nth-child(${this.positionOf(element)})`
    return path === undefined ? `${own}:not(* > *)` : `${path} > ${own}`
  }

  private byUniqueId(element: Element): string | undefined {
    const id = attributeOf(element, 'id')
    if (!id || looksRandom(id)) return undefined
    this.idCounts ??= this.countIds()
    if (this.idCounts.get(id.toLowerCase()) !== 1) return undefined
    // A page sets up `CSS` on its first use, which takes longer than all its selectors.
    return `#${/^[a-z_][\w-]*$/i.test(id) ? id : CSS.escape(id)}`
  }

  // In quirks mode ids match whatever their case, and each query for one would scan the page.
  private countIds(): Map<string, number> {
    const counts = new Map<string, number>()
    all(this.root, '[id]').forEach((element) => {
      const id = attributeOf(element, 'id')?.toLowerCase() ?? ''
      counts.set(id, (counts.get(id) ?? 0) + 1)
    })
    return counts
  }

  private positionOf(element: Element): number {
    let position = 1
    for (let at = previousElementOf(element); at; at = previousElementOf(at)) {
      const known = this.positions.get(at)
      position += known ?? 1
      if (known) break
    }
    // Counting a few again is quicker than remembering them.
    if (position > FEW_SIBLINGS) this.positions.set(element, position)
    return position
  }
}
