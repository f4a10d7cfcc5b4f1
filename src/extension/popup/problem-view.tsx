import { CircleAlert, FileLock, FileText, Route, ShieldBan, Unplug } from 'lucide-preact'
import browser from 'webextension-polyfill'
import { Button } from '../shared/button.tsx'
import { EmptyState } from '../shared/empty-state.tsx'
import { t } from './messages.ts'
import type { Problem } from './page/problem.ts'

const ICONS = {
  protected: ShieldBan,
  pdf: FileText,
  fileAccess: FileLock,
  notLoaded: Unplug,
  navigated: Route,
  unknown: CircleAlert,
}

const openSettings = () => browser.tabs.create({ url: `chrome://extensions/?id=${browser.runtime.id}` })

export function ProblemView({ problem: { cause, detail } }: { problem: Problem }) {
  const { title, advice } = t.problems[cause]
  const action = cause === 'fileAccess' && (
    <Button variant="primary" onClick={openSettings}>
      {t.openSettings}
    </Button>
  )
  return (
    <EmptyState icon={ICONS[cause]} title={title} action={action || (detail && <code>{detail}</code>)}>
      {advice}
    </EmptyState>
  )
}
