import { useMemo, useState } from 'preact/hooks'
import type { NumberedForm } from '../../../page/highlight/numbering.ts'
import { searchAt } from '../../../schema/searches.ts'
import { explain } from '../../library/explain.ts'
import { useLibraryValue } from '../../library/use-library-value.ts'
import { ExportMenu } from '../../search/export-menu.tsx'
import { FillButton } from '../../search/fill-button.tsx'
import { SearchPanel } from '../../search/search-panel.tsx'
import { useValues } from '../../search/use-stored.ts'
import { Notice } from '../../shared/notice.tsx'
import { inWorker } from '../../unified/in-worker.ts'
import { UnifiedForm } from '../../unified/unified-form.tsx'
import { FormPicker } from '../form-picker.tsx'
import type { ViewProps } from '../page/page-session.ts'
import { NoSearchForm } from '../schema/schema-view.tsx'
import { t } from './messages.ts'
import { PageMapping } from './page-mapping.tsx'
import { SaveCard } from './save-card.tsx'
import './unified.css'

export function UnifiedView({ session, page }: ViewProps) {
  const [chosen, choose] = useState<number>()
  const form = page.searchForms.find(({ position }) => position === chosen) ?? page.searchForms[0]
  if (!form) return <NoSearchForm page={page} />
  const positions = page.searchForms.flatMap(({ position, follows }) => (follows ? [] : position))
  return (
    <div class="stack unified-view">
      {positions.length > 1 && (
        <div class="row">
          <FormPicker page={page} positions={positions} selected={form.position} onSelect={choose} />
        </div>
      )}
      <FormInterface key={form.position} session={session} page={page} {...form} />
    </div>
  )
}

function FormInterface({ session, page, position, firstNumber }: ViewProps & NumberedForm) {
  const [domain, setDomain] = useState<string | null>()
  const { value: pageInterface, error } = useLibraryValue(
    () => inWorker().pageInterface(page.extracted, position, domain),
    [page.extracted, position, domain],
  )
  const [values, setValues] = useValues(pageInterface?.unified)
  const search = useMemo(() => searchAt(page.schema.forms, position), [page.schema, position])
  if (error) return <Notice tone="danger">{explain(error)}</Notice>
  if (!pageInterface) {
    return (
      <p class="popup-reading muted" role="status">
        {t.unifying}
      </p>
    )
  }

  const { unified, site } = pageInterface
  return (
    <>
      <SaveCard
        page={page.extracted}
        form={position}
        pageInterface={pageInterface}
        chosen={domain}
        onDomain={setDomain}
      />
      <section class="card padded stack">
        <small class="muted">{t.legend}</small>
        <UnifiedForm
          unified={unified}
          values={values}
          onChange={setValues}
          site={site}
          note={(attribute) => (
            <PageMapping
              attribute={attribute}
              site={site}
              form={search}
              firstNumber={firstNumber}
              onPoint={(at) => session.pointInSearch(position, at)}
            />
          )}
        />
        <div class="row unified-page-actions">
          <FillButton unified={unified} site={site} values={values} tabId={page.tabId} />
          <ExportMenu source={unified} values={values} />
        </div>
      </section>
      <SearchPanel unified={unified} values={values} />
    </>
  )
}
