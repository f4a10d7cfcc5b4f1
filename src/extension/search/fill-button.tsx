import { PenLine } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import type { QueryValues } from '../../query/values.ts'
import type { RunFailure } from '../../run/failure.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { Button } from '../shared/button.tsx'
import { Notice } from '../shared/notice.tsx'
import { fillTab } from './fill-tab.ts'
import { problemText, t } from './messages.ts'
import { PlanConditions } from './plan-conditions.tsx'
import { usePlans } from './use-plans.ts'
import './search.css'

interface FillButtonProps {
  unified: UnifiedInterface
  /** The position of the tab's form among the interface's sites. */
  site: number
  values: QueryValues
  tabId: number
}

/** Puts the values into the current tab's form, and submits nothing. */
export function FillButton({ unified, site, values, tabId }: FillButtonProps) {
  const [planned] = usePlans(unified, values, site)
  const [state, setState] = useState<'filling' | RunFailure[]>()
  useEffect(() => setState(undefined), [values])
  if (!planned) return null

  const fill = async () => {
    setState('filling')
    setState(
      await fillTab(tabId, planned).catch((error: Error): RunFailure[] => [
        { code: 'page-error', detail: error.message },
      ]),
    )
  }

  return (
    <div class="fill-page">
      <Button
        icon={PenLine}
        disabled={state === 'filling' || !Object.keys(planned.plan.settings).length}
        onClick={fill}
      >
        {state === 'filling' ? t.statuses.filling : t.fill}
      </Button>
      {Array.isArray(state) && (
        <>
          <Notice tone={state.length ? 'danger' : 'success'}>{state.map(problemText).join(' ') || t.filled}</Notice>
          <PlanConditions plan={planned.plan} />
        </>
      )}
    </div>
  )
}
