import { height, union, width } from '../../extract/geometry.ts'
import { headingsOver } from '../columns/headings.ts'
import type { FeatureValues } from '../evidence.ts'
import { HINT, type Hint, remembered } from '../hints.ts'
import { closeness, countsOf, mean, median, sampleOf, sum, variety } from '../measures.ts'
import { type Outline, type Span, sumOver } from '../outline.ts'
import { ELSEWHERE, type Landmarks, lineAround } from '../paging/landmarks.ts'
import { says } from '../wording.ts'
import { wrapperOf } from './lone-records.ts'
import { measureRecord, slotOf } from './measure-record.ts'
import { buildOf } from './over-siblings.ts'
import type { List } from './propose-lists.ts'
import { countListsWith, isLinked } from './template.ts'

const SAMPLE = 8

/** In characters. */
const NEAR = 200
const LONGEST_HEADING = 40
const ZONES = 'menu header footer side filter promotion carousel dialog main result pager'
  .split(' ')
  .map((zone) => ({ name: `in ${zone}`, hint: HINT[zone as Hint] }))
/** With nothing to compare it with, a lone record leans more on these. */
const LONE_SIGNS = ['called records', 'in a list', 'list items', 'holder repeats', 'count is stated', 'has its kind']

/** Returns the function that describes a list of this page. */
export function listDescriber(outline: Outline, { nones, counts, pagers, headlines }: Landmarks) {
  const size = outline.nodes.length + 1
  const measured = remembered((key: number) =>
    measureRecord(outline, { start: Math.floor(key / size), end: key % size }),
  )
  const pageWidth = outline.snapshot.width || 1
  const pageArea =
    pageWidth * Math.max(1, ...sampleOf(outline.nodes, 200).map(({ text, bottom }) => (text ? bottom : 0)))
  const slotCounts = countsOf(outline.nodes.map(({ text }, at) => (text ? slotOf(outline, at) : 0)))
  const isHeaded = remembered((start: number) => headingsOver(outline, outline.spanOf(start)).length > 0)
  const siblingsOf = remembered((parent: number) =>
    countsOf(
      outline
        .childrenOf(parent)
        .filter((at) => outline.lengthOf(at))
        .map((at) => buildOf(outline, at)),
    ),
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

  return ({ records, holder, spansSiblings }: List): FeatureValues => {
    const count = records.length
    const sample = sampleOf(records, SAMPLE).map(({ start, end }) => measured(start * size + end))
    const share = (test: (record: (typeof sample)[number]) => unknown) => sample.filter(test).length / sample.length
    const [{ start }, { end }] = [records[0] as Span, records.at(-1) as Span]
    const [from, to] = [outline.offsetOf(start), outline.offsetOf(end)]
    const length = sum(records, (record) => sumOver(outline.characters, record))
    const rect = sample.map((record) => record.rect).reduce(union)
    const area = count * mean(sample, (record) => width(record.rect) * height(record.rect))
    const styles = countListsWith(sample.map((record) => record.styles))
    const likeness = sample.map((record) =>
      mean(record.styles, (style) => ((styles.get(style) ?? 1) - 1) / (sample.length - 1 || 1)),
    )
    const sharedStyles = sum([...styles.values()], (holders) => holders > sample.length / 2)
    // A part of a list leaves texts of its kind outside.
    const slots = sample.flatMap((record) => record.slots)
    const held: number[] = []
    countsOf(slots).forEach((own, slot) => {
      held.push(Math.min(1, (own * count) / sample.length / (slotCounts.get(slot) ?? 1)))
    })
    const usualLength = median(sample.map((record) => record.length))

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
    const evidence: FeatureValues = {
      list: true,
      one: isLone,
      two: count === 2,
      count: Math.log(Math.min(count, 30)),
      'share of text': Math.sqrt(length / outline.text.length),
      'much text': Math.log1p(Math.min(length, 5000) / 500),
      area: Math.sqrt(Math.min(1, area / pageArea)),
      width: Math.min(1, width(rect) / pageWidth),
      central: rect.left < pageWidth / 2 && rect.right > pageWidth / 2,
      'far down': Math.log1p(Math.max(0, rect.top - 600) / 600),
      'at the top': rect.bottom < 160 && to < outline.text.length / 2,
      'short records': Math.max(0, Math.log(40 / usualLength)) * (1 - length / outline.text.length),
      'long records': Math.max(0, Math.log(usualLength / 500)),
      'one text': share(({ slots }) => slots.length === 1),
      'shared styles': Math.log1p(Math.min(sharedStyles, 8)),
      alike: mean(likeness, (value) => value),
      'least alike': Math.min(...likeness),
      'even lengths': isLone ? 0 : mean(sample, (record) => closeness(record.length, usualLength)),

      'repeats within': isRow
        ? 0
        : mean(sample, ({ slots }) => Math.log(slots.length / (new Set(slots).size + 2) + 0.5)),
      'has its kind': mean(held, (part) => part),
      'lists within': mean(sample, ({ repeats }) => repeats),
      'several headings': share(({ headings }) => headings > 2),
      'same texts': 1 - variety(sample.map(({ text }) => text)),
      'same links': share(({ href }) => href) * (1 - variety(sample.map(({ href }) => href))),
      'rows of choices': share(({ span, length, hasDate }) => {
        const links = sumOver(outline.links, span)
        return (
          links > 3 &&
          !hasDate &&
          length < 12 * links &&
          sumOver(outline.linkedCharacters, span) > 0.6 * length &&
          !sumOver(outline.images, span)
        )
      }),
      'one, beside its link':
        isLone &&
        !isLinked(outline, { start, end }) &&
        outline.lengthOf(holder) < 3 * length &&
        isLinked(outline, outline.spanOf(holder)),
      linked: share(({ span }) => isLinked(outline, span)),
      'long link': share(({ linkLength }) => linkLength > 20),
      'only links': share((record) => sumOver(outline.linkedCharacters, record.span) > 0.9 * record.length),
      'many links': share(({ span }) => sumOver(outline.links, span) > 12),
      pictured: share(({ span }) => sumOver(outline.images, span)),
      priced: share(({ hasMoney }) => hasMoney),
      dated: share(({ hasDate }) => hasDate),
      titled: share(({ hints }) => hints & (HINT.heading | HINT.title)),
      'has fields': share(({ span }) => sumOver(outline.fields, span)),
      'holds surroundings': mean(sample, ({ span, length }) =>
        outline.zonesOf(span.start) & ELSEWHERE ? 0 : sumOver(outline.surroundingCharacters, span) / (length || 1),
      ),
      'small print': count < 4 && share(({ text }) => says(text, 'smallPrint')),
      'facet counts': share(({ text, length }) => length < 50 && /\(\d[\d,.]*\)$/.test(text)),
      'starts a line': share(({ text }) => text[0] === '\n'),
      unseen: share(({ span }) => outline.node(span.start).isUnseen),
      'called records': called(HINT.record),
      'called results': called(HINT.result),
      'in a list': (around & HINT.list) > 0,
      'held by results': (around & HINT.result) > 0,
      'under headings': isHeaded(start) || (isRow && isHeaded((records[count >> 1] as Span).start)),
      'column headings': share(
        ({ span, columnHeadings }) => columnHeadings > 1 || outline.zonesOf(span.start) & HINT.columnHeading,
      ),
      'list items': tagged('li', 'article'),
      cells: tagged('td', 'th'),
      paragraphs: tagged('p'),
      'spans siblings': spansSiblings,
      'fills its stretch': length / (to - from),
      'fills its holder': isLone ? 0 : length / outline.lengthOf(holder),
      'holder repeats': Math.log1p(Math.min(alikeOf(wrapper), 5)),
      'count is stated': stated.some(
        ({ count: said, offset }) => said === count && (count > 2 || (offset > from - 3 * NEAR && offset < to + NEAR)),
      ),
      'after a count': stated.some(({ offset }) => isBefore(offset)),
      'zero is stated': stated.some((statement) => statement.count === 0 && isBefore(statement.offset)),
      'by a pager': pagers.some((offset) => isBefore(offset) || (offset >= to && offset - to < NEAR)),
      'holds a pager': count < 4 && pagers.some(isWithin),
      'holds a count': count < 4 && counts.some(({ offset }) => isWithin(offset)),
      'after the headline': headlines.some(isBefore),
      'holds the headline': count < 4 && headlines.some((offset) => offset >= from && offset < to),
      'after a promotion':
        isPromoted(start) || (isLone && isPromoted(outline.nodeAt(outline.text.indexOf('\n', from + 1)))),
      'page says none': nones.some((offset) => count < 4 || !isWithin(offset)),
      'after none': nones.some((offset) => offset < from),
    }
    const zones = sample.map(({ span }) => outline.zonesOf(count > 1 ? outline.node(span.start).parent : start))
    const anyZones = zones.reduce((all, own) => all | own)
    for (const { name, hint } of ZONES) if (anyZones & hint) evidence[name] = mean(zones, (own) => (own & hint) > 0)
    for (const name of isLone ? LONE_SIGNS : []) evidence[`one, ${name}`] = evidence[name] as number
    return evidence
  }
}
