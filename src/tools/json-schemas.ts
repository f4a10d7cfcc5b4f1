import { toJsonSchema } from '@valibot/to-json-schema'
import type { GenericSchema } from 'valibot'
import { attributeFormat } from '../schema/attribute.ts'
import { controlFormat } from '../schema/control.ts'
import { libraryFormat } from '../schema/library.ts'
import { ontologyFormat, ontologyNodeFormat } from '../schema/ontology.ts'
import { formFormat, pageSchemaFormat } from '../schema/page-schema.ts'
import { resultPageFormat } from '../schema/results.ts'
import { searchFormat } from '../schema/search.ts'
import { submissionFormat } from '../schema/submission.ts'
import { unifiedInterfaceFormat } from '../schema/unified-interface.ts'

const FORM_PARTS = {
  Form: formFormat,
  Control: controlFormat,
  Attribute: attributeFormat,
  Submission: submissionFormat,
}

const published = (title: string, format: GenericSchema, definitions: Record<string, GenericSchema> = FORM_PARTS) => ({
  title,
  ...toJsonSchema(format, { target: 'draft-2020-12', definitions }),
})

/** The published JSON Schemas by file name, from the definitions that also give the types and the validation. */
export const jsonSchemas = () => ({
  'page-schema.json': published('PageSchema', pageSchemaFormat),
  'unified-interface.json': published('UnifiedInterface', unifiedInterfaceFormat),
  'ontology.json': published('Ontology', ontologyFormat, { Node: ontologyNodeFormat }),
  'library.json': published('Library', libraryFormat),
  'result-page.json': published('ResultPage', resultPageFormat, {}),
  'search.json': published('Search', searchFormat, {}),
})
