// The Node API.

export { type Lexicon, loadLexicon } from '../language/lexicon.ts'
export { buildRequest, buildRequests, type PlannedRequest, type SiteRequest } from '../query/build-request.ts'
export { exportSource } from '../query/export/export-source.ts'
export type { Assignments } from '../query/input/read-assignments.ts'
export { siteOf } from '../query/site-of.ts'
export type { Attribute } from '../schema/attribute.ts'
export type { Control } from '../schema/control.ts'
export { InputError } from '../schema/input-error.ts'
export type { Form, PageSchema } from '../schema/page-schema.ts'
export { isUnified, parseDocuments, parsePageSchemas } from '../schema/parse.ts'
export type { ResultPage, ResultRecord } from '../schema/results.ts'
export type { MergedRecord, Search, SiteAnswer } from '../schema/search.ts'
export type { Site, UnifiedAttribute, UnifiedInterface } from '../schema/unified-interface.ts'
export { type UnifyOptions, unify } from '../unify/unify.ts'
export { type ExtractOptions, extract, type PlaywrightPage } from './extract-page.ts'
export {
  type ReadResultsOptions,
  readResults,
  SearchError,
  type SearchOptions,
  type SearchTarget,
  search,
} from './search/api.ts'
export type { SiteRecord } from './search/new-rows.ts'
export type { RowStream } from './search/row-stream.ts'
export { runScript } from './search/run-script.ts'
export type { SearchSource } from './search/sources.ts'
