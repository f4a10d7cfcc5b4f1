import { height, width } from '../../extract/geometry.ts'
import { mean, median, sampleOf } from '../measures.ts'
import { mixed, type Outline, type Span, sumOver } from '../outline.ts'

/** What the records of a list usually are. */
export interface RecordPattern {
  /** The styles of text that most have, and all that recur. */
  usualStyles: number[]
  knownStyles: number[]
  tag: string
  /** Those that most have. */
  classes: string[]
  width: number
  height: number
  length: number
  texts: number
  children: number
  /** The shares that have a link, and a picture. */
  linked: number
  pictured: number
}

const SAMPLE = 24
/** Of a longer record, only the start is looked at. */
export const NODES_READ = 200

/** How a text is set, as a hash. */
export function styleOf(outline: Outline, at: number): number {
  const { parent, fontSize, isBold } = outline.node(at)
  return mixed(outline.kinds[parent] as number, 4 * fontSize + (isBold ? 2 : 0) + (outline.linkOf[at] === -1 ? 1 : 0))
}

/** The style of each of a record's first texts. */
export function stylesOf(outline: Outline, { start, end }: Span): number[] {
  const styles: number[] = []
  for (let at = start; at < end && at < start + NODES_READ; at++)
    if (outline.node(at).text) styles.push(styleOf(outline, at))
  return styles
}

/** In how many of the lists each item is. */
export function countListsWith<Item>(lists: Item[][]): Map<Item, number> {
  const counts = new Map<Item, number>()
  const count = (item: Item) => counts.set(item, (counts.get(item) ?? 0) + 1)
  for (const list of lists) (list.length > 1 ? new Set(list) : list).forEach(count)
  return counts
}

export const isLinked = (outline: Outline, span: Span): boolean =>
  sumOver(outline.links, span) > 0 || outline.linkOf[span.start] !== -1

export function templateOf(outline: Outline, records: Span[]): RecordPattern {
  const sample = sampleOf(records, SAMPLE)
  const usual = (measure: (record: Span) => number) => median(sample.map(measure))
  const heldBy = <Item>(least: number, counts: Map<Item, number>) =>
    [...counts].flatMap(([item, count]) => (count >= least ? [item] : []))
  const styles = countListsWith(sample.map((record) => stylesOf(outline, record)))
  const most = (sample.length + 1) / 2
  return {
    usualStyles: heldBy(most, styles),
    knownStyles: heldBy(sample.length > 2 ? 2 : 1, styles),
    tag: outline.node((sample[sample.length >> 1] as Span).start).tag,
    classes: heldBy(most, countListsWith(sample.map(({ start }) => outline.node(start).classes.split(/\s+/)))),
    width: usual(({ start }) => width(outline.node(start))),
    height: usual(({ start }) => height(outline.node(start))),
    length: usual((record) => sumOver(outline.characters, record)),
    texts: usual((record) => sumOver(outline.texts, record)),
    children: usual(({ start }) => outline.childrenOf(start).length),
    linked: mean(sample, (record) => isLinked(outline, record)),
    pictured: mean(sample, (record) => sumOver(outline.images, record) > 0),
  }
}
