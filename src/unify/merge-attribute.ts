import { namingWords } from '../domains/semantic/key-words.ts'
import { withoutAsides } from '../language/asides.ts'
import { termKey } from '../language/term-key.ts'
import { hasHan } from '../language/words.ts'
import type { Attribute } from '../schema/attribute.ts'
import type { ConceptLabels } from '../schema/ontology.ts'
import type { UnifiedAttribute } from '../schema/unified-interface.ts'
import { OPERATORS, type Operator, type ValueType } from '../schema/vocabulary.ts'
import type { Matcher } from './matcher.ts'
import { mergeValues } from './merge-values.ts'
import { type AttributeCluster, commonest, withoutRepeats } from './site-attribute.ts'
import { BOUNDS, plainOperator, TYPE_OF_SHAPE } from './value-type.ts'

type Range = NonNullable<Attribute['range']>

/**
 * In each language, the sites' own words: the concept's label if one of them says it ("Book title"), else their
 * commonest, and of those the shortest. The concept's label stands in only where no site names it in that language.
 */
function labelsOf({ concept, items }: AttributeCluster): ConceptLabels {
  const all = items.flatMap(({ attribute, piece }) => (piece ? [] : withoutAsides(attribute.label ?? '') || []))
  function labelIn(language: keyof ConceptLabels): string | undefined {
    const texts = all.filter((text) => hasHan(text) === (language === 'zh')).sort((a, b) => a.length - b.length)
    const usual = concept?.labels[language]
    const distinct = withoutRepeats(texts)
    const isSaid = usual && distinct.some((text) => termKey(text).includes(termKey(usual)))
    const namesNothing = !distinct.some((text) => namingWords(text).length)
    return usual && (isSaid || namesNothing) ? usual : commonest(texts)
  }
  const [en, zh] = [labelIn('en'), labelIn('zh')]
  return { ...(en && { en }), ...(zh && { zh }) }
}

/** A box can ask all that a list can, so one box in four makes a box, with the lists' values to suggest. */
function typeOf({ concept, items }: AttributeCluster): ValueType {
  const types = items.map(({ attribute }) => attribute.type)
  const expected = concept && TYPE_OF_SHAPE[concept.shape]
  if (!types.length) return expected === 'enum' || expected === 'boolean' ? 'text' : (expected ?? 'text')
  const measured = expected === 'date' || expected === 'money' || expected === 'number'
  if (measured && (types.includes(expected) || items.some(({ piece }) => piece) || !types.includes('enum'))) {
    return expected === 'number' && commonest(types) === 'date' ? 'date' : expected
  }
  // A box takes a number or a date as well as any text.
  const usual = commonest(types.includes('enum') ? types : types.filter((type) => type !== 'text')) ?? 'text'
  if (expected === 'boolean' && types.includes(expected)) return expected
  return usual === 'enum' && 4 * types.filter((type) => type === 'text').length >= types.length ? 'text' : usual
}

function operatorsOf({ items }: AttributeCluster, type: ValueType): Operator[] {
  const all = new Set(items.flatMap(({ attribute }) => attribute.operators))
  if (all.has('at-least') && all.has('at-most')) all.add('between')
  const ordered = type !== 'text' && type !== 'enum' && type !== 'boolean'
  const fits = (operator: Operator) =>
    operator === 'equals' || (BOUNDS.includes(operator) ? ordered : operator === 'one-of' || type === 'text')
  const operators = OPERATORS.filter((operator) => all.has(operator) && fits(operator))
  return operators.length ? operators : [plainOperator(type)]
}

/** The widest that any site accepts. An end stays open if one site leaves it open. */
function rangeOf(attributes: Attribute[], type: ValueType): Range | undefined {
  const kind = type === 'number' || type === 'money' ? 'number' : 'string'
  function extreme(end: 'min' | 'max') {
    const bounds = attributes.flatMap(({ range }) => (typeof range?.[end] === kind ? (range?.[end] ?? []) : []))
    if (!bounds.length || bounds.length < attributes.length) return undefined
    return bounds.reduce((a, b) => (a < b === (end === 'min') ? a : b))
  }
  const [min, max] = [extreme('min'), extreme('max')]
  if (min === undefined && max === undefined) return undefined
  return { ...(min !== undefined && { min }), ...(max !== undefined && { max }) }
}

/** One generic attribute for a cluster. `language` is that of most sites. */
export function mergeAttribute(
  cluster: AttributeCluster,
  siteCount: number,
  language: keyof ConceptLabels,
  matcher: Matcher,
): UnifiedAttribute {
  const { key, concept, items } = cluster
  const attributes = items.map((item) => item.attribute)
  const labels = labelsOf(cluster)
  const type = typeOf(cluster)
  const unit = commonest(attributes.map((attribute) => attribute.unit))
  const listed = type === 'enum' || type === 'text'
  // Bounds in another unit or currency cannot be compared.
  const range = listed
    ? undefined
    : rangeOf(
        attributes.filter((attribute) => (attribute.unit ?? unit) === unit),
        type,
      )
  const values = listed ? mergeValues(cluster, language, matcher) : []
  const members = items.flatMap(({ reference, piece }) => (piece ? [] : reference))
  const parts = [
    ...items.flatMap(({ reference, piece }) => (piece ? { ...reference, as: piece } : [])),
    ...cluster.parts,
  ]
  return {
    key,
    label: labels[language] ?? labels.en ?? labels.zh ?? items[0]?.evidence.clues.name ?? key,
    labels,
    concept: concept?.id ?? null,
    role: commonest(attributes.map((attribute) => attribute.role)) ?? 'condition',
    type,
    operators: operatorsOf(cluster, type),
    ...(unit && !listed && { unit }),
    ...(values.length > 0 && { values }),
    ...(range && { range }),
    coverage: new Set([...members, ...parts].map(({ site }) => site)).size / siteCount,
    members: members.sort((a, b) => a.site - b.site || a.attribute - b.attribute),
    parts,
  }
}
