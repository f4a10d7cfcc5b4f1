import { SquareTerminal } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { Source } from '../../query/site-of.ts'
import { Button } from '../shared/button.tsx'
import { t } from './messages.ts'
import './search.css'

/** The three exports of a form or a unified interface. */
export function ExportMenu({ source }: { source: Source }) {
  const id = useId()
  const [list, setList] = useState<(source: Source) => ComponentChildren>()

  // The exports bring the encoding tables with them, which the popup should not wait for.
  const load = async () => {
    const { ExportList } = await import('./export-list.tsx')
    setList(() => (shown: Source) => <ExportList source={shown} />)
  }

  return (
    <>
      <Button icon={SquareTerminal} popovertarget={id} onClick={load}>
        {t.export}
      </Button>
      <div id={id} popover="auto" class="export-menu card" role="dialog" aria-label={t.export}>
        {list?.(source)}
      </div>
    </>
  )
}
