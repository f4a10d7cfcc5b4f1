import type { ResultPage } from '../../schema/results.ts'
import { type ResultOptions, readResults } from './read-results.ts'

const read = (options?: ResultOptions): ResultPage => readResults(document, options).page

Object.assign(globalThis, { formlensResults: { read } })
