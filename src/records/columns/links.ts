import { width } from '../../extract/geometry.ts'
import { absolute, targetOf } from '../addresses.ts'
import { tally } from '../lists/template.ts'
import { best, sampleOf, sum } from '../measures.ts'
import type { Outline, Span } from '../outline.ts'
import type { ResultNode } from '../snapshot.ts'

const SAMPLE = 12
/** A smaller picture is an icon. In pixels. */
const SMALLEST_PICTURE = 30

/** Returns the function that finds a record's link and picture. What most records share, such as a badge, is neither. */
export function addressReader(outline: Outline, records: Span[]) {
  const { nodes, snapshot } = outline
  const sample = sampleOf(records, SAMPLE)
  const shared = tally(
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
    // A picture that has not loaded may have no size yet.
    const isSizeable = (node: ResultNode) => width(node) >= SMALLEST_PICTURE
    const pictures = own.filter(
      (node) => node.image && (isSizeable(node) || ((shared.get(node.image) ?? 0) < 2 && node.tag === 'img')),
    )
    const picture = best(pictures, (node) => 2 * Number(isOwn(node.image)) + Number(isSizeable(node)))
    return absolute(picture?.image ?? '', snapshot)
  }

  return (span: Span, title: number | undefined) => {
    const own = nodes.slice(span.start, span.end)
    return { url: linkOf(span, own, title), image: pictureOf(own) }
  }
}
