import { attributeOf } from '../../query/site-of.ts'
import { InputError } from '../../schema/input-error.ts'
import { type MatchCorrection, matchCorrectionFormat, type UnifiedInterface } from '../../schema/unified-interface.ts'
import { placeOf } from '../../unify/correct.ts'
import { unify } from '../../unify/unify.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import { columns } from '../output/columns.ts'
import { counted } from '../output/wording.ts'
import { printable, printJson, write } from '../terminal.ts'
import type { ChoiceOptions } from './options.ts'
import { readChosen } from './read-chosen-pages.ts'
import { readLexicon } from './read-lexicon.ts'
import { readRecords } from './read-records.ts'

export interface UnifyCommandOptions extends ChoiceOptions {
  corrections?: string
}

function tableOf({ domain, attributes, sites }: UnifiedInterface): string {
  const rows = attributes.map(({ key, label, type, unit, coverage, members, values = [] }) => {
    const labels = members.flatMap((member) => attributeOf(sites, member)?.label ?? [])
    const listed = (texts: string[]) => [...new Set(texts)].slice(0, 12).join(', ')
    const share = `${Math.round(coverage * 100)}%`
    return [
      key,
      label,
      unit ? `${type} (${unit})` : type,
      share,
      listed(labels),
      listed(values.map(({ text }) => text)),
    ]
  })
  const heading = `${printable(domain ?? 'No known domain')}: ${counted(sites.length, 'form')}`
  return [heading, ...columns([['Key', 'Label', 'Type', 'Sites', 'Their labels', 'Values'], ...rows]), ''].join('\n')
}

function checkCorrections(corrections: MatchCorrection[], { attributes }: UnifiedInterface): void {
  const places = new Set(attributes.flatMap(({ members, parts }) => [...members, ...parts].map(placeOf)))
  const stray = corrections.find((correction) => !places.has(placeOf(correction)))
  if (!stray) return
  throw new InputError(
    `A correction names attribute ${stray.attribute} of form ${stray.form} at ${stray.url}, which is not among those unified.`,
  )
}

async function unifyInputs(inputs: string[], options: UnifyCommandOptions): Promise<UnifiedInterface> {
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

export async function runUnify(inputs: string[], options: UnifyCommandOptions): Promise<void> {
  const unified = await unifyInputs(inputs, options)
  await (options.format === 'table' ? write(tableOf(unified)) : printJson(unified))
}
