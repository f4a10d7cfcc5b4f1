import { targetOf } from '../addresses.ts'
import type { FeatureValues } from '../evidence.ts'
import { HINT } from '../hints.ts'
import { stretchOf } from '../lists/choose-list.ts'
import { wrapperOf } from '../lists/lone-records.ts'
import type { Outline, Span } from '../outline.ts'
import { says } from '../wording.ts'
import { ELSEWHERE } from './landmarks.ts'

const LONGEST = 50
const ARROW = /^[>›→▶►▸❯〉＞⟩]$/
const RANGE = /^\W*(\d+) ?[-–] ?\d+\W*$/
const DOUBLE_ARROW = /^(»|>>|››|≫)$/
const PAGE_NUMBER = /^\W*(?:page )?(\d{1,5})\W*$/i
const PAGED_ADDRESS = /(pag\w*|\bp|pn|pg|start|offset|from|skip|seite|index)[=/:_-]?\d/i
/** Numbers of one pager lie within so many characters of each other. */
const NEIGHBOURLY = 24

/** The page numbers outside the records, each with whether it is shown as the present page. */
function pageNumbers(outline: Outline, outside: number[]) {
  const textOf = (at: number, { text, end, label } = outline.node(at)) => text || (end === at + 1 ? label : '')
  const numbers = outside
    .filter((at) => textOf(at) && textOf(at).length < 16)
    .flatMap((at) => {
      const digits = PAGE_NUMBER.exec(textOf(at))?.[1]
      return digits ? [{ at, number: Number(digits), isMarked: (outline.hintsAround(at, 2) & HINT.current) > 0 }] : []
    })
  const isLinked = (at: number) => Boolean(outline.nodes[outline.linkOf[at] as number]?.href)
  return numbers.flatMap((entry, position) => {
    const [before, after] = [-1, 1].map((step) => {
      const other = numbers[position + step]
      const isNear = other && Math.abs(outline.offsetOf(other.at) - outline.offsetOf(entry.at)) < NEIGHBOURLY
      return isNear && other.number === entry.number + step ? other : undefined
    })
    const neighbour = after ?? before
    const isCurrent =
      neighbour && !neighbour.isMarked && (entry.isMarked || (!isLinked(entry.at) && isLinked(neighbour.at)))
    return neighbour ? [{ at: entry.at, isCurrent, after: after?.at }] : []
  })
}

/** The links and buttons that may lead to more results. */
export function possibleNexts(outline: Outline, records: Span[], total: number | null) {
  const { snapshot, nodes } = outline
  const { start, end } = stretchOf(records)
  const outside: number[] = []
  for (let at = 0; at < nodes.length; at++) if (at < start || at >= end) outside.push(at)
  const numbers = pageNumbers(outline, outside)
  const isControl = (at: number) =>
    outline.linkOf[at] === at || outline.node(at).tag === 'button' || outline.node(at).names.includes(' button')
  const present = numbers.filter(({ isCurrent }) => isCurrent)
  const hasEnded = present.length > 0 && present.every(({ after }) => after === undefined)
  const declared = targetOf(snapshot.next, snapshot)

  const controls = outside
    .filter((at) => outline.node(at).tag && outline.lengthOf(at) <= LONGEST)
    .flatMap((at) => {
      const node = outline.node(at)
      const span = outline.spanOf(at)
      const isPlain =
        !isControl(at) &&
        (outline.hintsOf(at) & (HINT.next | HINT.more) || (node.tag === 'li' && outline.zonesOf(at) & HINT.pager))
      if (!isControl(at) && !isPlain) return []
      const inner = nodes.slice(at, node.end)
      if (inner.some((_, step) => step > 0 && isControl(at + step)) || (isPlain && outline.linkOf[at] !== -1)) return []
      const text = outline.textOf(span) || (node.tag === 'button' ? node.label : '')
      const label = inner
        .map((part) => part.label)
        .join(' ')
        .trim()
      // <li class="next disabled"><a>: a wrapper speaks for the one control that it holds.
      const wrapper = text
        ? Math.max(wrapperOf(outline, at), at - 2)
        : outline.node(node.parent).end === node.end && node.parent === at - 1
          ? node.parent
          : at
      let hints = 0
      for (let part = wrapper; part < node.end; part++) hints |= outline.hintsOf(part)
      const holds = (other: number | undefined) => other !== undefined && other >= at && other < node.end
      const signs = {
        'says next': says(text, 'next'),
        'named next':
          label.length < LONGEST && (says(label, 'next') || inner.some(({ image }) => /next|more/i.test(image))),
        'called next': (hints & HINT.next) > 0,
        'says more': says(text || label, 'more'),
        'called more': (hints & HINT.more) > 0,
        arrow: ARROW.test(text || label),
        'double arrow': DOUBLE_ARROW.test(text || label),
        'icon to the right': !text && (hints & HINT.rightward) > 0,
        'after the present number': numbers.some(({ isCurrent, after }) => isCurrent && holds(after)),
        'the next range': Number(RANGE.exec(text)?.[1]) === records.length + 1,
        declared: declared !== null && targetOf(node.href, snapshot) === declared,
      }
      if (!Object.values(signs).some(Boolean) || hints & HINT.disabled) return []
      const url = targetOf(node.href, snapshot)
      if (url === snapshot.url) return []
      const offset = outline.offsetOf(at)
      const near = numbers.filter((number) => Math.abs(outline.offsetOf(number.at) - offset) < 4 * NEIGHBOURLY)
      const zones = outline.zonesOf(at)
      const evidence: FeatureValues = {
        next: true,
        ...signs,
        'says another way':
          says(`${text} ${label}`, 'previous') || (!signs['says next'] && (hints & HINT.previous) > 0),
        'many words': text.length > 22,
        'no control': Boolean(isPlain),
        'no address': node.tag === 'a' && !node.href,
        'paged address': PAGED_ADDRESS.test(node.href),
        'in a pager': (zones & HINT.pager) > 0,
        'by numbers': near.length > 0,
        'on the last page': near.some(({ isCurrent, after }) => isCurrent && after === undefined),
        'the pager has ended': hasEnded,
        'more of something else':
          signs['says more'] && url !== null && !PAGED_ADDRESS.test(node.href) && !url.includes('?'),
        'leads up': url !== null && snapshot.url.startsWith(url),
        'in a carousel': (zones & HINT.carousel) > 0,
        'in a filter': (zones & HINT.filter) > 0,
        elsewhere: (zones & ELSEWHERE) > 0 && !(zones & HINT.pager),
        'before the list': at < start,
        distance: Math.log1p((at < start ? outline.offsetOf(start) - offset : offset - outline.offsetOf(end)) / 100),
        unseen: node.isUnseen,
        'all are shown': total !== null && total <= records.length,
        'more are stated': total !== null && total > records.length,
      }
      return [{ node: at, url, evidence }]
    })
  const isNamed = controls.some(({ evidence }) => evidence['says next'] && evidence['by numbers'])
  for (const { evidence } of controls) evidence['another says next'] = isNamed && !evidence['says next']
  return controls
}
