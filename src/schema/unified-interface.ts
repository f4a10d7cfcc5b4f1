import * as v from 'valibot'
import { described, note, position, rangeFormat, share, text, textOrNull } from './fields.ts'
import { labelsFormat } from './ontology.ts'
import { formFormat } from './page-schema.ts'
import { FORMAT_VERSION, OPERATORS, PIECES, ROLES, VALUE_TYPES } from './vocabulary.ts'

const reference = {
  url: text,
  form: described(position, "Position in the page schema's forms"),
  attribute: described(position, "Position in that form's attributes"),
  site: described(position, 'Position in sites'),
  siteAttribute: v.optional(
    described(position, "Position in that site's attributes, if the form is one that joins the site's first"),
  ),
}

const unifiedValueFormat = v.object({
  text,
  labels: v.optional(labelsFormat),
  spellings: described(v.array(text), 'Every text that a site uses for this value'),
})

const unifiedAttributeFormat = v.object({
  key: described(text, 'Unique in the interface: its concept, else made from its first label'),
  label: text,
  labels: v.optional(labelsFormat),
  concept: textOrNull,
  role: v.picklist(ROLES),
  type: v.picklist(VALUE_TYPES),
  operators: v.array(v.picklist(OPERATORS)),
  unit: note('The unit that values are given in: the one that most sites use'),
  values: v.optional(v.array(unifiedValueFormat)),
  range: v.optional(rangeFormat),
  group: note('The caption that it shares with its neighbours'),
  groups: v.optional(labelsFormat),
  coverage: described(share, 'The share of the sites that can be asked this'),
  members: described(v.array(v.object(reference)), 'Attributes of the same concept'),
  parts: described(
    v.array(
      v.object({
        ...reference,
        as: described(
          v.picklist([...PIECES, 'min', 'max', 'addend', 'total', 'field']),
          'A piece or an end of this value; an addend of this count; a total that this count adds to; or a box whose selector offers this field',
        ),
        field: note("For a field: the selector's text"),
      }),
    ),
    '1:m matches',
  ),
})

export const siteFormat = v.object({
  url: text,
  title: text,
  language: v.optional(text),
  form: position,
  schema: formFormat,
})

export const unifiedInterfaceFormat = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  domain: textOrNull,
  attributes: v.array(unifiedAttributeFormat),
  sites: described(v.array(siteFormat), 'The forms that were unified, so that the interface runs on its own'),
})

export const matchCorrectionFormat = v.object({
  url: reference.url,
  form: reference.form,
  attribute: reference.attribute,
  key: described(textOrNull, 'The unified attribute that it belongs to; null keeps it apart from all others'),
})

export type MatchCorrection = v.InferOutput<typeof matchCorrectionFormat>
export type UnifiedValue = v.InferOutput<typeof unifiedValueFormat>
export type UnifiedAttribute = v.InferOutput<typeof unifiedAttributeFormat>
export type Site = v.InferOutput<typeof siteFormat>
export type UnifiedInterface = v.InferOutput<typeof unifiedInterfaceFormat>
