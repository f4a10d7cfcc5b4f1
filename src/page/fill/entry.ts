import { shadowRootOf } from '../content-chrome.ts'
import { readPage } from '../read-page.ts'
import { type Filling, fillForm } from './fill-form.ts'
import type { FillAgent } from './job.ts'

// Injected into the extension's own world of a page. Each call answers at once, and may be repeated: the caller can be
// a service worker that was stopped halfway.
function createAgent(): FillAgent {
  let current: { id: string; filling?: Filling } | undefined
  const read = () => readPage(document, { shadowRootOf })
  return {
    fill(id, job) {
      if (current?.id === id) return current.filling?.problems ?? 'working'
      const started: typeof current = { id }
      current = started
      fillForm(read, job)
        .catch((error): Filling => ({ problems: [{ code: 'page-error', detail: String(error) }] }))
        .then((filling) => Object.assign(started, { filling }))
      return 'working'
    },
    press(id) {
      const filling = current?.id === id ? current.filling : undefined
      if (filling) current = undefined
      filling?.press?.()
    },
  }
}

// An element with this id would show through as a property of the window.
if (!Object.hasOwn(globalThis, 'formlensFill')) globalThis.formlensFill = createAgent()
