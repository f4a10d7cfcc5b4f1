import { Library, ListTree, Merge, RotateCw, ScanSearch } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import browser from 'webextension-polyfill'
import { Button } from '../shared/button.tsx'
import { siteName } from '../shared/download.ts'
import { Tabs } from '../shared/tabs.tsx'
import { ActionBar } from './action-bar.tsx'
import { ExplainView } from './explain/explain-view.tsx'
import { lazy } from './lazy.tsx'
import { t } from './messages.ts'
import type { PageSession, ReadPage } from './page/page-session.ts'
import { ProblemView } from './problem-view.tsx'
import { NoForms, SchemaView } from './schema/schema-view.tsx'
import { useEscape } from './use-escape.ts'

const UnifiedView = lazy(async () => (await import('./unified/unified-view.tsx')).UnifiedView)

const TABS = [
  { id: 'schema', label: t.schema, icon: ListTree },
  { id: 'unified', label: t.unified, icon: Merge },
  { id: 'explain', label: t.explain, icon: ScanSearch },
] as const

export interface ViewProps {
  session: PageSession
  page: ReadPage
}

export function Popup({ session }: { session: PageSession }) {
  const [{ page, problem }, setState] = useState(session.state)
  useLayoutEffect(() => {
    session.onChange = setState
  }, [session])
  useEscape(session)

  return (
    <>
      <header class="popup-header row">
        <img src="/icons/icon.svg" alt="" width={22} height={22} />
        <h1>Formlens</h1>
        <span class="muted truncate grow" title={page?.schema.url} dir="auto">
          {page && (page.schema.title || siteName(page.schema.url))}
        </span>
        <Button variant="quiet" icon={RotateCw} label={t.readAgain} onClick={() => session.readAfresh(false)} />
        <Button variant="quiet" icon={Library} onClick={() => browser.runtime.openOptionsPage()}>
          {t.workbench}
        </Button>
      </header>
      <main class="popup-main">
        {problem && <ProblemView problem={problem} />}
        {page &&
          (page.schema.forms.length > 0 ? (
            <Views session={session} page={page} />
          ) : (
            <NoForms session={session} page={page} />
          ))}
        {!page && !problem && (
          <p class="popup-reading muted" role="status">
            {t.reading}
          </p>
        )}
      </main>
    </>
  )
}

function Views(props: ViewProps) {
  useLayoutEffect(markFirstPaint, [])
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('schema')
  // The Unified tab stays drawn once it has been opened, so that what was typed there outlives a look at another tab.
  const [opened] = useState(() => new Set<string>())
  opened.add(tab)
  return (
    <>
      <Tabs label={t.views} tabs={TABS} selected={tab} onSelect={setTab}>
        {tab === 'schema' && <SchemaView {...props} />}
        <div hidden={tab !== 'unified'}>{opened.has('unified') && <UnifiedView {...props} />}</div>
        {tab === 'explain' && <ExplainView {...props} />}
      </Tabs>
      {tab !== 'unified' && <ActionBar {...props} />}
    </>
  )
}

/** What the benchmark waits for: the end of the frame that shows the reading. */
function markFirstPaint(): void {
  requestAnimationFrame(() => setTimeout(() => performance.mark('filled')))
}
