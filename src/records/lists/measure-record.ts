import { type Rect, union } from '../../extract/geometry.ts'
import { CURRENCY_SIGNS } from '../../language/values/signs.ts'
import { HINT } from '../hints.ts'
import { countsOf, sum } from '../measures.ts'
import { mixed, type Outline, type Span, sumOver } from '../outline.ts'
import { buildOf } from './over-siblings.ts'
import { NODES_READ, styleOf } from './template.ts'

const TEXT_READ = 400
const CHILDREN_READ = 8
const MONEY = new RegExp(`[${CURRENCY_SIGNS}]\\s?\\d|\\d\\s?[€元万円₹₽]|\\d[.,]\\d\\d(?![\\d.])`)
const DATE = /\b(19|20)\d\d\b|\d[-/]\d\d?[-/]\d/

/** A hash of how a text is set and where. The titles of a list share one, and little else on the page has it. */
export const slotOf = (outline: Outline, at: number): number => mixed(styleOf(outline, at), outline.paths[at] as number)

/** Of what is itself a list, such as a row of a grid or a section: the share of its parts that are built alike. */
function shareInRepeats(outline: Outline, roots: number[]): number {
  const parts = roots
    .slice(0, 2 * CHILDREN_READ)
    .flatMap((at) => (/^t(head|body)$/.test(outline.node(at).tag) ? outline.childrenOf(at) : at))
    .filter((at) => outline.lengthOf(at))
    .slice(0, CHILDREN_READ)
  const length = sum(parts, (at) => outline.lengthOf(at))
  const main = parts.find((at) => outline.lengthOf(at) > 0.85 * length)
  if (main !== undefined) return shareInRepeats(outline, outline.childrenOf(main))
  const builds = parts.flatMap((at) => {
    const { tag } = outline.node(at)
    const span = outline.spanOf(at)
    if (sumOver(outline.texts, span) < 2) return []
    if (tag === 'tr') return outline.childrenOf(at).length
    return tag !== 'td' && (sumOver(outline.links, span) || sumOver(outline.images, span)) ? buildOf(outline, at) : []
  })
  const counts = countsOf(builds)
  return sum(builds, (build) => (counts.get(build) ?? 0) > 1) / (parts.length || 1)
}

/** What is measured once of a record, whichever lists it is in. */
export function measureRecord(outline: Outline, span: Span) {
  const { start, end } = span
  const length = sumOver(outline.characters, span)
  const text = outline.text.slice(outline.offsetOf(start), outline.offsetOf(start) + Math.min(length, TEXT_READ))
  const styles: number[] = []
  const slots: number[] = []
  let link = outline.linkOf[start] as number
  let hints = 0
  let headings = 0
  let columnHeadings = 0
  for (let at = start; at < end && at < start + NODES_READ; at++) {
    const own = outline.hintsOf(at)
    hints |= own
    if (own & HINT.heading) headings++
    if (own & HINT.columnHeading) columnHeadings++
    if (outline.linkOf[at] === at && (link < 0 || outline.lengthOf(at) > outline.lengthOf(link))) link = at
    if (!outline.node(at).text) continue
    styles.push(styleOf(outline, at))
    slots.push(slotOf(outline, at))
  }
  const roots = outline.rootsOf(span)
  const elements = roots.map((at) => outline.node(at)).filter(({ tag }) => tag)
  return {
    span,
    length,
    text,
    styles: [...new Set(styles)],
    slots,
    hints,
    headings,
    columnHeadings,
    /** Of its longest link. */
    href: outline.nodes[link]?.href ?? '',
    linkLength: link < 0 ? 0 : outline.lengthOf(link),
    rect: elements.reduce<Rect>(union, elements[0] ?? outline.node(start)),
    hasMoney: MONEY.test(text),
    hasDate: DATE.test(text),
    repeats: shareInRepeats(outline, roots),
  }
}
