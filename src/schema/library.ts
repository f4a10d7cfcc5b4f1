import * as v from 'valibot'
import { described, position, text, textOrNull } from './fields.ts'
import { siteFormat } from './unified-interface.ts'
import { FORMAT_VERSION } from './vocabulary.ts'

export const LIBRARY_MARK = 'formlens-library'

const name = v.pipe(text, v.nonEmpty())

/** The last moment that a `Date` can hold. */
export const LATEST_TIME = 8.64e15

const time = v.pipe(position, v.maxValue(LATEST_TIME))

const targetFormat = described(
  v.object({ names: v.array(text), label: textOrNull, nth: position }),
  'Finds the attribute in any reading: its control names, its label as extracted, and its place among those with the same of both',
)

const attributeCorrectionFormat = v.object({
  target: targetFormat,
  label: v.optional(name),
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
    attributes: v.array(attributeCorrectionFormat),
  }),
})

export const libraryFormat = v.object({
  format: v.literal(LIBRARY_MARK),
  formatVersion: v.literal(FORMAT_VERSION),
  sites: v.array(savedSiteFormat),
})

export type AttributeCorrection = v.InferOutput<typeof attributeCorrectionFormat>
export type SavedSite = v.InferOutput<typeof savedSiteFormat>
export type Corrections = SavedSite['corrections']
export type Peer = NonNullable<AttributeCorrection['peers']>[number]
