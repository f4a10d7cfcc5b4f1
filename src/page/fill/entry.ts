import { shadowRootOf } from '../content-chrome.ts'
import { readPage } from '../read-page.ts'
import { fillForm } from './fill-form.ts'
import type { FillAgent, FillProblem } from './job.ts'

// Injected into the extension's own world of a page. Each call answers at once, and may be repeated.
function createAgent(): FillAgent {
  let current: { id: string; problems?: FillProblem[] } | undefined
  return (id, job) => {
    if (current?.id === id) return current.problems ?? 'working'
    const started = { id }
    current = started
    fillForm(() => readPage(document, { shadowRootOf }), job)
      .catch((error) => ({ problems: [{ code: 'page-error', detail: String(error) }] }))
      .then(({ problems }) => Object.assign(started, { problems }))
    return 'working'
  }
}

// An element with this id would show through as a property of the window.
if (!Object.hasOwn(globalThis, 'formlensFill')) globalThis.formlensFill = createAgent()
