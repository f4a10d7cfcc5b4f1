import { useEffect, useState } from 'preact/hooks'
import { onChange } from './changes.ts'

export interface Loaded<Value> {
  value?: Value
  error?: unknown
}

/**
 * A value that is worked out from the library, and again whenever the library changes. Changes during the work
 * cause one more run, however many they are. The last value stays until the next is ready.
 */
export function useLibraryValue<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({})

  useEffect(() => {
    let isWanted = true
    let isQueued = false
    let running = Promise.resolve()
    async function run() {
      isQueued = false
      if (!isWanted) return
      const next = await load().then(
        (value) => ({ value }),
        (error) => ({ error }),
      )
      if (isWanted) setLoaded(next)
    }
    function refresh() {
      if (!isQueued) running = running.then(run)
      isQueued = true
    }
    const stop = onChange(refresh)
    refresh()
    return () => {
      isWanted = false
      stop()
    }
  }, inputs)

  return loaded
}
