import { recognise } from '../domains/recognise.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import { formsOfSearch, searchAt } from '../schema/searches.ts'
import { FORMAT_VERSION, type Method } from '../schema/vocabulary.ts'
import { analyse } from './analyse.ts'
import { describeGroups } from './attributes/describe.ts'
import { type Group, isAttribute, takenTexts } from './attributes/group.ts'
import type { Filter } from './filters/find-filters.ts'
import type { DetailsOf } from './filters/lists.ts'
import { placeFilters } from './filters/place-filters.ts'
import { withFilters } from './filters/with-filters.ts'
import { kindClassifier } from './kind/classify-kind.ts'
import type { KindVerdict } from './kind/decide.ts'
import { pairingOf } from './labels/methods.ts'
import { MODELS, type Models } from './models.ts'
import { ControlIds } from './output/control-ids.ts'
import { writeForm } from './output/write-form.ts'
import { findRegions, type Region } from './regions/find-regions.ts'
import { joinSearches, type PlacedForm } from './regions/join-searches.ts'
import { placeForm } from './regions/place-form.ts'
import type { Snapshot } from './snapshot.ts'
import { ownButton, pressOf } from './submission/search-button.ts'

export interface ExtractionSettings {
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

const CHOSEN = { kind: 'search', confidence: 1 } as const

const labelsOf = (group: Group): number[] => [...takenTexts([group])].map(({ position }) => position)

/** A search's forms tell its domain together. */
function recogniseSearch(forms: Form[], position: number, { title, url, about }: Snapshot, models: Models): void {
  const search = searchAt(forms, position)
  const { domain, concepts } = recognise(search, { title, url, about }, models.domains)
  for (const at of formsOfSearch(forms, position)) (forms[at] as Form).domain = domain
  search.attributes.forEach((attribute, at) => {
    attribute.concept = concepts[at] ?? null
  })
}

export function extract(
  snapshot: Snapshot,
  {
    method = 'joint',
    searchForms = [],
    detailsOf = () => ({ name: null, selector: '', links: [] }),
  }: ExtractionSettings = {},
  models: Models = MODELS,
): Extraction {
  const { url, siteName, language, unreadFrames } = snapshot
  const { page, filters } = withFilters(snapshot, models)
  const regions = findRegions(page)
  const ids = new ControlIds(snapshot, regions)
  const pair = pairingOf(method, models.labels)
  const classifyKind = kindClassifier(page, models.kinds, filters)
  // A form is written before the next is begun, so that its scene does not outlive it.
  function read(region: Region, chosen?: Partial<KindVerdict>): PlacedForm {
    const analysis = analyse(region, page, pair, models.groups)
    const verdict = { ...classifyKind(analysis), ...chosen }
    const owned = ids.ownedBy(region.owner, verdict.kind)
    const press = verdict.kind === 'search' ? pressOf(analysis.scene, owned, ids.bulk) : ownButton(analysis.scene)
    const form = writeForm({ ...analysis, ...verdict, ...describeGroups(analysis), owned, press }, ids)
    return placeForm(form, region, analysis.groups.filter(isAttribute).map(labelsOf), page)
  }
  const all = placeFilters(
    filters,
    regions.map((region) => read(region)),
    ids,
    page,
    detailsOf,
  )
  const placed = joinSearches(all, page).map((one, position) =>
    // What a person chose joins no other form, so that the positions stay as that person saw them.
    one.region && one.form.kind !== 'search' && searchForms.includes(position) ? read(one.region, CHOSEN) : one,
  )
  const forms = placed.map(({ form }) => form)
  const labelPositions = placed.map(({ labels }) => labels)
  forms.forEach(({ kind, joins }, position) => {
    if (kind === 'search' && !joins) recogniseSearch(forms, position, snapshot, models)
  })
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
  return { schema, positionOf: (id) => ids.positionOf(id), labelPositions, filters }
}
