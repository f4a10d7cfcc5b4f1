import { captureResults } from '../../page/results/capture-results.ts'

Object.assign(globalThis, { snapshot: () => JSON.stringify(captureResults(document).snapshot) })
