import { CircleAlert } from 'lucide-preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { explain } from '../library/explain.ts'
import { EmptyState } from '../shared/empty-state.tsx'
import { addPages } from './batch/add-pages.ts'
import { BatchView } from './batch/batch-view.tsx'
import { useBatch } from './batch/use-batch.ts'
import { DomainView } from './domain/domain-view.tsx'
import { droppedFiles } from './dropped/dropped-files.ts'
import { keepFocus } from './frame/focus.ts'
import { t } from './frame/messages.ts'
import { type Route, useRoute } from './frame/route.ts'
import { Sidebar } from './frame/sidebar.tsx'
import { attempt, Toasts } from './frame/toasts.tsx'
import { View } from './frame/view.tsx'
import { HowNetView } from './hownet-view.tsx'
import { ResultsView } from './results/results-view.tsx'
import { LibraryView } from './sites/library-view.tsx'
import { SiteView } from './sites/site-view.tsx'
import { type LibraryState, useLibrary } from './sites/use-library.ts'
import './frame/frame.css'

export function Workbench() {
  const route = useRoute()
  const { library, error } = useLibrary()
  // Held here, so that a batch goes on while another view is open.
  const batch = useBatch()
  const isDropping = useDrop((transfer) => attempt(async () => addPages(batch, await droppedFiles(transfer))))

  useLayoutEffect(keepFocus, [])

  function view() {
    if (route.view === 'batch') return <BatchView batch={batch} opened={route.name} />
    if (route.view === 'results') return <ResultsView domains={library?.domains} />
    if (route.view === 'hownet') return <HowNetView />
    if (!error) return library && <LibraryRoute route={route} library={library} />
    return (
      <View title={t.allSites}>
        <EmptyState icon={CircleAlert} title={t.unreadable}>
          {explain(error)}
        </EmptyState>
      </View>
    )
  }

  return (
    <div class={isDropping ? 'workbench dropping' : 'workbench'}>
      <Sidebar route={route} library={library} />
      <main>
        {view()}
        <Toasts />
      </main>
    </div>
  )
}

function LibraryRoute({ route: { view, name, tab }, library }: { route: Route; library: LibraryState }) {
  if (view === 'domain') return <DomainView key={name} domain={name} tab={tab} library={library} />
  if (view === 'site') return <SiteView key={name} id={name} library={library} />
  return <LibraryView key={view} library={library} unsortedOnly={view === 'unsorted'} />
}

/** Takes files that are dropped anywhere in the window. Returns whether some are being held over it. */
function useDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [isOver, setIsOver] = useState(false)

  useEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return
      // Or Chrome would open the file, scripts and all.
      event.preventDefault()
      setIsOver(event.type === 'dragover')
      if (event.type === 'drop') onDrop(event.dataTransfer)
    }
    const lifetime = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: lifetime.signal })
    return () => lifetime.abort()
  }, [])

  return isOver
}
