import browser from 'webextension-polyfill'
import type { SitePlan } from '../../query/plan/plan.ts'
import type { SiteRun } from '../../run/site-run.ts'

export interface Question {
  domain: string | null
  sites: SitePlan[]
}

export interface SiteState extends Omit<SiteRun, 'status'> {
  /** `unchecked`: it was opened in a tab that we may not look into. */
  status: SiteRun['status'] | 'needs-access' | 'unchecked'
  /** The most pages to read. */
  limit: number
  /** Its tab, while that is at work or after it was handed to the user. */
  tabId?: number
  /** Some rows were left out, for want of memory. */
  isCut?: boolean
}

export type SearchMessage =
  | { type: 'search-start'; question: Question }
  | { type: 'search-again' | 'search-more' | 'search-unchecked'; sites: number[] }
  | { type: 'search-stop' | 'search-show' | 'search-wake' }

export const send = (message: SearchMessage): Promise<unknown> => browser.runtime.sendMessage(message)

export const isRunning = ({ status }: SiteState): boolean => !['ok', 'empty', 'failed', 'unchecked'].includes(status)

export const QUESTION_KEY = 'search'
export const stateKey = (site: number): string => `search ${site}`

// Kept in memory only, and out of content scripts' reach. It outlives the service worker, but not the browser.
const store = browser.storage.session

/** As text, which takes less of the quota than objects and keeps the order of their keys. */
export const save = (values: Record<string, unknown>): Promise<void> =>
  store.set(Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value ?? null)])))

const parsed = (texts: [string, unknown][]): Record<string, unknown> =>
  Object.fromEntries(texts.map(([key, text]) => [key, typeof text === 'string' ? JSON.parse(text) : null]))

/** The value of one key, or without a key all values. */
export const load = async (key: string | null = null): Promise<Record<string, unknown>> =>
  parsed(Object.entries(await store.get(key)))

/** Calls back with the values that change, of the keys that start so. Returns the function that stops it. */
export function watch(prefix: string, onChange: (values: Record<string, unknown>) => void): () => void {
  const listener = (changes: Record<string, { newValue?: unknown }>) => {
    const own = Object.entries(changes).filter(([key]) => key.startsWith(prefix))
    if (own.length) onChange(parsed(own.map(([key, { newValue }]) => [key, newValue])))
  }
  store.onChanged.addListener(listener)
  return () => store.onChanged.removeListener(listener)
}

/** The latest search. */
export interface SearchProgress {
  question: Question
  states: SiteState[]
}

export function progressIn(values: Record<string, unknown>): SearchProgress | null {
  const question = values[QUESTION_KEY] as Question | undefined
  return question ? { question, states: question.sites.map((_, site) => values[stateKey(site)] as SiteState) } : null
}
