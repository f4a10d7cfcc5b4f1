import { groupBy } from '../domains/group-by.ts'
import { valueLabels } from '../domains/value-meaning.ts'
import { hasHan } from '../language/words.ts'
import type { Labels } from '../schema/ontology.ts'
import type { UnifiedValue } from '../schema/unified-interface.ts'
import { type Cluster, commonest, withoutRepeats } from './item.ts'
import type { Matcher } from './matcher.ts'

/** Every site's options, one for each meaning, in the order that they first come in. */
export function mergeValues({ items, concept }: Cluster, language: keyof Labels, matcher: Matcher): UnifiedValue[] {
  const texts = items.flatMap(({ attribute, piece }) => (piece ? [] : (attribute.values ?? [])))
  return [...groupBy(texts, matcher.valueKeys(concept?.id ?? '')).values()].map((all) => {
    const spellings = withoutRepeats(all)
    const inLanguage = spellings.length > 1 ? all.filter((text) => hasHan(text) === (language === 'zh')) : []
    const text = commonest(inLanguage) ?? spellings[0] ?? ''
    const labels = valueLabels(text, concept?.id)
    return { text, ...(labels?.en && labels.zh && { labels }), spellings }
  })
}
