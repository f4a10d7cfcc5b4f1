import type { Field, Scene, Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import { isOffer } from './context-features.ts'
import type { FeatureSum } from './feature-sum.ts'
import { nameSimilarity } from './name-similarity.ts'
import { isPromptOption } from './prompt-option.ts'
import type { LabelTarget } from './target.ts'
import { namesForm } from './wording.ts'

const namesAny = (names: number[], fields: Field[]): boolean => fields.some(({ position }) => names.includes(position))

export const isDeclared = ({ source: { names } }: Text, { fields, lead }: LabelTarget): boolean =>
  names.length > 0 && (names.includes(lead.position) || (fields.length > 1 && namesAny(names, fields)))

const namesDrawn = (names: number[], { snapshot }: PageIndex): boolean =>
  names.some((position) => snapshot.controls[position]?.placed)

/** What the markup declares, and how like the text is to the control's own names. */
export function addDeclaredFeatures(sum: FeatureSum, text: Text, target: LabelTarget, { page }: Scene): void {
  const { source, phrase } = text
  const { control, code } = target.lead
  if (isDeclared(text, target))
    sum.add(source.names.length > 1 && target.shape !== 'set' ? 'declared-shared' : 'declared')
  else if (source.names.length && namesDrawn(source.names, page)) sum.add('declared-elsewhere')
  else if (source.target && (source.target === control.name || source.target === control.htmlId)) sum.add('for-name')

  // "Filter by" stands over a row of lists, and names none of them.
  const generic = control.options && namesForm(phrase)
  if (generic && isPromptOption(control.options ?? [], 0, page)) sum.add('generic-over-prompt')

  const similarity = nameSimilarity(phrase, code)
  if (similarity) sum.add('like-name', similarity)
  const inner =
    target.shape === 'set' ? '' : control.placeholder + control.ariaLabel + control.title + (control.value ?? '')
  if (inner.length > 1 && phrase.key.length > 1 && page.phrase(inner).key.includes(phrase.key)) sum.add('like-prompt')
}

function addOrderFeatures(sum: FeatureSum, { order }: Text, target: LabelTarget, { page, textAt }: Scene): boolean {
  const before = order < target.first
  const from = before ? order : target.last
  const to = before ? target.first : order
  if (from > to) sum.add('amid')
  if (page.fieldsFrom(from + 1, to - 1)) {
    sum.add(before ? 'before-past-fields' : 'after-past-fields')
    return false
  }
  let [texts, offers] = [0, 0]
  for (let at = from + 1; at < to && texts < 3; at++) {
    const text = textAt.get(at)
    if (text?.phrase.key && isOffer(text)) offers++
    else if (text?.phrase.key) texts++
  }
  const way = before ? 'before' : 'after'
  if (texts) sum.add(`${way}-past-texts`, texts)
  else sum.add(offers ? `${way}-past-offers` : `just-${way}`)
  return true
}

/** Where the text stands in the tree and in source order, seen from the target. */
export function addStructureFeatures(sum: FeatureSum, text: Text, target: LabelTarget, scene: Scene): void {
  const { page, bounds, fields } = scene
  if (bounds && (text.order < bounds.first || text.order > bounds.last)) sum.add('outside-form')
  if (fields.length === 1)
    sum.add(
      text.phrase.has('search') && !text.phrase.endsWith('results')
        ? 'names-lone-search'
        : target.lead.control.options
          ? 'names-lone-list'
          : 'names-lone-field',
    )
  else if (fields.length === target.fields.length) sum.add('names-whole')
  const adjoins = addOrderFeatures(sum, text, target, scene)

  const before = text.order < target.first
  const common = page.around(target.node, text.order)
  const others = page.fieldsIn(common) - target.fields.length
  const { first, tag } = page.node(common)
  if (others <= 0) sum.add(before ? 'alone-before' : 'alone-after')
  else sum.add('shared-scope', Math.log1p(Math.min(others, 20)))
  if (others > 0 && (text.source.tag === 'heading' || text.source.tag === 'legend')) sum.add('heading-of-several')
  const landmark = page.landmarkOf(target.node)
  if (landmark !== page.landmarkOf(text.node)) sum.add('other-landmark')
  else if (landmark >= 0 && /^(header|banner|nav)/.test(page.node(landmark).role || page.node(landmark).tag))
    sum.add(text.source.tag === 'image' ? 'logo' : 'in-masthead')
  if (before && first === text.order && adjoins) sum.add(others <= 0 ? 'opens-own-scope' : 'opens-scope')
  if (tag === 'tr' || tag === 'li' || tag === 'p') sum.add('same-row-element')
  // The text sits in an element with other fields, and ours is outside it.
  if (page.around(text.node, target.first) !== text.node && page.fieldsIn(text.node) > 0) {
    sum.add('in-other-scope')
    if (!before && page.node(text.node).first === text.order) sum.add('opens-next-scope')
  }
}
