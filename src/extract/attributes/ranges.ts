import { relateLabels } from '../../domains/relate-labels.ts'
import type { Phrase } from '../../language/cues/phrase.ts'
import { width } from '../geometry.ts'
import type { Label } from '../labels/target.ts'
import { isConnector } from '../labels/text-features.ts'
import { capitalised, stemOf } from '../labels/wording.ts'
import { type Scene, type Text, textsBetween } from '../layout/scene.ts'
import { isNamed, promptOf, says, shareOf, wordBefore } from './clues.ts'
import {
  areAdjacent,
  assign,
  firstField,
  type Group,
  inOneRow,
  isRange,
  joined,
  joinNeighbours,
  lastField,
} from './group.ts'
import { valueTypeOf } from './value-type.ts'

export type End = 'min' | 'max'

const NARROW = 130
const STACKED_GAP = 60

export function endIn(phrase: Phrase | undefined): End | undefined {
  if (!phrase?.hasCues || phrase.length > 6) return undefined
  const at = (end: End): boolean =>
    phrase.startsWith(end) || phrase.endsWith(end) || (phrase.has(end) && phrase.length <= 3)
  const min = at('min')
  return min === at('max') ? undefined : min ? 'min' : 'max'
}

/** The words by which a control shows which end it is. */
function endLabel(group: Group, scene: Scene): Label | undefined {
  if (endIn(group.label?.phrase)) return group.label
  const field = firstField(group)
  const word = wordBefore(field, scene)
  if (word?.phrase.is('min') && !word.phrase.is('max')) return word
  const prompt = promptOf(field, scene)
  if (endIn(prompt)) return { phrase: prompt, source: 'prompt' }

  const declared = scene.page.phrase(field.control.declaredName || field.control.title)
  return endIn(declared) ? { phrase: declared, source: 'aria' } : undefined
}

function isNamedAs(group: Group, end: End): boolean {
  const { code } = firstField(group)
  const min = code.has('min') || /^min|min$|from$/.test(code.key)
  const max = code.has('max') || /^max|max$|to$/.test(code.key)
  return min !== max && min === (end === 'min')
}

const stem = (label: Label | undefined): string =>
  label ? stemOf(label.phrase, 'min', 'max', 'between', 'any', 'choose') : ''

/** Departure and return, or origin and destination, look like a range but are two conditions. */
function isJourney(a: Group, b: Group, scene: Scene, travel: boolean): boolean {
  if ([a, b].some((group) => group.label?.phrase.has('journey')))
    return stem(a.label).toLowerCase() !== stem(b.label).toLowerCase() && stem(b.label) !== ''
  const type = valueTypeOf(a, scene)
  if (type === 'date') return travel && stem(b.label) === '' ? stem(a.label) === '' : travel && says(b, 'date', scene)
  if (type !== 'text' && type !== 'enum') return false
  if (says(a, 'place', scene) || isNamed(a, 'place') || travel) return true
  const roomy =
    a.shape === 'box'
      ? width(firstField(a).box) > NARROW
      : a.offers.length > 0 && shareOf(a, ({ text }) => /\d/.test(text)) < 0.5
  return roomy && a.label?.phrase.is('origin') === true
}

const connectorBetween = (a: Group, b: Group, scene: Scene): Text | undefined =>
  textsBetween(scene, lastField(a).order, firstField(b).order).findLast(isConnector)

/** "[ ] to [ ]", or "Min price" and "Max price". */
function saysRange(a: Group, b: Group, scene: Scene): boolean {
  const connected = connectorBetween(a, b, scene) !== undefined
  const labelB = endLabel(b, scene)
  if (!connected && endIn(labelB?.phrase) !== 'max') return false
  // A list under a label of its own may still open with "Max".
  if (!connected && b.label?.text && b.label !== labelB && b.label.phrase.key !== a.label?.phrase.key) return false
  const labelA = endLabel(a, scene)
  const stemA = stem(labelA ?? a.label).toLowerCase()
  const sameThing =
    stemA.includes(stem(labelB ?? b.label).toLowerCase()) || (stemA === '' && labelB?.source === 'prompt')
  return connected
    ? sameThing || !b.label?.text || isConnector(b.label.text)
    : sameThing && endIn(labelA?.phrase) !== 'max'
}

