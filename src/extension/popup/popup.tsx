import { Download, Highlighter, Library, ListTree, Merge, RotateCw, Rows3, ScanSearch } from 'lucide-preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import browser from 'webextension-polyfill'
import { TOGGLES_OFF } from '../../page/content-protocol.ts'
import { Button } from '../shared/button.tsx'
import { CopyButton } from '../shared/copy-button.tsx'
import { download, prettyJson } from '../shared/download.ts'
import { siteName } from '../shared/site-text.ts'
import { Tabs } from '../shared/tabs.tsx'
import { lazy } from './lazy.tsx'
import { t } from './messages.ts'
import type { PageSession, ReadPage, ViewProps } from './page/page-session.ts'
import { ProblemView } from './problem-view.tsx'
import { NoForms, SchemaView } from './schema/schema-view.tsx'

const UnifiedView = lazy(async () => (await import('./unified/unified-view.tsx')).UnifiedView)
const ExplainView = lazy(async () => (await import('./explain/explain-view.tsx')).ExplainView)
const ResultsView = lazy(async () => (await import('./results/results-view.tsx')).ResultsView)

/** After the first view is drawn, and before anyone has reached for another. */
const PREPARE_AFTER_MS = 300

const TABS = [
  { id: 'schema', label: t.schema, icon: ListTree },
  { id: 'unified', label: t.unified, icon: Merge },
  { id: 'explain', label: t.explain, icon: ScanSearch },
  { id: 'results', label: t.results, icon: Rows3 },
] as const

type TabId = (typeof TABS)[number]['id']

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

function ActionBar({ session, page: { schema } }: ViewProps) {
  const { toggles } = session.state
  return (
    <div class="action-bar row">
      <Button
        icon={Highlighter}
        aria-pressed={toggles.attributes}
        onClick={() => session.toggle({ attributes: !toggles.attributes })}
      >
        {t.highlight}
      </Button>
      <span class="grow" />
      <CopyButton text={() => prettyJson(schema)} />
      <Button
        variant="primary"
        icon={Download}
        onClick={() => download(`${siteName(schema.url) || 'page'}.formlens.json`, prettyJson(schema))}
      >
        {t.exportJson}
      </Button>
    </div>
  )
}

/**
 * Chrome closes the popup at any Esc that nobody handles, and the page never hears the key.
 * So Esc first closes an open menu, then clears the highlight, and only then is left to Chrome.
 */
function useEscape(session: PageSession): void {
  useEffect(() => {
    function closeOneThing(event: KeyboardEvent) {
      if (event.key !== 'Escape') return
      const menu = document.querySelector<HTMLElement>(':popover-open')
      const { attributes, layout } = session.state.toggles
      if (menu || attributes || layout) event.preventDefault()
      if (menu) return menu.hidePopover()
      session.point(null)
      session.toggle(TOGGLES_OFF)
    }
    addEventListener('keydown', closeOneThing)
    return () => removeEventListener('keydown', closeOneThing)
  }, [session])
}

/** Starts the worker and loads its words ahead of a click on the Unified tab, which would else wait for them. */
function usePrepared(page: ReadPage | undefined): void {
  const hasSearch = Boolean(page?.searchForms.length)
  useEffect(() => {
    if (!page || !hasSearch) return
    const timer = setTimeout(async () => {
      const { inWorker } = await import('../unified/in-worker.ts')
      // The tab itself meets the same failure, and explains it.
      await inWorker()
        .prepareToUnify(page.extracted)
        .catch(() => {})
    }, PREPARE_AFTER_MS)
    return () => clearTimeout(timer)
  }, [hasSearch])
}

/** What the benchmark waits for: the end of the frame that shows the reading. */
function markFirstPaint(): void {
  requestAnimationFrame(() => setTimeout(() => performance.mark('filled')))
}
