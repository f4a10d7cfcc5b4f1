import { height, width } from '../../extract/geometry.ts'
import { absolute, targetOf } from '../addresses.ts'
import { countListsWith } from '../lists/template.ts'
import { best, sampleOf, sum } from '../measures.ts'
import type { Outline, Span } from '../outline.ts'
import type { ResultNode } from '../snapshot.ts'

const SAMPLE = 12
/** A smaller picture is an icon. In pixels. */
const SMALLEST_PICTURE = 30
/** What a picture without a size of its own measures until it has loaded: nothing, or the browser's sign for it. */
const UNLOADED_WIDTHS = [0, 1, 16]
const LIKE_ICON = /icon|\.(ico|gif|svg)($|\?)/i

/** Returns the function that finds a record's link and picture. What most records share, such as a badge, is neither. */
export function addressReader(outline: Outline, records: Span[]) {
  const { nodes, snapshot } = outline
  const sample = sampleOf(records, SAMPLE)
  const shared = countListsWith(
    sample.map(({ start, end }) => nodes.slice(start, end).flatMap(({ href, image }) => [href, image])),
  )
  const isOwn = (address: string) => address !== '' && (shared.get(address) ?? 0) <= Math.max(1, sample.length / 2)

  function linkOf(span: Span, own: ResultNode[], title: number | undefined): string | null {
    const around = (at: number) => targetOf(nodes[outline.linkOf[at] as number]?.href ?? '', snapshot)
    const direct =
      around(title === undefined ? span.start : outline.nodeAt(outline.offsetOf(title))) ?? around(span.start)
    if (direct) return direct
    const links = own.filter(({ href }) => isOwn(href) && targetOf(href, snapshot)).slice(0, SAMPLE)
    return targetOf(best(links, ({ href }) => sum(links, (other) => other.href === href))?.href ?? '', snapshot)
  }

  function pictureOf(own: ResultNode[]): string | null {
    const isSizeable = (node: ResultNode) => Math.min(width(node), height(node)) >= SMALLEST_PICTURE
    const isUnloaded = (node: ResultNode) =>
      (width(node) >= SMALLEST_PICTURE || UNLOADED_WIDTHS.includes(width(node))) &&
      (shared.get(node.image) ?? 0) < 2 &&
      !LIKE_ICON.test(node.image)
    const pictures = own.filter((node) => node.image && (isSizeable(node) || isUnloaded(node)))
    const picture = best(pictures, (node) => 2 * Number(isOwn(node.image)) + Number(isSizeable(node)))
    return absolute(picture?.image ?? '', snapshot)
  }

  return (span: Span, title: number | undefined) => {
    const own = nodes.slice(span.start, span.end)
    return { url: linkOf(span, own, title), image: pictureOf(own) }
  }
}
