import { InputError } from '../../schema/input-error.ts'
import { type MatchCorrection, matchCorrectionFormat, type UnifiedInterface } from '../../schema/unified-interface.ts'
import { placeOf } from '../../unify/correct.ts'
import { unify } from '../../unify/unify.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import type { ChoiceOptions } from './options.ts'
import { readChosen } from './read-chosen-pages.ts'
import { readLexicon } from './read-lexicon.ts'
import { readRecords } from './read-records.ts'

export interface UnifyCommandOptions extends ChoiceOptions {
  corrections?: string
}

function checkCorrections(corrections: MatchCorrection[], { attributes }: UnifiedInterface): void {
  const places = new Set(attributes.flatMap(({ members, parts }) => [...members, ...parts].map(placeOf)))
  const stray = corrections.find((correction) => !places.has(placeOf(correction)))
  if (!stray) return
  throw new InputError(
    `A correction names attribute ${stray.attribute} of form ${stray.form} at ${stray.url}, which is not among those unified.`,
  )
}

export async function unifyInputs(inputs: string[], options: UnifyCommandOptions): Promise<UnifiedInterface> {
  const chosen = await readChosen(inputs, options.domain)
  if ('sites' in chosen) {
    if (options.corrections) throw new InputError('--corrections is for page schemas. A library holds its own.')
    return unifySites(chosen.sites, chosen.domain, await readLexicon(options))
  }
  const corrections = options.corrections ? await readRecords(options.corrections, matchCorrectionFormat) : []
  const unified = unify(chosen.pages, { domain: options.domain, corrections, lexicon: await readLexicon(options) })
  checkCorrections(corrections, unified)
  return unified
}
