import { recognise } from '../domains/recognise.ts'
import { loneEndIn } from '../extract/attributes/operators.ts'
import { Phrase } from '../language/cues/phrase.ts'
import type { Attribute } from '../schema/attribute.ts'
import type { Control } from '../schema/control.ts'
import type { AttributeCorrection, Corrections, CorrectionTarget, Regrouping, SavedSite } from '../schema/library.ts'
import type { Form } from '../schema/page-schema.ts'
import type { Site } from '../schema/unified-interface.ts'
import { isOrdered, mayBeLimit, typesFor, withDuty } from './members.ts'
import { regroup } from './regroup.ts'
import { marked, rewriteAttribute } from './rewrite-attribute.ts'
import { correctsAttributes, domainOf, namedReading } from './saved-site.ts'
import { type ControlsById, controlsById, findTargets, kindOf, targetsOf } from './targets.ts'

export interface Corrected {
  form: Form
  /** The form after its splits and joins alone. The corrections of attributes name its attributes. */
  regrouped: Form
  /** By position in `regrouped`. */
  placed: Map<number, AttributeCorrection>
  /** The position in `regrouped` of each attribute of `form`. */
  positions: number[]
  /** What finds no field, or several, or one that it does not suit. It is not applied. */
  unfit: (Regrouping | AttributeCorrection)[]
}

function amended(read: Attribute, { label, type, end }: AttributeCorrection, controls: ControlsById): Attribute {
  if (!label && !type && !end) return read
  let attribute = label ? marked({ ...read, label, concept: null }, 'label') : read
  if (type || end) attribute = marked(attribute, 'type')
  if (type && type !== read.type) attribute = { ...attribute, type, unit: undefined }
  const stated = mayBeLimit(attribute)
    ? (end ?? loneEndIn(label ? new Phrase(label) : undefined, attribute.type))
    : undefined
  const duty = isOrdered(attribute.type) ? stated : 'value'
  if (!stated && attribute.type === read.type) return attribute
  return rewriteAttribute(duty ? { ...attribute, members: withDuty(attribute.members, duty) } : attribute, controls)
}

/** A control without a text of its own has its attribute's label. An option keeps its text. */
function relabelled(extracted: Form, regrouped: Attribute[], attributes: Attribute[]): Control[] {
  const labelsIn = (list: Attribute[]) => new Map(list.flatMap((it) => it.controls.map((id) => [id, it] as const)))
  const [read, between, now] = [extracted.attributes, regrouped, attributes].map(labelsIn)
  return extracted.controls.map((control) => {
    const { label, corrected, members = [] } = now?.get(control.id) ?? {}
    const isAlone = members.filter(({ duty }) => duty !== 'carrier').length === 1
    const isShared =
      [read, between].every((all) => all?.get(control.id)?.label === control.label) && kindOf(control) !== 'toggle'
    if (!corrected || label === control.label || !(isAlone || isShared || control.labelSource === 'attribute'))
      return control
    return { ...control, label: label ?? null, labelSource: 'attribute', extractedLabel: control.label }
  })
}

/** A concept that was read from a wrong label or grouping is read again. */
function withConcepts(form: Form, { title, url }: Site): Form {
  const isOpen = ({ corrected, concept }: Attribute) => corrected && concept === null
  if (!form.attributes.some(isOpen)) return form
  const { domain, concepts } = recognise(form, { title, url })
  if (domain !== form.domain) return form
  return {
    ...form,
    attributes: form.attributes.map((it, at) => (isOpen(it) ? { ...it, concept: concepts[at] ?? null } : it)),
  }
}

/** Applies a site's corrections to any reading of it. Whatever shows, exports or searches a corrected form comes here. */
export function applyCorrections(reading: Site, corrections: Corrections): Corrected {
  const domain = domainOf({ reading, corrections })
  const extracted = { ...reading.schema, domain }
  const placed = new Map<number, AttributeCorrection>()
  if (!correctsAttributes(corrections))
    return { form: extracted, regrouped: extracted, placed, positions: [...extracted.attributes.keys()], unfit: [] }

  const { form: regrouped, unfit: unfitRegroupings } = regroup(extracted, corrections.regroupings)
  const unfit: Corrected['unfit'] = unfitRegroupings
  const controls = controlsById(extracted)
  const found = findTargets(
    targetsOf(regrouped),
    corrections.attributes.map(({ target }) => target),
  )
  for (const [at, correction] of corrections.attributes.entries()) {
    const position = found[at] ?? -1
    const attribute = regrouped.attributes[position]
    const suits = attribute && (!correction.type || typesFor(attribute, controls).includes(correction.type))
    if (suits) placed.set(position, correction)
    else unfit.push(correction)
  }

  const positions = [...regrouped.attributes.keys()].filter((at) => !placed.get(at)?.dropped)
  const attributes = positions.map((at) => {
    const [attribute, correction] = [regrouped.attributes[at] as Attribute, placed.get(at)]
    return correction ? amended(attribute, correction, controls) : attribute
  })
  const dropped = regrouped.attributes.flatMap((it, at) => (placed.get(at)?.dropped ? it.controls : []))
  const form = {
    ...regrouped,
    controls: relabelled(extracted, regrouped.attributes, attributes),
    attributes,
    ...(dropped.length > 0 && { dropped }),
  }
  return { form: withConcepts(form, reading), regrouped, placed, positions, unfit }
}

const known = new WeakMap<SavedSite, Corrected>()

/** The same for a site's own reading. */
export function correctedOf(site: SavedSite): Corrected {
  const corrected = known.get(site) ?? applyCorrections(site.reading, site.corrections)
  known.set(site, corrected)
  return corrected
}

/** A saved site as its user has named and corrected it. */
export const correctedSite = (site: SavedSite): Site => ({ ...namedReading(site), schema: correctedOf(site).form })

/** The corrections by the positions of their attributes in the corrected form. */
export const correctionsByAttribute = ({ positions, placed }: Corrected): [number, AttributeCorrection][] =>
  positions.flatMap((position, at) => (placed.has(position) ? [[at, placed.get(position) as AttributeCorrection]] : []))

/** How another site's match names an attribute of the corrected form. */
export const targetAt = ({ regrouped, positions }: Corrected, attribute: number): CorrectionTarget | undefined =>
  targetsOf(regrouped)[positions[attribute] ?? -1]

/** The position in the corrected form of the attribute that a target names; -1 if it has none. */
export const positionOf = ({ regrouped, positions }: Corrected, target: CorrectionTarget): number =>
  positions.indexOf(findTargets(targetsOf(regrouped), [target])[0] ?? -1)
