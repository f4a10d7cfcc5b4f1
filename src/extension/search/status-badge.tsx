import { needsPerson } from '../../run/failure.ts'
import { t } from './messages.ts'
import { isRunning, type SiteState } from './store.ts'

function lookOf(state: SiteState): [tone: string, text: string] {
  const { status, failure, records, total } = state
  if (status === 'ok') return ['success', t.found(records.length, total ?? 0)]
  if (failure?.code === 'aborted') return ['', t.stopped]
  if (needsPerson(failure)) return ['warning', t.yourTurn]
  if (status === 'needs-access' || status === 'unchecked') return ['warning', t.statuses[status]]
  return [isRunning(state) ? 'info' : status === 'failed' ? 'danger' : '', t.statuses[status]]
}

/** What was seen of a site. Only rows that were read make it green. */
export function StatusBadge({ state }: { state: SiteState }) {
  const [tone, text] = lookOf(state)
  return (
    <span class={`badge ${tone}`} role="status">
      {text}
    </span>
  )
}
