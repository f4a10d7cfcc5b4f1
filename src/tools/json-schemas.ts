import { toJsonSchema } from '@valibot/to-json-schema'
import type { GenericSchema } from 'valibot'
import { attributeFormat } from '../schema/attribute.ts'
import { controlFormat } from '../schema/control.ts'
import { formFormat, pageSchemaFormat } from '../schema/page-schema.ts'
import { submissionFormat } from '../schema/submission.ts'
import { unifiedInterfaceFormat } from '../schema/unified-interface.ts'

const definitions = {
  Form: formFormat,
  Control: controlFormat,
  Attribute: attributeFormat,
  Submission: submissionFormat,
}

const published = (title: string, format: GenericSchema) => ({
  title,
  ...toJsonSchema(format, { target: 'draft-2020-12', definitions }),
})

/** The published JSON Schemas by file name, from the definitions that also give the types and the validation. */
export const jsonSchemas = () => ({
  'page-schema.json': published('PageSchema', pageSchemaFormat),
  'unified-interface.json': published('UnifiedInterface', unifiedInterfaceFormat),
})
