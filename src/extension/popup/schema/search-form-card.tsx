import { useMemo } from 'preact/hooks'
import type { NumberedForm } from '../../../page/highlight/numbering.ts'
import { siteOf } from '../../../query/site-of.ts'
import { ExportMenu } from '../../search/export-menu.tsx'
import { AttributeList } from '../../shared/attribute-list.tsx'
import { domainName } from '../../shared/terms.ts'
import { t } from '../messages.ts'
import type { ViewProps } from '../popup.tsx'

export function SearchFormCard({ session, page, position, firstNumber }: ViewProps & NumberedForm) {
  const site = useMemo(() => siteOf(page.schema, position), [page.schema, position])
  const form = site.schema
  return (
    <article class="card form-card">
      <div class="form-card-heading row">
        <div class="grow">
          <div class="row">
            <h2 class="truncate" dir="auto">
              {form.heading ?? t.searchForm}
            </h2>
            {form.domain && <span class="badge info">{domainName(form.domain)}</span>}
          </div>
          <p class="muted">
            {t.attributes(form.attributes.length)} · {t.replay[form.submission.replay]}
          </p>
        </div>
        <ExportMenu source={site} />
      </div>
      <AttributeList
        form={form}
        firstNumber={firstNumber}
        onPoint={(attribute) => session.pointInSearch(position, attribute)}
      />
    </article>
  )
}
