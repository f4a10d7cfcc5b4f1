import { type Remote, wrap } from 'comlink'
import type { Jobs } from './worker.ts'

let jobs: Remote<Jobs> | undefined

/** The jobs that run off the main thread. The worker starts with the first. */
export function inWorker(): Remote<Jobs> {
  jobs ??= wrap<Jobs>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))
  return jobs
}
