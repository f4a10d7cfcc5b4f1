import { recognise } from '../domains/recognise.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import { FORMAT_VERSION, type Method } from '../schema/vocabulary.ts'
import { analyse } from './analyse.ts'
import { takenTexts } from './attributes/captions.ts'
import { type Group, isAttribute } from './attributes/group.ts'
import { type Filter, findFilters, withoutOptions } from './filters/find-filters.ts'
import type { DetailsOf } from './filters/lists.ts'
import { placeFilters } from './filters/place-filters.ts'
import { kindClassifier } from './kind/classify-kind.ts'
import { pairingOf } from './labels/methods.ts'
import { MODELS, type Models } from './models.ts'
import { Ledger } from './output/ledger.ts'
import { writeForm } from './output/write-form.ts'
import { PageIndex } from './page-index.ts'
import { findRegions } from './regions/find-regions.ts'
import type { Snapshot } from './snapshot.ts'

export interface ExtractOptions {
  method?: Method
  /** Positions of forms to take for search forms, whatever the classifier says. */
  searchForms?: number[]
  /** Reads a filter's selector and addresses from the page. A stored snapshot has none. */
  detailsOf?: DetailsOf
}

export interface Extraction {
  schema: PageSchema
  /** The position in the snapshot of the control with an id. Its lists are numbered after its controls. */
  positionOf(id: string): number | undefined
  /** By form and attribute, the positions in the snapshot of its labels, its own first. */
  labelPositions: number[][][]
  filters: Filter[]
}

const labelsOf = (group: Group): number[] => [...takenTexts([group])].map(({ position }) => position)

function withDomain(form: Form, { title, url, about }: Snapshot, models: Models): Form {
  const { domain, concepts } = recognise(form, { title, url, about }, models.domains)
  form.domain = domain
  form.attributes.forEach((attribute, at) => {
    attribute.concept = concepts[at] ?? null
  })
  return form
}

export function extract(
  snapshot: Snapshot,
  {
    method = 'joint',
    searchForms = [],
    detailsOf = () => ({ name: null, selector: '', links: [] }),
  }: ExtractOptions = {},
  models: Models = MODELS,
): Extraction {
  const { url, siteName, language, unreadFrames } = snapshot
  const whole = new PageIndex(snapshot, models.prompts)
  const filters = findFilters(whole, models.filters)
  const page = filters.length ? new PageIndex(withoutOptions(snapshot, filters), models.prompts) : whole
  const regions = findRegions(page)
  const ledger = new Ledger(snapshot, regions)
  const pair = pairingOf(method, models.labels)
  const classifyKind = kindClassifier(page, models.kinds)
  const labelPositions: number[][][] = []
  // A form is written before the next is begun, so that its scene does not outlive it.
  const forms = regions.map((region, position) => {
    const analysis = analyse(region, page, pair)
    const verdict = classifyKind(analysis)
    const chosen = searchForms.includes(position)
    const form = writeForm(analysis, chosen ? { ...verdict, kind: 'search', confidence: 1 } : verdict, ledger)
    labelPositions.push(analysis.groups.filter(isAttribute).map(labelsOf))
    return form
  })
  placeFilters(filters, forms, ledger, page, detailsOf)
  for (const form of forms) if (form.kind === 'search') withDomain(form, snapshot, models)
  const warnings = snapshot.warnings.concat(unreadFrames.map((origin) => `A frame could not be read: ${origin}`))
  const schema: PageSchema = {
    formatVersion: FORMAT_VERSION,
    url,
    title: siteName,
    ...(language && { language }),
    forms,
    warnings,
    ...(unreadFrames.length > 0 && { unreadFrames }),
  }
  return { schema, positionOf: (id) => ledger.positionOf(id), labelPositions, filters }
}
