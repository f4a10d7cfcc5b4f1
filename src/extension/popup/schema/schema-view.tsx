import { SearchX } from 'lucide-preact'
import { useMemo, useState } from 'preact/hooks'
import { EmptyState } from '../../shared/empty-state.tsx'
import { usePaged } from '../../shared/paged.tsx'
import { t } from '../messages.ts'
import type { ViewProps } from '../popup.tsx'
import { LookInside, lacksOptions } from './look-inside.tsx'
import { OtherForms } from './other-forms.tsx'
import { PageNotices } from './page-notices.tsx'
import { SearchFormCard } from './search-form-card.tsx'

const CARDS_AT_A_TIME = 8

export function SchemaView({ session, page }: ViewProps) {
  const searches = useMemo(() => page.searchForms.filter(({ follows }) => !follows), [page])
  const { shown, more } = usePaged(searches, CARDS_AT_A_TIME)
  // The button stays where it was pressed.
  const [offersFirst] = useState(() => lacksOptions(page))
  const lookInside = <LookInside session={session} />
  return (
    <div class="stack">
      {offersFirst && lookInside}
      {shown.length === 0 && <NoSearchForm />}
      {shown.map((form) => (
        <SearchFormCard key={form.position} session={session} page={page} {...form} />
      ))}
      {more}
      {!offersFirst && lookInside}
      <PageNotices page={page} />
      <OtherForms session={session} page={page} />
    </div>
  )
}

export function NoForms({ session, page }: ViewProps) {
  return (
    <div class="stack">
      <EmptyState icon={SearchX} title={t.noForms}>
        {t.noFormsAdvice}
      </EmptyState>
      <LookInside session={session} />
      <PageNotices page={page} />
    </div>
  )
}

export function NoSearchForm() {
  return (
    <EmptyState icon={SearchX} title={t.noSearchForm}>
      {t.noSearchFormAdvice}
    </EmptyState>
  )
}
