import * as v from 'valibot'
import { described, position, text, textOrNull } from './fields.ts'
import { siteFormat } from './unified-interface.ts'
import { FORMAT_VERSION } from './vocabulary.ts'

export const LIBRARY_MARK = 'formlens-library'

const name = v.pipe(text, v.nonEmpty())

const attributeCorrectionFormat = v.object({
  target: described(
    v.object({ names: v.array(text), label: textOrNull, nth: position }),
    'Finds the attribute in any reading: its control names, its label as extracted, and its place among those with the same of both',
  ),
  label: v.optional(name),
  match: v.optional(described(textOrNull, 'The key of the unified attribute that it belongs to; null keeps it apart')),
})

const savedSiteFormat = v.object({
  id: name,
  savedAt: described(position, 'When it was first saved, in milliseconds since 1970'),
  readAt: described(position, 'When its reading was last replaced'),
  reading: described(siteFormat, 'The form as it was extracted'),
  corrections: v.object({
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
