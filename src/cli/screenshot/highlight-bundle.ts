import { showHighlight } from '../../page/highlight/show-highlight.ts'
import { readPage } from '../../page/read-page.ts'
import type { ReadOptions } from '../../page/reading.ts'

// A bundle of its own, so that a plain reading does not pay for the overlay's code.
const formlensHighlight = (options: ReadOptions) => void showHighlight(readPage(document, options), document)

Object.assign(globalThis, { formlensHighlight })
