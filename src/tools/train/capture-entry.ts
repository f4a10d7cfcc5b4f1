import { capture } from '../../page/capture/capture.ts'

Object.assign(globalThis, { snapshot: () => JSON.stringify(capture(document, {}).snapshot) })
