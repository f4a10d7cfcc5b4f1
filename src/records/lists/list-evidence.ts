import { height, union, width } from '../../extract/geometry.ts'
import type { Box } from '../../extract/snapshot.ts'
import type { Evidence } from '../evidence.ts'
import { HINT, type Hint, remembered } from '../hints.ts'
import { closeness, mean, median, sampleOf, sum, variety } from '../measures.ts'
import { type Outline, type Span, sumOver } from '../outline.ts'
import { type Landmarks, lineAround } from '../paging/landmarks.ts'
import { says } from '../wording.ts'
import { wrapperOf } from './lone-records.ts'
import { buildOf } from './over-siblings.ts'
import type { List } from './propose-lists.ts'
import { isLinked, stylesOf, tally } from './template.ts'

const SAMPLE = 8
const NODES_READ = 200
const TEXT_READ = 400
/** In characters. */
const NEAR = 200
const LONGEST_HEADING = 40
const MONEY = /[$€£¥￥₹₽]\s?\d|\d\s?[€元万円₹₽]|\d[.,]\d\d(?![\d.])/
const DATE = /\b(19|20)\d\d\b|\d[-/]\d\d?[-/]\d/
const ZONES: Hint[] = [
  'menu',
  'header',
  'footer',
  'side',
  'filter',
  'promotion',
  'carousel',
  'dialog',
  'main',
  'result',
  'pager',
]

/** Of an element that is itself a list, such as a row of a grid or a section: the share of its text in alike children. */
function shareInRepeats(outline: Outline, at: number): number {
  const children = outline.childrenOf(at).filter((child) => outline.lengthOf(child))
  const main = children.find((child) => outline.lengthOf(child) > 0.8 * outline.lengthOf(at))
  if (main !== undefined) return shareInRepeats(outline, main)
  const rich = children
    .slice(0, SAMPLE)
    .filter(
      (child) => sumOver(outline.texts, outline.spanOf(child)) > 1 && sumOver(outline.links, outline.spanOf(child)),
    )
  const kinds = tally(rich.map((child) => [buildOf(outline, child)]))
  return sum(rich, (child) => (kinds.get(buildOf(outline, child)) ?? 0) > 1) / Math.min(SAMPLE, children.length || 1)
}

/** What is measured once of a record, whichever lists it is in. */
function measure(outline: Outline, span: Span) {
  const { start, end } = span
  const styles = stylesOf(outline, span)
  const text = outline.text.slice(
    outline.offsetOf(start),
    Math.min(outline.offsetOf(end), outline.offsetOf(start) + TEXT_READ),
  )
  let [hints, href, longestLink, headings, columnHeadings] = [
    0,
    outline.nodes[outline.linkOf[start] as number]?.href ?? '',
    0,
    0,
    0,
  ]
  for (let at = start; at < end && at < start + NODES_READ; at++) {
    hints |= outline.hintsOf(at)
    if (outline.hintsOf(at) & HINT.heading) headings++
    if (outline.hintsOf(at) & HINT.columnHeading) columnHeadings++
    if (outline.linkOf[at] !== at || outline.lengthOf(at) <= longestLink) continue
    longestLink = outline.lengthOf(at)
    href = outline.node(at).href
  }
  const roots = outline.rootsOf(span).map((at) => outline.node(at))
  const box = roots.filter(({ tag }) => tag).reduce<Box>(union, roots.find(({ tag }) => tag) ?? outline.node(start))
  const length = sumOver(outline.characters, span)
  const [hasMoney, hasDate] = [MONEY.test(text), DATE.test(text)]
  return {
    span,
    styles,
    distinct: [...new Set(styles)],
    text,
    hints,
    href,
    longestLink,
    headings,
    columnHeadings,
    box,
    length,
    hasMoney,
    hasDate,
    repeats: roots.length > 1 ? 0 : shareInRepeats(outline, start),
  }
}

