import { chooseForms, type FormChoice } from '../domains/choose-forms.ts'
import { knowledgeOf } from '../domains/shipped.ts'
import type { Lexicon } from '../language/lexicon.ts'
import { hasHan } from '../language/words.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import type { Site, UnifiedInterface } from '../schema/unified-interface.ts'
import { FORMAT_VERSION } from '../schema/vocabulary.ts'
import { grouped, ordered } from './arrange.ts'
import type { Correction } from './correct.ts'
import { matchSites } from './match.ts'
import { createMatcher } from './matcher.ts'
import { mergeAttribute } from './merge-attribute.ts'
import { placesOfSites } from './places.ts'

export interface UnifyOptions extends FormChoice {
  /** From `loadLexicon`. Without it, only the shipped ontologies know synonyms. */
  lexicon?: Lexicon | undefined
  corrections?: readonly Correction[] | undefined
}

const isChinese = ({ schema }: Site) => schema.attributes.some(({ label }) => hasHan(label ?? ''))

/** One interface for the search forms of many pages. Give the pages oldest first, and its keys outlast new sites. */
export function unify(pages: readonly PageSchema[], options: UnifyOptions = {}): UnifiedInterface {
  const { domain, sites } = chooseForms(pages, options)
  const matcher = createMatcher(knowledgeOf(domain), options.lexicon)
  const language = 2 * sites.filter(isChinese).length > sites.length ? 'zh' : 'en'
  const places = placesOfSites(pages, sites)
  const clusters = matchSites(sites, matcher, options.corrections?.map(places.inSite))
  const merged = clusters.map((cluster) => mergeAttribute(cluster, sites.length, language, matcher))
  const attributes = grouped(ordered(merged, sites, matcher.concepts), sites, matcher.concepts, language)
  return { formatVersion: FORMAT_VERSION, domain, attributes: attributes.map(places.inPages), sites }
}
