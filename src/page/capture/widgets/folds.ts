import type { Rect } from '../../../extract/geometry.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { withoutResultCount } from '../../../language/values/result-count.ts'
import { isChoice } from '../../../schema/control-types.ts'
import {
  all,
  attributeOf,
  closest,
  contains,
  countOf,
  first,
  matches,
  nextElementOf,
  parentOf,
  tagOf,
  textOf,
  tidy,
} from '../dom.ts'
import { absorb, type Fold, type Found, isField, newFound } from '../find-controls.ts'
import type { TextContext } from '../gather.ts'
import { nameIn, namesIn } from '../names.ts'
import { isAppendedFigure, newRun, type Run } from '../text-runs.ts'
import type { WidgetContext } from './context.ts'
import { faceOf, isPointed, OPENER, panelAround, textsIn, wordsIn } from './faces.ts'

const LONGEST_CAPTION = 6
const HEADING = 'h2,h3,h4,h5,h6,legend,dt'

/** <input type=checkbox hidden><label>Brand</label><ul>: a style sheet folds the list while the box is not ticked. */
function foldsSection({ element, type, name, drawn, labels: [label] }: Found): boolean {
  if (type !== 'checkbox' || name || !label || drawn === element || attributeOf(element, 'value') !== null) return false
  const section = parentOf(label) === parentOf(element) && nextElementOf(label)
  const inner = section && !matches(section, 'label') ? all(section, 'input,a') : []
  // The boxes of a tree of categories are all built alike.
  return inner.length > 1 && attributeOf(inner[0] as Element, 'class') !== attributeOf(element, 'class')
}

/** Makes the labels of such boxes the captions that they are. */
export function absorbFoldBoxes({ controls }: WidgetContext): void {
  for (const control of controls.filter(foldsSection)) absorb(control).labels = []
}

/** An option's text, which need not be in a <label>. */
function optionTextOf({ element, labels }: Found): string {
  const own = labels.filter((label) => countOf(label, 'input') < 2)
  const text = namesIn(own).trim() || nameIn(parentOf(element) as Element)
  const last = all(own.at(-1) ?? (parentOf(element) as Element), '*').findLast((part) => textOf(part).trim())
  const figure = last ? tidy(textOf(last)) : ''
  const rest = text.slice(0, -figure.length).trim()
  return rest && text.endsWith(figure) && isAppendedFigure(rest, figure) ? rest : text
}

/** The texts that would be drawn at an option if its facet were open: the caption over the first, and its own. */
export function foldedRuns(option: Found, outer: TextContext): Run[] {
  const { element, rect, fold } = option as Found & { rect: Rect; fold: Fold }
  const style = { element, fontSize: 14, bold: false, seen: true, clipped: false }
  const beside = { ...rect, left: rect.right, right: rect.right + 1 }
  const own = newRun(optionTextOf(option), beside, { ...outer, tag: 'label', names: [option] }, style, element, 0, 0)
  if (fold.lead !== option) return [own]
  const { caption, face } = fold
  return [newRun(caption, fold.rect, { ...outer, tag: 'toggle', names: [] }, { ...style, bold: true }, face, 0, 0), own]
}

/** Whether a face names its options, as against showing the chosen one or asking for more of a drawn list. */
function isCaption(face: Element, caption: Phrase, options: Found[], { byElement }: WidgetContext): boolean {
  const parts = [face, ...all(face, '*').slice(0, 20)]
  const isWidget = parts.some((part) => {
    const control = byElement.get(part)
    return control?.rect && isField(control)
  })
  const opens =
    closest(face, '[role=button]') ||
    parts.some((part) => matches(part, `${OPENER},${HEADING},label`) || isPointed(part))
  if (isWidget || !opens || !caption.key || caption.length > LONGEST_CAPTION) return false
  if (caption.has('aside') || caption.is('search') || closest(face, '[role=combobox]')) return false
  const keys = options.map((option) => new Phrase(optionTextOf(option)).key)
  return new Set(keys).size > 1 && !keys.some((key) => key.length > 1 && caption.key.includes(key))
}

/** The options of one facet share their type, and have no other field or heading among them. */
function isOneFacet(options: Found[], panel: Element): boolean {
  const [{ type }] = options as [Found]
  if (options.length < 2 || options.some((option) => option.type !== type)) return false
  if (first(panel, 'select,textarea,input[type=text][name],input[type=number]')) return false
  const lists = new Set(options.map((option) => option.name?.replace(/\[?\d+\]?$/, ''))).size
  return countOf(panel, HEADING) < 2 && (lists === 1 || (type === 'checkbox' && lists === options.length))
}

/**
 * The checkboxes and radios of a folded facet are placed in a line under its caption, which stands for them all.
 * Returns the captions as parts that the walk passes over, since it reads each with its options.
 */
export function placeFoldedFacets(context: WidgetContext): Found[] {
  const { controls, sight, byElement } = context
  const facets = new Map<Element, { panel: Element; options: Found[] }>()
  let last: { panel: Element; options: Found[] } | undefined
  for (const control of controls) {
    if (!isChoice(control.type) || control.rect || control.absorbed) continue
    if (!last || !contains(last.panel, control.element)) {
      const hidden = panelAround(control.element, sight)
      const face = hidden && hidden !== control.element && faceOf(hidden, sight)
      const panel = face && tagOf(face) === 'summary' ? (parentOf(face) as Element) : hidden
      last = panel && { panel, options: [] }
      if (face && last) facets.set(face, last)
    }
    last?.options.push(control)
  }
  const drawnNames = new Set(facets.size ? controls.map(({ rect, name }) => rect && name) : [])
  return [...facets].flatMap(([face, { panel, options }]) => {
    const [lead] = options as [Found]
    const rect = sight.rectOf(face, lead.scope)
    if (!rect || (lead.name && drawnNames.has(lead.name)) || !isOneFacet(options, panel)) return []
    const caption = withoutResultCount(wordsIn(textsIn(face, sight).slice(0, 1)))
    if (!isCaption(face, new Phrase(caption), options, context)) return []
    const fold = { face, panel, caption, rect, lead }
    options.forEach((option, at) => {
      const left = rect.left + 4 * at
      option.drawn = face
      option.labels = option.labels.filter((label) => !contains(label, face))
      option.fold = fold
      option.rect = { left, right: left + 1, top: rect.bottom, bottom: rect.bottom + 2 }
    })
    for (const button of [face, ...all(face, 'button')].flatMap((part) => byElement.get(part) ?? [])) absorb(button)
    return contains(face, panel) || byElement.has(face) ? [] : absorb(newFound(face, lead.scope, 'caption'))
  })
}
