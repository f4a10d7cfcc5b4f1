import { useEffect, useMemo, useState } from 'preact/hooks'
import type { QueryValues } from '../../query/values.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { isRunning, load, progressIn, QUESTION_KEY, type SearchProgress, save, send, watch } from './store.ts'

const WAKE_MS = 3000

/** The latest search, kept up to date: null if there is none, undefined until that is known. */
export function useProgress(): SearchProgress | null | undefined {
  const [loaded, setLoaded] = useState<Record<string, unknown>>()
  const [changed, setChanged] = useState<Record<string, unknown>>({})
  useEffect(() => {
    load().then(setLoaded)
    return watch(QUESTION_KEY, (values) => setChanged((before) => ({ ...before, ...values })))
  }, [])
  const progress = useMemo(() => loaded && progressIn({ ...loaded, ...changed }), [loaded, changed])

  // A service worker that was stopped in mid-run goes on once a message has started it.
  const isBusy = progress?.states.some(isRunning)
  useEffect(() => {
    const timer = isBusy ? setInterval(send, WAKE_MS, { type: 'search-wake' }) : undefined
    return () => clearInterval(timer)
  }, [isBusy])
  return progress
}

/** A part of a domain's question. It is there again in the next popup, and in the workbench. */
function useQuestionPart<Value>(part: string, unified?: UnifiedInterface): [Value | undefined, (value: Value) => void] {
  const key = unified && `${part} ${JSON.stringify(unified.domain ?? unified.sites.map(({ url }) => url))}`
  const [known, setKnown] = useState<Record<string, unknown>>({})
  useEffect(() => {
    if (key) load(key).then((stored) => setKnown((newer) => ({ ...stored, ...newer })))
  }, [key])

  function change(next: Value): void {
    if (!key) return
    setKnown({ ...known, [key]: next })
    void save({ [key]: next })
  }
  return [known[key ?? ''] as Value | undefined, change]
}

/** What is typed into the unified form. */
export function useValues(unified: UnifiedInterface | undefined): [QueryValues, (values: QueryValues) => void] {
  const [typed, setTyped] = useQuestionPart<QueryValues>('values', unified)
  const values = useMemo(() => {
    // A field that this form lacks could be neither seen nor cleared.
    const isShown = ([field]: [string, unknown]) => unified?.attributes.some((attribute) => attribute.key === field)
    return Object.fromEntries(Object.entries(typed ?? {}).filter(isShown))
  }, [typed, unified])
  return [values, setTyped]
}

/** The sites that the user has ticked or unticked, by their keys. */
export const useTicks = (unified: UnifiedInterface) => useQuestionPart<Record<string, boolean>>('ticks', unified)
