import { InputError } from './input-error.ts'
import { LIBRARY_MARK } from './library.ts'
import { type PageSchema, pageSchemaFormat } from './page-schema.ts'
import { type JsonRecord, parseRecords } from './parse-records.ts'
import { parseValue } from './parse-value.ts'
import { type UnifiedInterface, unifiedInterfaceFormat } from './unified-interface.ts'

export type SchemaDocument = PageSchema | UnifiedInterface

export const isUnified = (document: SchemaDocument): document is UnifiedInterface => 'sites' in document

/** The page schemas and unified interfaces in JSON, a JSON array or JSON Lines. */
export const parseDocuments = (text: string): SchemaDocument[] => Array.from(parseRecords(text), toDocument)

/** The same, where only page schemas make sense. */
export function parsePageSchemas(text: string): PageSchema[] {
  return Array.from(parseRecords(text), (record) => {
    const document = toDocument(record)
    if (isUnified(document)) throw new InputError(`${record.place}: this is a unified interface, not a page schema`)
    return document
  })
}

function toDocument({ value, place }: JsonRecord): SchemaDocument {
  const fields: Record<string, unknown> = Object(value)
  if (fields.format === LIBRARY_MARK) throw new InputError(`${place}: this is a library, not a schema`)
  return parseValue('sites' in fields ? unifiedInterfaceFormat : pageSchemaFormat, value, place)
}
