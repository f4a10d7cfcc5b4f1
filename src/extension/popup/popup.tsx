import { Library, ListTree, Merge, RotateCw, Rows3, ScanSearch } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import browser from 'webextension-polyfill'
import { Button } from '../shared/button.tsx'
import { siteName } from '../shared/download.ts'
import { Tabs } from '../shared/tabs.tsx'
import { ActionBar } from './action-bar.tsx'
import { lazy } from './lazy.tsx'
import { t } from './messages.ts'
import type { PageSession, ReadPage } from './page/page-session.ts'
import { ProblemView } from './problem-view.tsx'
import { NoForms, SchemaView } from './schema/schema-view.tsx'
import { usePrepared } from './unified/use-prepared.ts'
import { useEscape } from './use-escape.ts'

const UnifiedView = lazy(async () => (await import('./unified/unified-view.tsx')).UnifiedView)
const ExplainView = lazy(async () => (await import('./explain/explain-view.tsx')).ExplainView)
const ResultsView = lazy(async () => (await import('./results/results-view.tsx')).ResultsView)

const TABS = [
  { id: 'schema', label: t.schema, icon: ListTree },
  { id: 'unified', label: t.unified, icon: Merge },
  { id: 'explain', label: t.explain, icon: ScanSearch },
  { id: 'results', label: t.results, icon: Rows3 },
] as const

type TabId = (typeof TABS)[number]['id']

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
  usePrepared(page)
  const [tab, setTab] = useState<TabId>('schema')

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
        {problem && tab !== 'results' && <ProblemView problem={problem} />}
        {(page || tab === 'results') && <Views session={session} page={page} tab={tab} onSelect={setTab} />}
        {!page && !problem && tab !== 'results' && (
          <p class="popup-reading muted" role="status">
            {t.reading}
          </p>
        )}
      </main>
    </>
  )
}

interface ViewsProps {
  session: PageSession
  /** Only the Results view stays while the tab goes from page to page. */
  page?: ReadPage
  tab: TabId
  onSelect(tab: TabId): void
}

function Views({ session, page, tab: chosen, onSelect }: ViewsProps) {
  useLayoutEffect(markFirstPaint, [])
  const props = page?.schema.forms.length ? { session, page } : undefined
  const tabs = TABS.filter(({ id }) => props || !page || id === 'schema' || id === 'results')
  const tab = tabs.some(({ id }) => id === chosen) ? chosen : 'schema'
  // The Unified tab stays drawn once it has been opened, so that what was typed there outlives a look at another tab.
  const [opened] = useState(() => new Set<string>())
  opened.add(tab)
  return (
    <>
      <Tabs label={t.views} tabs={tabs} selected={tab} onSelect={onSelect}>
        {tab === 'schema' && (props ? <SchemaView {...props} /> : page && <NoForms session={session} page={page} />)}
        <div hidden={tab !== 'unified'}>{props && opened.has('unified') && <UnifiedView {...props} />}</div>
        {props && tab === 'explain' && <ExplainView {...props} />}
        {tab === 'results' && <ResultsView session={session} page={page} />}
      </Tabs>
      {props && (tab === 'schema' || tab === 'explain') && <ActionBar {...props} />}
    </>
  )
}

/** What the benchmark waits for: the end of the frame that shows the reading. */
function markFirstPaint(): void {
  requestAnimationFrame(() => setTimeout(() => performance.mark('filled')))
}
