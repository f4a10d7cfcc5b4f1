import { Download } from 'lucide-preact'
import type { QueryValues } from '../../../query/values.ts'
import type { UnifiedInterface } from '../../../schema/unified-interface.ts'
import { ExportMenu } from '../../search/export-menu.tsx'
import { SearchPanel } from '../../search/search-panel.tsx'
import { Button } from '../../shared/button.tsx'
import { download, prettyJson } from '../../shared/download.ts'
import { UnifiedForm } from '../../unified/unified-form.tsx'
import { Coverage } from './coverage.tsx'
import { t } from './messages.ts'

interface SearchTabProps {
  unified: UnifiedInterface
  values: QueryValues
  onChange(values: QueryValues): void
}

export function SearchTab({ unified, values, onChange }: SearchTabProps) {
  return (
    <div class="search-tab">
      <section class="card panel">
        <div class="row">
          <h2 class="grow">{t.form}</h2>
          <Button icon={Download} onClick={() => download(`${unified.domain}.unified.json`, prettyJson(unified))}>
            {t.exportJson}
          </Button>
          <ExportMenu source={unified} />
        </div>
        <UnifiedForm
          unified={unified}
          values={values}
          onChange={onChange}
          note={({ coverage }) => <Coverage share={coverage} sites={unified.sites.length} />}
        />
      </section>
      <SearchPanel unified={unified} values={values} />
    </div>
  )
}
