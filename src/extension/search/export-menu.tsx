import { SquareTerminal } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useId, useState } from 'preact/hooks'
import { Button } from '../shared/button.tsx'
import type { ExportProps } from './export-list.tsx'
import { t } from './messages.ts'
import './search.css'

/** The three exports of a form or a unified interface. */
export function ExportMenu(props: ExportProps) {
  const id = useId()
  const [list, setList] = useState<(props: ExportProps) => ComponentChildren>()

  // The exports bring the encoding tables with them, which the popup should not wait for.
  const load = async () => {
    const { ExportList } = await import('./export-list.tsx')
    setList(() => (shown: ExportProps) => <ExportList {...shown} />)
  }

  return (
    <>
      <Button icon={SquareTerminal} popovertarget={id} onClick={load}>
        {t.export}
      </Button>
      <div id={id} popover="auto" class="export-menu card" role="dialog" aria-label={t.export}>
        {list?.(props)}
      </div>
    </>
  )
}
