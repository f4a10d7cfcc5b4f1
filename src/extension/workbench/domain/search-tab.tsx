import { Download } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import type { QueryValues } from '../../../query/values.ts'
import type { UnifiedInterface } from '../../../schema/unified-interface.ts'
import { ExportMenu } from '../../search/export-menu.tsx'
import { SearchPanel } from '../../search/search-panel.tsx'
import { Button } from '../../shared/button.tsx'
import { download, prettyJson } from '../../shared/download.ts'
import { isTyping } from '../../shared/is-typing.ts'
import { UnifiedForm } from '../../unified/unified-form.tsx'
import { Coverage } from './coverage.tsx'
import { t } from './messages.ts'

const TYPING_PAUSE_MS = 200

interface SearchTabProps {
  unified: UnifiedInterface
  values: QueryValues
  onChange(values: QueryValues): void
}

export function SearchTab({ unified, values, onChange }: SearchTabProps) {
  // Planning for a thousand sites at every key would make typing lag. Enter and leaving the form plan at once, so that
  // Search all never takes stale values.
  const [planned, setPlanned] = useState(values)
  useEffect(() => {
    const timer = setTimeout(setPlanned, isTyping() ? TYPING_PAUSE_MS : 0, values)
    return () => clearTimeout(timer)
  }, [values])

  return (
    <div class="search-tab">
      <section
        class="card panel"
        aria-label={t.form}
        onFocusOut={() => setPlanned(values)}
        onKeyDown={({ key }) => key === 'Enter' && setPlanned(values)}
      >
        <div class="row">
          <h2 class="grow">{t.form}</h2>
          <Button icon={Download} onClick={() => download(`${unified.domain}.unified.json`, prettyJson(unified))}>
            {t.exportJson}
          </Button>
          <ExportMenu source={unified} values={values} />
        </div>
        <UnifiedForm
          unified={unified}
          values={values}
          onChange={onChange}
          note={({ coverage }) => <Coverage share={coverage} sites={unified.sites.length} />}
        />
      </section>
      <SearchPanel unified={unified} values={planned} />
    </div>
  )
}
