import browser from 'webextension-polyfill'
import type { FillJob, FillProblem } from '../../page/fill/job.ts'
import { RUN_KEY_PREFIX } from './run-key.ts'

export type Problem =
  | FillProblem
  | {
      code: 'no-access' | 'tab-closed' | 'unreachable' | 'redirected' | 'keeps-loading' | 'no-room'
      label?: string
      detail?: string
    }

/** Opening an address is the whole search, unless there is a form to fill there. */
export interface Task {
  url: string
  job?: FillJob
}

export interface SiteRun {
  /** Tells this search from a later one on the same site. */
  id: string
  startedAt: number
  status: 'needs-access' | 'opening' | 'filling' | 'pressing' | 'opened' | 'searched' | 'failed'
  /** Holds what was typed, so it goes as soon as the site is done. */
  task?: Task
  tabId?: number
  problems?: Problem[]
}

export type SearchMessage =
  { type: 'search-start'; tasks: Record<string, Task> } | { type: 'search-denied' } | { type: 'search-resume' }

// Kept in memory only, and out of content scripts' reach. It outlives the service worker, but not the browser.
const store = browser.storage.session

export async function loadRuns(): Promise<Map<string, SiteRun>> {
  const entries = Object.entries(await store.get(null)) as [string, SiteRun][]
  return new Map(entries.filter(([key]) => key.startsWith(RUN_KEY_PREFIX)))
}

export const loadRun = async (key: string) => (await store.get(key))[key] as SiteRun | undefined

export const saveRun = (key: string, run: SiteRun): Promise<void> => store.set({ [key]: run })

export const removeRuns = (keys: string[]): Promise<void> => store.remove(keys)

/** Calls back with each record that changes, undefined if it went. Returns the function that stops it. */
export function watchRuns(onChange: (key: string, run: SiteRun | undefined) => void): () => void {
  const listener = (changes: Record<string, { newValue?: unknown }>) => {
    for (const [key, { newValue }] of Object.entries(changes)) {
      if (key.startsWith(RUN_KEY_PREFIX)) onChange(key, newValue as SiteRun | undefined)
    }
  }
  store.onChanged.addListener(listener)
  return () => store.onChanged.removeListener(listener)
}

export function accessTo(url: string): string {
  const { protocol, hostname } = new URL(url)
  return `${protocol}//${hostname}/*`
}

export const send = (message: SearchMessage): Promise<unknown> => browser.runtime.sendMessage(message)
