import * as v from 'valibot'
import { described, flag, position, text, textOrNull } from './fields.ts'
import { siteFormat } from './unified-interface.ts'
import { FORMAT_VERSION, JOINS, VALUE_TYPES } from './vocabulary.ts'

export const LIBRARY_MARK = 'formlens-library'

const name = v.pipe(text, v.nonEmpty())

/** The last moment that a `Date` can hold. */
export const LATEST_TIME = 8.64e15

const time = v.pipe(position, v.maxValue(LATEST_TIME))

const targetFormat = described(
  v.object({
    names: described(v.array(text), 'Its control names. A radio or checkbox on its own is NAME=VALUE'),
    label: described(textOrNull, 'As extracted'),
    nth: described(position, 'Its place among those with the same names and label'),
    of: v.optional(described(position, 'How many those were')),
    kind: v.optional(described(v.picklist(['box', 'list', 'toggle']), 'Of its first control')),
  }),
  'Finds an attribute or a control in any reading of the site',
)

const controlsFormat = v.pipe(v.array(targetFormat), v.minLength(1))

const regroupingFormat = v.variant('action', [
  described(
    v.object({ action: v.literal('split'), controls: controlsFormat }),
    'These controls leave their attribute, and make one of their own',
  ),
  described(
    v.object({ action: v.literal('join'), controls: controlsFormat, with: controlsFormat, as: v.picklist(JOINS) }),
    'The attributes of these two lists of controls become one',
  ),
])

const attributeCorrectionFormat = v.object({
  target: targetFormat,
  label: v.optional(name),
  type: v.optional(v.picklist(VALUE_TYPES)),
  end: v.optional(
    described(v.picklist(['value', 'min', 'max']), 'Whether its one value is exact, a lower limit or an upper limit'),
  ),
  dropped: flag('It is no attribute'),
  match: v.optional(described(textOrNull, 'The key of the unified attribute that it belongs to; null keeps it apart')),
  peers: v.optional(
    described(
      v.array(v.object({ site: name, target: targetFormat })),
      'The attributes that it was matched with, by their site ids. It stays with most of them, whatever their key becomes',
    ),
  ),
})

const savedSiteFormat = v.object({
  id: name,
  savedAt: described(time, 'When it was first saved, in milliseconds since 1970'),
  readAt: described(time, 'When its reading was last replaced'),
  reading: described(siteFormat, 'The form as it was extracted'),
  corrections: v.object({
    name: v.optional(described(name, "Stands in place of the reading's title")),
    domain: v.optional(v.nullable(name)),
    regroupings: v.optional(described(v.array(regroupingFormat), 'Applied in order, before those of attributes')),
    attributes: v.array(attributeCorrectionFormat),
  }),
})

export const libraryFormat = v.object({
  format: v.literal(LIBRARY_MARK),
  formatVersion: v.literal(FORMAT_VERSION),
  sites: v.array(savedSiteFormat),
})

export type AttributeCorrection = v.InferOutput<typeof attributeCorrectionFormat>
export type Regrouping = v.InferOutput<typeof regroupingFormat>
export type CorrectionTarget = v.InferOutput<typeof targetFormat>
export type Library = v.InferOutput<typeof libraryFormat>
export type SavedSite = v.InferOutput<typeof savedSiteFormat>
export type Corrections = SavedSite['corrections']
export type Peer = NonNullable<AttributeCorrection['peers']>[number]
