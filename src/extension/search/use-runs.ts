import { useEffect, useState } from 'preact/hooks'
import { loadRuns, type SiteRun, send, watchRuns } from './site-run.ts'

/** The latest search's sites by their keys, kept up to date. */
export function useRuns(): Map<string, SiteRun | undefined> {
  const [runs, setRuns] = useState(new Map<string, SiteRun | undefined>())

  useEffect(() => {
    loadRuns().then((loaded) => {
      setRuns((changed) => new Map([...loaded, ...changed]))
      // In case the service worker was stopped in mid-run.
      if ([...loaded.values()].some(({ task }) => task)) send({ type: 'search-resume' })
    })
    return watchRuns((key, run) => setRuns((before) => new Map(before).set(key, run)))
  }, [])

  return runs
}