/** price_min and price_max. */
function isNamedRange(a: Group, b: Group): boolean {
  if (!isNamedAs(a, 'min') || !isNamedAs(b, 'max')) return false
  const rest = (group: Group): string =>
    firstField(group).code.key.replace(/min|max|from|to|start|end|low|high|begin/g, '')
  return (
    rest(a) === rest(b) ||
    stem(b.label) === '' ||
    b.label?.phrase.key === a.label?.phrase.key ||
    b.label?.phrase.is('unit') === true
  )
}

/** Two like controls for a price or a date, side by side under one label. */
function areTwins(a: Group, b: Group, scene: Scene): boolean {
  if (b.label || !a.label || !inOneRow(a, b)) return false
  const type = valueTypeOf(a, scene)
  if (type !== 'money' && type !== 'date' && a.parts[0]?.piece !== 'year') return false
  if (a.offers.length > 1) return a.offers.some(({ key }) => key === b.offers[1]?.key)
  return a.shape === 'box' && type === valueTypeOf({ ...b, label: a.label }, scene)
}

/** The form's own signs decide, unless the ontologies know both labels. */
function areEnds(a: Group, b: Group, scene: Scene, travel: boolean): boolean {
  if (!saysRange(a, b, scene) && !isNamedRange(a, b) && !areTwins(a, b, scene)) return false
  const relation = a.label && b.label && relateLabels(a.label.phrase.text, b.label.phrase.text)
  return relation === 'ends' || (relation !== 'distinct' && !isJourney(a, b, scene, travel))
}

const mayBeEnd = (group: Group): boolean =>
  (group.shape === 'box' || group.shape === 'list') && !group.serves && !isRange(group)

function joinRange(a: Group, b: Group, scene: Scene, travel: boolean): Group | undefined {
  if (a.shape !== b.shape || !mayBeEnd(a) || !mayBeEnd(b) || !areAdjacent(a, b, STACKED_GAP)) return undefined
  if (lastField(a).control.thumb !== 'min' && !areEnds(a, b, scene, travel)) return undefined

  const [labelA, labelB] = [endLabel(a, scene), endLabel(b, scene)]
  const text = connectorBetween(a, b, scene)
  const second = labelB ?? (text?.phrase.key ? { phrase: text.phrase, source: 'left' as const, text } : undefined)
  for (const part of a.parts) part.label ??= labelA
  for (const part of b.parts) part.label ??= second
  const range = joined(assign(a, 'min'), { ...assign(b, 'max'), label: undefined }, 'attribute-of')
  if (a.label && a.label !== labelA) return range
  const name = stem(labelA) || stem(labelB)
  const label = name ? { ...((labelA ?? labelB) as Label), phrase: scene.page.phrase(capitalised(name)) } : undefined
  return {
    ...range,
    label: label ?? (labelA?.phrase.key === 'between' ? labelA : undefined),
    wantsCaption: !label?.text,
  }
}

/** A facet offers ready-made ranges together with two boxes, under one caption. */
function joinBuckets(range: Group, buckets: Group): Group | undefined {
  if (!isRange(range) || buckets.shape !== 'set' || shareOf(buckets, ({ text }) => /\d/.test(text)) < 0.6)
    return undefined
  const later = firstField(range).order > firstField(buckets).order ? range : buckets
  const named =
    later.label?.text &&
    !later.wantsCaption &&
    later.label.phrase.key !== (later === range ? buckets : range).label?.phrase.key
  if (named || !areAdjacent(range, buckets, STACKED_GAP)) return undefined
  const label = later === range ? buckets.label : range.label
  return { ...joined(range, buckets, 'attribute-of'), label, wantsCaption: !label }
}

/** Joins the two ends of each range. */
export function joinRanges(groups: Group[], scene: Scene): Group[] {
  const travel =
    groups.some(({ label, offers }) => label?.phrase.has('journey') || offers[0]?.is('journey')) ||
    scene.buttons.some(({ control }) => scene.page.phrase(control.caption).has('journey'))
  const ranged = joinNeighbours(groups, (a, b) => joinRange(a, b, scene, travel))
  return ranged.length === groups.length
    ? ranged
    : joinNeighbours(ranged, (a, b) => joinBuckets(a, b) ?? joinBuckets(b, a))
}
