import type { PageSchema } from '../schema/page-schema.ts'
import { readPage } from './read-page.ts'
import type { ReadOptions } from './reading.ts'

const extract = (options?: ReadOptions): PageSchema => readPage(document, options).schema

Object.assign(globalThis, { formlens: { extract } })