/** Returns the function that describes a list of this page. */
export function listDescriber(outline: Outline, { nones, counts, pagers, headlines }: Landmarks) {
  const size = outline.nodes.length + 1
  const measured = remembered((key: number) => measure(outline, { start: Math.floor(key / size), end: key % size }))
  const pageWidth = outline.snapshot.width || 1
  const pageArea =
    pageWidth * Math.max(1, ...sampleOf(outline.nodes, 200).map(({ text, bottom }) => (text ? bottom : 0)))
  const siblingsOf = remembered((parent: number) =>
    tally(outline.childrenOf(parent).map((at) => (outline.lengthOf(at) ? [buildOf(outline, at)] : []))),
  )
  const alikeOf = (at: number) =>
    at > 0 ? (siblingsOf(outline.node(at).parent).get(buildOf(outline, at)) ?? 1) - 1 : 0
  /** Whether the line just before it, or before an element that it lies in, announces something else than results. */
  const isPromoted: (at: number) => boolean = remembered((at: number) => {
    if (at <= 0) return false
    const { parent } = outline.node(at)
    const offset = outline.offsetOf(at)
    const [line] = lineAround(outline.text, offset, offset, LONGEST_HEADING + 1)
    const before = outline.nodeAt(offset - 1)
    const isHeading =
      line.length <= LONGEST_HEADING && outline.linkOf[before] === -1 && !(outline.zonesOf(before) & HINT.filter)
    if (isHeading && says(line, 'promotion')) return true
    return outline.lengthOf(parent) < 0.7 * outline.text.length && isPromoted(parent)
  })

  return ({ records, holder, reach, spansSiblings }: List): Evidence => {
    const count = records.length
    const sample = sampleOf(records, SAMPLE).map(({ start, end }) => measured(start * size + end))
    const share = (test: (record: (typeof sample)[number]) => unknown) =>
      mean(sample, (record) => Boolean(test(record)))
    const [{ start }, { end }] = [records[0] as Span, records.at(-1) as Span]
    const [from, to] = [outline.offsetOf(start), outline.offsetOf(end)]
    const length = sum(records, (record) => sumOver(outline.characters, record))
    const box = sample.map((record) => record.box).reduce(union)
    const area = count * mean(sample, (record) => width(record.box) * height(record.box))
    const styles = tally(sample.map(({ distinct }) => distinct))
    const likeness = sample.map(({ distinct }) =>
      mean(distinct, (style) => ((styles.get(style) ?? 1) - 1) / (sample.length - 1 || 1)),
    )
    const sharedStyles = sum([...styles.values()], (holders) => holders > sample.length / 2)
    const usualLength = median(sample.map((record) => record.length))
    const usualWidth = median(sample.map((record) => width(record.box)))
    const isBefore = (offset: number) => offset <= from && from - offset < NEAR
    const isWithin = (offset: number) => offset > from && offset < to
    const wrapper = wrapperOf(outline, count > 1 ? holder : start)
    const around = outline.hintsAround(holder, 2) | outline.hintsAround(wrapper, 1)
    const called = (hint: number) =>
      share(
        ({ span }) =>
          outline.hintsAround(span.start, count > 1 ? 0 : 1) & hint || outline.hintsOf(span.start + 1) & hint,
      )
    const tagged = (...tags: string[]) => share(({ span }) => tags.includes(outline.node(span.start).tag))
    const stated = counts.filter(({ offset }) => !isWithin(offset))
    const isLone = count === 1
    const isRow = tagged('tr') > 0.5
    const evidence: Evidence = {
      list: true,
      one: isLone,
      two: count === 2,

      count: Math.log(Math.min(count, 30)),
      'share of text': Math.sqrt(length / outline.text.length),
      'much text': Math.log1p(Math.min(length, 5000) / 500),
      area: Math.sqrt(Math.min(1, area / pageArea)),
      width: Math.min(1, width(box) / pageWidth),
      central: box.left < pageWidth / 2 && box.right > pageWidth / 2,
      'far down': Math.log1p(Math.max(0, box.top - 600) / 600),
      'at the top': box.bottom < 160 && to < outline.text.length / 2,
      'short records': Math.max(0, Math.log(40 / usualLength)) * (1 - length / outline.text.length),
      'long records': Math.max(0, Math.log(usualLength / 500)),
      'one text': share(({ styles }) => styles.length === 1),
      'shared styles': Math.log1p(Math.min(sharedStyles, 8)),
      alike: mean(likeness, (value) => value),
      'least alike': Math.min(...likeness),
      'even lengths': isLone ? 0 : mean(sample, (record) => closeness(record.length, usualLength)),
      'even widths': isLone ? 0 : share((record) => closeness(width(record.box), usualWidth) > 0.95),
      'repeats within': isRow
        ? 0
        : mean(sample, ({ styles, distinct }) => Math.log(styles.length / (distinct.length + 2) + 0.5)),
      'lists within': mean(sample, ({ repeats }) => repeats),
      'several headings': share(({ headings }) => headings > 2),
      'same texts': 1 - variety(sample.map(({ text }) => text)),
      'same links': share(({ href }) => href) * (1 - variety(sample.map(({ href }) => href))),
      linked: share(({ span }) => isLinked(outline, span)),
      'long link': share(({ longestLink }) => longestLink > 20),
      'only links': share((record) => sumOver(outline.linkedCharacters, record.span) > 0.9 * record.length),
      'many links': share(({ span }) => sumOver(outline.links, span) > 12),
      pictured: share(({ span }) => sumOver(outline.images, span)),
      priced: share(({ hasMoney }) => hasMoney),
      dated: share(({ hasDate }) => hasDate),
      titled: share(({ hints }) => hints & (HINT.heading | HINT.title)),
      'has fields': share(({ span }) => sumOver(outline.fields, span)),
      'facet counts': share(({ text, length }) => length < 50 && /\(\d[\d,.]*\)$/.test(text)),
      'starts a line': share(({ text }) => text[0] === '\n'),
      unseen: share(({ span }) => outline.node(span.start).isUnseen),
      'called records': called(HINT.record),
      'called results': called(HINT.result),
      'in a list': (around & HINT.list) > 0,
      'held by results': (around & HINT.result) > 0,

      'rows under headings':
        isRow && holder > 0 && outline.nodes.slice(Math.max(0, start - 30), start).some(({ tag }) => tag === 'th'),
      'column headings': share(
        ({ span, columnHeadings }) => columnHeadings > 1 || outline.zonesOf(span.start) & HINT.columnHeading,
      ),
      'list items': tagged('li', 'article'),
      cells: tagged('td', 'th'),
      paragraphs: tagged('p'),
      'spans siblings': spansSiblings,
      'fills its stretch': length / (to - from),
      'fills its holder': isLone ? 0 : length / outline.lengthOf(holder),
      reach,
      'holder repeats': Math.log1p(Math.min(alikeOf(wrapper), 5)),
      'count is stated': stated.some((statement) => statement.count === count),
      'after a count': stated.some(({ offset }) => isBefore(offset)),
      'zero is stated': stated.some((statement) => statement.count === 0 && isBefore(statement.offset)),
      'by a pager': pagers.some((offset) => isBefore(offset) || (offset >= to && offset - to < NEAR)),
      'holds a pager': count < 4 && pagers.some(isWithin),
      'holds a count': count < 4 && counts.some(({ offset }) => isWithin(offset)),
      'after the headline': headlines.some(isBefore),
      'holds the headline': count < 4 && headlines.some((offset) => offset >= from && offset < to),
      'after a promotion': isPromoted(start),
      'page says none': nones.some((offset) => count < 4 || !isWithin(offset)),
      'after none': nones.some((offset) => offset < from),
    }
    for (const zone of ZONES)
      evidence[`in ${zone}`] = share(
        ({ span }) => outline.zonesOf(count > 1 ? outline.node(span.start).parent : start) & HINT[zone],
      )
    // With nothing to compare it with, a lone record is known by other signs than a list.
    for (const name of isLone ? LONE_SIGNS : []) evidence[`one, ${name}`] = evidence[name] as number
    return evidence
  }
}

const LONE_SIGNS = [
  'called records',
  'in a list',
  'held by results',
  'list items',
  'rows under headings',
  'holder repeats',
  'count is stated',
  'shared styles',
  'linked',
  'priced',
  'titled',
]
