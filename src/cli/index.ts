// The Node API.

export type { Attribute } from '../schema/attribute.ts'
export type { Control } from '../schema/control.ts'
export { InputError } from '../schema/input-error.ts'
export type { Form, PageSchema } from '../schema/page-schema.ts'
export { isUnified, parseDocuments, parsePageSchemas } from '../schema/parse.ts'
export type { Site, UnifiedAttribute, UnifiedInterface } from '../schema/unified-interface.ts'
export { type ExtractOptions, extract, type PlaywrightPage } from './extract-page.ts'
