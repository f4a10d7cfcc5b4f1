import { recognise } from '../domains/recognise.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import { FORMAT_VERSION, type Method } from '../schema/vocabulary.ts'
import { analyse } from './analyse.ts'
import { type Group, isAttribute } from './attributes/group.ts'
import { kindClassifier } from './kind/classify-kind.ts'
import { pairingOf } from './labels/methods.ts'
import { Ledger } from './output/ledger.ts'
import { writeForm } from './output/write-form.ts'
import type { Snapshot } from './snapshot.ts'

export interface ExtractOptions {
  method?: Method
  /** Positions of forms to take for search forms, whatever the classifier says. */
  searchForms?: number[]
}

export interface Extraction {
  schema: PageSchema
  /** The position in the snapshot of the control with each id. */
  controlPositions: Map<string, number>
  /** The positions in the snapshot of an attribute's labels, its own first. */
  labelTexts(form: number, attribute: number): number[]
}

function withDomain(form: Form, { title, url, about }: Snapshot): Form {
  const { domain, concepts } = recognise(form, { title, url, about })
  form.domain = domain
  form.attributes.forEach((attribute, at) => {
    attribute.concept = concepts[at] ?? null
  })
  return form
}

/** The trainer passes a pairing of its own. */
export function extract(
  snapshot: Snapshot,
  { method = 'joint', searchForms = [] }: ExtractOptions = {},
  pair = pairingOf(method),
): Extraction {
  const { url, title, language, unreadFrames } = snapshot
  const ledger = new Ledger(snapshot)
  const analyses = analyse(snapshot, pair)
  let classifyKind: ReturnType<typeof kindClassifier> | undefined
  const forms = analyses.map((analysis, position) => {
    classifyKind ??= kindClassifier(analysis.scene.page)
    const verdict = classifyKind(analysis.scene, analysis.texts, analysis.groups)
    const form = writeForm(
      analysis,
      searchForms.includes(position) ? { ...verdict, kind: 'search', confidence: 1 } : verdict,
      ledger,
    )
    return form.kind === 'search' ? withDomain(form, snapshot) : form
  })
  const warnings = [...snapshot.warnings, ...unreadFrames.map((origin) => `A frame could not be read: ${origin}`)]
  let attributeGroups: Group[][] | undefined
  const labelTexts = (form: number, attribute: number): number[] => {
    attributeGroups ??= analyses.map(({ groups }) => groups.filter(isAttribute))
    const group = attributeGroups[form]?.[attribute]
    return group ? [...new Set([group, ...group.parts].flatMap(({ label }) => label?.text?.position ?? []))] : []
  }
  const schema: PageSchema = {
    formatVersion: FORMAT_VERSION,
    url,
    title,
    ...(language && { language }),
    forms,
    warnings,
    ...(unreadFrames.length > 0 && { unreadFrames }),
  }
  return { schema, controlPositions: ledger.positions, labelTexts }
}
